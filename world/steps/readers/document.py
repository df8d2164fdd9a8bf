"""One file to read, loose or inside an archive, and what the player said about it."""

import io
from dataclasses import dataclass
from functools import cached_property
from typing import IO
from zoneinfo import ZoneInfo

from charset_normalizer import from_bytes

from world.steps.readers import limits
from world.steps.readers.reading import Unreadable

# Left to choose among every code page, the detector misreads a short table that has one accent.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


@dataclass
class Document:
    stream: IO[bytes]
    name: str
    size: int
    zone: ZoneInfo
    day_first: bool | None
    packed: bool = False

    @cached_property
    def head(self) -> bytes:
        head = self.stream.read(limits.HEAD_BYTES)
        self.stream.seek(0)
        return head

    @cached_property
    def encoding(self) -> str:
        end = len(self.head)
        while 0 < end < self.size and self.head[end - 1] > 127:
            end -= 4  # a sample must not stop inside a character
        match = from_bytes(self.head[:end], cp_isolation=_ENCODINGS).best()
        return "utf_8_sig" if match is None or match.encoding == "utf_8" else match.encoding

    @cached_property
    def opening(self) -> str:
        return self.head.decode(self.encoding, "replace").lstrip("\ufeff")

    def text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self.stream, self.encoding, "replace")

    def refuse_over(self, most: int, kind: str) -> None:
        if self.size > most:
            raise Unreadable(f"This {kind} is over the limit of {most // limits.MB:,} MB: export less time.")
