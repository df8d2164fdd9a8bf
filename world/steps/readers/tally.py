"""Counts on their way to a Reading: a day is its largest source, never the sum of sources."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum

from world.steps.readers import limits
from world.steps.readers.reading import Reading, Unreadable
from world.steps.readers.words import device_key

BLANK = "rows with no step count"
BAD_COUNT = "entries whose step count is not a number"
BAD_DATE = "entries whose date cannot be read"
FUTURE = "days in the future"
TOO_MANY = f"days over {limits.DAY_STEPS:,} steps"


class Trust(IntEnum):
    """Where an archive tells a day several ways, the most trusted telling is the one kept."""

    PIECES = 0
    TABLE = 1
    VENDOR = 2


@dataclass
class Tally:
    source: str
    trust: Trust = Trust.VENDOR
    continues: bool = False  # a day may go on in the next file of the same archive
    sums: dict[tuple[date, str], float] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)

    def add(self, day: date, device: str, steps: float) -> None:
        key = (day, device_key(device[:100]))
        self.sums[key] = self.sums.get(key, 0) + steps
        if len(self.sums) > limits.DAY_SOURCES:
            raise Unreadable(f"The file holds over {limits.DAY_SOURCES:,} daily totals: export fewer years.")

    def largest(self) -> dict[date, float]:
        days: dict[date, float] = {}
        for (day, _), steps in self.sums.items():
            days[day] = max(days.get(day, 0), steps)
        return days

    def reading(self, today: date) -> Reading:
        days, skipped = {}, self.skipped.copy()
        for day, steps in sorted(self.largest().items()):
            if day > today:
                skipped[FUTURE] += 1
            elif steps >= limits.DAY_STEPS + 0.5:
                skipped[TOO_MANY] += 1
            else:
                days[day] = int(steps + 0.5)
        return Reading(days, dict(skipped), self.source)
