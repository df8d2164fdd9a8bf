"""Fitbit's steps by the minute, and Health Auto Export's metrics."""

import json
import re
from datetime import UTC, datetime
from typing import Any

from world.steps.readers import limits
from world.steps.readers.counts import as_count
from world.steps.readers.dates import parse_stamp
from world.steps.readers.document import Document
from world.steps.readers.reading import OtherKind, Unreadable
from world.steps.readers.refusals import refuse_other_measure
from world.steps.readers.tally import BAD_COUNT, BAD_DATE, BLANK, Tally


def is_fitbit(document: Document) -> bool:
    return bool(re.match(r'\s*\[\s*\{[^{}]*"dateTime"\s*:', document.opening))


def is_auto_export(document: Document) -> bool:
    return document.opening.lstrip().startswith("{") and bool(re.search(r'"metrics"\s*:', document.opening))


def load(document: Document) -> Any:
    document.refuse_over(limits.JSON_BYTES, "JSON file")
    try:
        return json.load(document.text())
    except (ValueError, RecursionError) as fault:
        where = f" at line {fault.lineno}" if isinstance(fault, json.JSONDecodeError) else ""
        raise Unreadable(f"This JSON file is cut short or damaged{where}: export it again.") from None


def read_fitbit(document: Document) -> Tally:
    refuse_other_measure(document)
    tally = Tally("fitbit", continues=True)
    minutes: dict[datetime, float] = {}
    for entry in _objects(load(document)):
        moment, steps = _utc(entry.get("dateTime")), as_count(entry.get("value"))
        if moment is None or steps is None:
            tally.skipped[_why(moment, entry.get("value"))] += 1
        else:
            minutes[moment] = max(minutes.get(moment, 0), steps)
    for moment, steps in minutes.items():
        # Not a name the CSV files use, so an archive that holds both kinds counts them once.
        tally.add(moment.astimezone(document.zone).date(), "minutes in JSON", steps)
    return tally


def _utc(written: object) -> datetime | None:
    stamp = parse_stamp(written) if isinstance(written, str) else None
    if stamp is None or stamp.month_first is None or stamp.clock is None:
        return None
    return datetime.combine(stamp.month_first, stamp.clock, stamp.clock.tzinfo or UTC)


def read_auto_export(body: object) -> Tally:
    """A point keeps the date that the phone wrote; a point sent twice counts once."""
    tally = Tally("health-auto-export")
    seen = set()
    for point in _step_points(body):
        written, device = point.get("date"), str(point.get("source") or "")
        stamp, steps = parse_stamp(written) if isinstance(written, str) else None, as_count(point.get("qty"))
        day = stamp.day_first if stamp and stamp.day_first == stamp.month_first else None
        if day is None or steps is None:
            tally.skipped[_why(day, point.get("qty"))] += 1
        elif (written, device, steps) not in seen:
            seen.add((written, device, steps))
            tally.add(day, _one_device(device), steps)
    return tally


def _one_device(source: str) -> str:
    return "|".join(sorted(name.strip() for name in source.split("|")))


def _step_points(body: object) -> list[dict[str, Any]]:
    data = body.get("data", body) if isinstance(body, dict) else None
    if not isinstance(data, dict) or not isinstance(data.get("metrics"), list):
        raise OtherKind('This is not Health Auto Export\'s JSON, which begins {"data": {"metrics": [.')
    metrics = [metric for metric in _objects(data["metrics"]) if metric.get("name") == "step_count"]
    if not metrics:
        raise OtherKind("This Health Auto Export has no step_count: select Step Count among its metrics.")
    return [point for metric in metrics for point in _objects(metric.get("data"))]


def _objects(items: object) -> list[dict[str, Any]]:
    """Anything else in the list stays as an empty entry, so that it is counted as skipped."""
    return [item if isinstance(item, dict) else {} for item in items] if isinstance(items, list) else []


def _why(when: object, count: object) -> str:
    if when is None:
        return BAD_DATE
    return BLANK if count in (None, "") else BAD_COUNT
