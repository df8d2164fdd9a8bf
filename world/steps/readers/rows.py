"""The rows that lie under a heading of steps, whatever the delimiter and whatever else is in the file."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from world.steps.readers import limits, words
from world.steps.readers.document import Document
from world.steps.readers.headers import Layout, column_names, find_layout
from world.steps.readers.reading import Unreadable

OPEN_QUOTE = "This table has a quote that is never closed: save it again as CSV."
_FITBIT_SECTIONS = ("body", "foods", "foodlog", "sleep", "activities")


class Row(NamedTuple):
    layout: Layout
    line: int
    date: str
    steps: str
    time: str
    device: str
    person: str
    spills: bool  # more cells than headings, so the columns cannot be trusted


def find_delimiter(opening: str) -> str | None:
    """The delimiter that yields most rows. csv.Sniffer is misled by title lines and by `8,575`."""
    scores = {mark: _score(opening, mark) for mark in ",;\t|" if mark in opening}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else None


def _score(opening: str, delimiter: str) -> int:
    lines = list(_filled(io.StringIO(opening, newline=None), delimiter))
    score = sum(1 + 100 * (bool(row.steps) and any(map(str.isdigit, row.date))) for row in _rows(lines))
    return score or bool(lines and find_layout(lines[-1][1]))  # headings alone are still a table


def read_rows(document: Document, delimiter: str) -> list[Row]:
    return list(_rows(read_cells(document, delimiter)))


def read_cells(document: Document, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with its line's number."""
    document.refuse_over(limits.TABLE_BYTES, "table")
    return _filled(_lines(document), delimiter)


def _lines(document: Document) -> Iterator[str]:
    text = document.text()
    while line := text.readline(limits.LINE_CHARS):
        if len(line) == limits.LINE_CHARS:
            raise Unreadable("This table has a line of a million characters: export it again.")
        yield line


def _filled(lines: Iterable[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader, filled = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 0
    for raw in reader:
        cells = [cell.strip() for cell in raw[: limits.TABLE_COLUMNS]]
        filled += any(cells)
        if filled > limits.TABLE_ROWS or reader.line_num > limits.TABLE_LINES:
            raise Unreadable(f"This table has over {limits.TABLE_ROWS:,} rows: export one row a day.")
        if any(cells):
            yield reader.line_num, cells


def _rows(lines: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    layout = None
    for line, cells in lines:
        if _may_be_heading(cells) and ((found := find_layout(cells)) or _ends_table(cells, layout)):
            layout = found
        elif layout and not _is_note(cells):
            yield _row(layout, line, cells)


def _may_be_heading(cells: list[str]) -> bool:
    return not any(cell[:1].isdigit() for cell in cells[:3])


def _ends_table(cells: list[str], layout: Layout | None) -> bool:
    names = [name for name in column_names(cells) if name]
    if layout and layout.source == "fitbit" and len(names) == 1:
        return names[0].startswith(_FITBIT_SECTIONS)
    return len(names) > 1 and any(name in words.DATES for name in names)


def _is_note(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) == 1 and not any(map(str.isdigit, filled[0]))


def _row(layout: Layout, line: int, cells: list[str]) -> Row:
    columns = (layout.date, layout.steps, layout.time, layout.device, layout.person)
    date, steps, time, device, person = (
        cells[index][:100] if index is not None and index < len(cells) else "" for index in columns
    )
    return Row(layout, line, date, steps, time, device, person, any(cells[layout.width :]))
