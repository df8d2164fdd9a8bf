"""Tables of steps: one row a day, or rows by the minute that add up to days."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from world.steps.readers import order, words
from world.steps.readers.counts import NO_DATA, as_count, decimal_marks, parse_count
from world.steps.readers.dates import Stamp, is_clock, parse_stamp
from world.steps.readers.document import Document
from world.steps.readers.reading import OtherKind, Unreadable
from world.steps.readers.refusals import NO_ROWS, SEVERAL_PEOPLE, refuse_other_measure
from world.steps.readers.rows import Row, read_rows
from world.steps.readers.tally import BAD_COUNT, BAD_DATE, BLANK, Tally, Trust

Slot = tuple[date, str, object]  # a day, a device and a time within the day


def read_table(document: Document, delimiter: str) -> Tally:
    rows = read_rows(document, delimiter)
    _refuse_misfits(rows, document)
    tally = Tally(rows[-1].layout.source)
    if any(is_clock(row.date) for row in rows[:3]):
        rows, tally.source, tally.trust = _dated_by_name(rows, document.name), "google-fit", Trust.PIECES
    slots = _largest_rows(rows, document, tally)
    for (day, device, _), steps in slots.items():
        tally.add(day, device, steps)
    _classify(tally, rows, in_pieces=len(slots) > len(tally.sums))
    return tally


def _refuse_misfits(rows: list[Row], document: Document) -> None:
    if not rows:
        raise OtherKind(NO_ROWS)
    if rows[-1].layout.unnamed:
        refuse_other_measure(document)
    if rows[-1].layout.date_name in words.PERIODS:
        raise OtherKind(f"The rows are weeks or months, not days: {order.BY_DAY}")
    if _holds_several_people(rows):
        raise OtherKind(SEVERAL_PEOPLE)
    if line := next((row.line for row in rows if row.spills and parse_stamp(row.date)), None):
        raise Unreadable(f"Line {line} has more cells than headings: write 8,575 as 8575, or in quotes.")


def _holds_several_people(rows: list[Row]) -> bool:
    """An id that differs on every row only numbers the rows, unless they also share their dates."""
    named = [row for row in rows if row.person and any(map(str.isdigit, row.date))]
    people, times = {row.person for row in named}, {(row.date, row.time) for row in named}
    return len(people) > 1 and min(len(people), len(times)) < len(named)


def _dated_by_name(rows: list[Row], name: str) -> list[Row]:
    if not (found := re.search(r"\d{4}-\d\d-\d\d", name)):
        raise OtherKind(
            "This is one day of Google Fit, dated only by its file name, and the name has no date: "
            "keep a name such as 2026-03-13.csv, or pick Daily activity metrics.csv."
        )
    return [row._replace(date=found[0], time=row.date) for row in rows if is_clock(row.date)]


def _largest_rows(rows: list[Row], document: Document, tally: Tally) -> dict[Slot, float]:
    """Rows that repeat a slot (Samsung's devices, a table pasted twice) count once."""
    slots: dict[Slot, float] = {}
    decimals = decimal_marks(row.steps for row in rows)
    for row, slot in zip(rows, _slots(rows, document), strict=True):
        if row.steps.casefold() in NO_DATA:
            tally.skipped[BLANK] += 1
        elif slot is None or (steps := parse_count(row.steps, decimals)) is None:
            tally.skipped[BAD_DATE if slot is None else BAD_COUNT] += 1
        else:
            slots[slot] = max(slots.get(slot, 0), steps)
    return slots


def _slots(rows: list[Row], document: Document) -> Iterator[Slot | None]:
    stamps = _stamps(rows)
    day_first = order.is_day_first(stamps, document.day_first)
    # Stamps that all fall at midnight label days; shifting them would move every day by one.
    instants = any(stamp.clock and stamp.clock.replace(tzinfo=None) != time() for stamp in stamps.values())
    for row in rows:
        stamp = stamps.get(row.date)
        if stamp is None or (day := stamp.day(day_first)) is None:
            yield None
        elif row.layout.source == "samsung-health":
            yield day, "", None
        else:
            local = _local_day(day, stamp, row, document, instants)
            yield local, words.device_key(row.device), (day, stamp.clock or time(), row.time)


def _stamps(rows: list[Row]) -> dict[str, Stamp]:
    parse = _samsung_day if rows[-1].layout.source == "samsung-health" else parse_stamp
    cells = dict.fromkeys(row.date for row in rows)
    stamps = {cell: stamp for cell in cells if (stamp := parse(cell))}
    undated = [cell for cell in cells if cell not in stamps]
    if not stamps or sum(any(map(str.isdigit, cell)) for cell in undated) > len(stamps):
        raise order.refuse_undated(undated)
    return stamps


def _samsung_day(cell: str) -> Stamp | None:
    """The nearest UTC midnight, which survives a spreadsheet's rounding to 1.77336E+12."""
    millis = parse_count(cell, set()) or as_count(cell)
    if millis is None or not 1e11 < millis < 7e12:
        return parse_stamp(cell)
    day = date(1970, 1, 1) + timedelta(days=round(millis / 86_400_000))
    return Stamp(day, day)


def _local_day(day: date, stamp: Stamp, row: Row, document: Document, instants: bool) -> date:
    """A UTC instant belongs to the player's day; a local time keeps the date it was written with."""
    clock = stamp.clock or time()
    if _is_fitbit_minutes(row) or (instants and clock.utcoffset() == timedelta()):
        return datetime.combine(day, clock, clock.tzinfo or UTC).astimezone(document.zone).date()
    return day


def _is_fitbit_minutes(row: Row) -> bool:
    return row.layout.source == "fitbit" and row.layout.date_name == "timestamp"


def _classify(tally: Tally, rows: list[Row], in_pieces: bool) -> None:
    layout = rows[-1].layout
    tally.continues = _is_fitbit_minutes(rows[-1]) or (layout.date_name == "timestamp" and layout.width == 2)
    if tally.source == "table" and not in_pieces:
        order.refuse_periods(day for day, _ in tally.sums)
    if tally.source == "table":
        tally.trust = Trust.PIECES if in_pieces else Trust.TABLE
