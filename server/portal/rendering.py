"""A passage as a terminal shows it, and as Evennia's websocket clients expect it."""

import html
import re
from collections.abc import Iterator

from world.base.text import Line, Passage

COLOURS = {
    "title": "1;33",
    "npc": "1;36",
    "player": "1;32",
    "thing": "33",
    "exit": "32",
    "command": "1",
    "aside": "35",
}
_WORDS = re.compile(r" *[^ ]+| +")


def for_terminal(message: Passage, width: int | None, colour: bool) -> str:
    rows = [row for line in message["lines"] for row in _wrap(_marked(line, colour), width)]
    return "\n".join("".join(_paint(style, text, colour) for style, text in row) for row in rows)


def for_html(message: Passage) -> str:
    lines = ("".join(text for _, text in _marked(line, False)) for line in message["lines"])
    return "<br>".join(html.escape(line, quote=False) for line in lines)


def _marked(line: Line, colour: bool) -> list[tuple[str, str]]:
    """Without colour, backticks set off what is to be typed."""
    return [(style, f"`{text}`" if style == "command" and not colour else text) for style, text, _ in line]


def _paint(style: str, text: str, colour: bool) -> str:
    return f"\x1b[{COLOURS[style]}m{text}\x1b[0m" if colour and style in COLOURS else text


def _wrap(spans: list[tuple[str, str]], width: int | None) -> Iterator[list[tuple[str, str]]]:
    """Breaks at spaces only. An indented line keeps its indent."""
    whole = "".join(text for _, text in spans)
    indent = " " * (len(whole) - len(whole.lstrip(" ")))
    start = 0
    for word in _WORDS.finditer(whole):
        if width and word.start() > start and word.end() - start + (len(indent) if start else 0) >= width:
            yield [("", indent if start else ""), *_between(spans, start, word.start())]
            start = word.end() - len(word[0].lstrip(" "))
    yield [("", indent if start else ""), *_between(spans, start, len(whole))]


def _between(spans: list[tuple[str, str]], start: int, end: int) -> Iterator[tuple[str, str]]:
    at = 0
    for style, text in spans:
        if piece := text[max(0, start - at) : max(0, end - at)]:
            yield style, piece
        at += len(text)
