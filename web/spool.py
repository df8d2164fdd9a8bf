"""An uploaded file goes to disk at the Portal as it arrives, and only its name goes on to the Server."""

import secrets
from pathlib import Path
from typing import BinaryIO

from multipart import MultipartError, MultipartSegment, PushMultipartParser, parse_options_header

LARGEST = 4 * 1000**3
AT_ONCE = 4
TOO_LARGE = f"The upload is over {LARGEST // 1000**3} GB. Send the zip, or use `hollow send steps`."
NO_FILE = "Send the file as multipart/form-data, in a field named file."


class Spurned(Exception):
    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


class Spool:
    """Its methods raise Spurned. Whatever happens, call `discard`: the file is someone's health record."""

    def __init__(self, folder: Path, content_type: str, length: int | None) -> None:
        kind, options = parse_options_header(content_type)
        if (length or 0) > LARGEST:
            raise Spurned(413, TOO_LARGE)
        if len(list(folder.iterdir())) >= AT_ONCE:
            raise Spurned(429, "Several files are being read just now. Try again in a minute.")
        try:
            self._parser = PushMultipartParser(options.get("boundary", ""), max_segment_count=16)
        except MultipartError:
            kind = ""
        if kind != "multipart/form-data" or not options.get("boundary"):
            raise Spurned(400, NO_FILE)
        self.path, self._size, self._is_in_file = folder / secrets.token_hex(16), 0, False
        self.name: str | None = None
        self._file: BinaryIO = self.path.open("xb")

    def write(self, chunk: bytes) -> None:
        self._size += len(chunk)
        if self._size > LARGEST:
            raise Spurned(413, TOO_LARGE)
        try:
            for event in self._parser.parse(chunk):
                self._take(event)
        except MultipartError:
            raise Spurned(400, f"The upload is malformed or cut short. {NO_FILE}") from None
        except OSError as fault:
            raise Spurned(413, f"The server has no room for the file: {fault.strerror}.") from None

    def finish(self) -> None:
        self.write(b"")  # tells the parser that this is the end
        if self.name is None:
            raise Spurned(400, NO_FILE)

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
        try:
            self._file.close()
        except OSError:  # a full disk, already reported
            return

    def _take(self, event: MultipartSegment | bytes | bytearray | None) -> None:
        if isinstance(event, MultipartSegment):
            self._is_in_file = event.name == "file" and self.name is None
            self.name = (event.filename or "") if self._is_in_file else self.name
        elif self._is_in_file:
            self._file.write(event) if event else self._file.flush()
