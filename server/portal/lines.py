"""Lines out of a telnet stream, however it is cut into packets."""

import re

LONGEST_LINE = 4096
_END = re.compile(rb"\r\n|\r\0|\n|\r")


class LineReader:
    def __init__(self) -> None:
        self._part = b""
        self._overlong = self._after_return = False

    def feed(self, data: bytes) -> list[str | None]:
        """The lines that `data` completes. None marks the moment at which one grew too long."""
        if not data:
            return []
        skip = self._after_return and data[:1] in b"\n\0"
        self._after_return = data.endswith(b"\r")
        *whole, rest = _END.split(data[skip:])
        lines: list[str | None] = []
        for piece in whole:
            lines += self._extend(piece)
            if not self._overlong:
                lines.append(_decode(self._part))
            self._part, self._overlong = b"", False
        return lines + self._extend(rest)

    def _extend(self, piece: bytes) -> list[str | None]:
        if self._overlong:
            return []
        self._part += piece
        if len(self._part) <= LONGEST_LINE:
            return []
        self._part, self._overlong = b"", True
        return [None]


def _decode(line: bytes) -> str:
    """Latin-1 with å, ä or ö in it is as good as never valid UTF-8."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("latin-1")
