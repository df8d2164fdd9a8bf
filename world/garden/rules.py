"""How a garden grows: everything follows from the number of acts on each day."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import isqrt

from story.garden import SEASONS, SPECIES, Season, Species

FIRST_ACTS, MOST_A_DAY = (10, 5, 3), 40
STEADY_DAYS, STEADY_XP = 4, 15
FIRST_VITALITY, LEAST_VITALITY, MOST_VITALITY = 30, 20, 100
LIVELY, QUIET, LOW, REVIVED = 12, 6, 40, 50
GROWTH_A_DAY, STAGES = 8, (30, 70, 100)
DAYS_TO_BUD, DAYS_TO_BLOOM = 9, 13
LONG_AWAY = 7
BADGES = {
    "first-act": "First act",
    "seven-days": "Seven active days",
    "steady-week": "A steady week",
    "first-bud": "First bud",
    "first-bloom": "First bloom",
    "level-3": "Level 3",
    "level-5": "Level 5",
    "came-back": "Came back",
}


@dataclass(frozen=True)
class Growth:
    """A garden at the end of its last active day."""

    xp: int = 0
    days: int = 0  # active ones
    last: int = 0  # that day's ordinal
    days_that_week: int = 0
    vitality: int = FIRST_VITALITY
    was_steady: bool = False
    came_back: bool = False


@dataclass(frozen=True)
class Plant:
    name: str
    species: Species
    growth: int

    @property
    def stage(self) -> int:
        return sum(self.growth >= mark for mark in STAGES)


def xp_for(acts: int) -> int:
    return min(MOST_A_DAY, sum(FIRST_ACTS[:acts]) + max(0, acts - len(FIRST_ACTS)))


def needed_for(level: int) -> int:
    return 20 * level * (level - 1)


def level_at(xp: int) -> int:
    return (1 + isqrt(1 + xp // 5)) // 2


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def grow(growth: Growth, acts: Mapping[date, int]) -> Growth:
    """The days must all be later than its last."""
    for day in sorted(acts):
        growth = _work(growth, day, acts[day])
    return growth


def _work(growth: Growth, day: date, acts: int) -> Growth:
    in_week = 1 + (growth.days_that_week if growth.last >= monday_of(day).toordinal() else 0)
    vitality = vitality_on(growth, day)
    return replace(
        growth,
        xp=growth.xp + xp_for(acts) + (STEADY_XP if in_week == STEADY_DAYS else 0),
        days=growth.days + 1,
        last=day.toordinal(),
        days_that_week=in_week,
        vitality=min(MOST_VITALITY, max(vitality + LIVELY, REVIVED if vitality < LOW else 0)),
        was_steady=growth.was_steady or in_week == STEADY_DAYS,
        came_back=growth.came_back or _quiet_before(growth, day) >= LONG_AWAY,
    )


def _quiet_before(growth: Growth, day: date) -> int:
    """A day is not quiet until it is over, and none is before the first act."""
    return max(0, day.toordinal() - growth.last - 1) if growth.days else 0


def vitality_on(growth: Growth, day: date) -> int:
    return max(LEAST_VITALITY, growth.vitality - QUIET * _quiet_before(growth, day))


def badges_of(growth: Growth) -> set[str]:
    earned = {
        "first-act": growth.days >= 1,
        "seven-days": growth.days >= 7,
        "steady-week": growth.was_steady,
        "first-bud": growth.days >= DAYS_TO_BUD,
        "first-bloom": growth.days >= DAYS_TO_BLOOM,
        "level-3": growth.xp >= needed_for(3),
        "level-5": growth.xp >= needed_for(5),
        "came-back": growth.came_back,
    }
    return {badge for badge, is_earned in earned.items() if is_earned}


def sown(days: int) -> int:
    """How many plants there are after so many active days."""
    return -(-days // DAYS_TO_BLOOM)


def species_of(number: int) -> Species:
    """They are sown in turn, so that a late commit can never turn one into another.

    Even at one act a day, each one's level is reached before its turn comes.
    """
    return SPECIES[number % len(SPECIES)]


def plant(number: int, name: str, days: int) -> Plant:
    return Plant(name, species_of(number), min(STAGES[-1], GROWTH_A_DAY * (days - number * DAYS_TO_BLOOM)))


def season_on(day: date, is_southern: bool) -> Season:
    return SEASONS[((day.month - 3) // 3 + 2 * is_southern) % 4]
