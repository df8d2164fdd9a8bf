"""A garden as it stands on one day."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date

from story.garden import Season
from world.garden import rules
from world.garden.rules import Growth, Plant

THRIVING = 75


@dataclass(frozen=True)
class State:
    xp: int
    days: int  # active ones
    vitality: int
    plants: tuple[Plant, ...]  # oldest first
    badges: tuple[str, ...]
    is_tended: bool  # today

    @property
    def level(self) -> int:
        return rules.level_at(self.xp)

    @property
    def next_xp(self) -> int:
        return rules.needed_for(self.level + 1)

    @property
    def mood(self) -> str:
        return "resting" if self.vitality < rules.LOW else "well" if self.vitality < THRIVING else "thriving"


@dataclass(frozen=True)
class View:
    """A garden as one player sees it."""

    owner: str
    is_own: bool
    season: Season
    state: State


def state_on(
    day: date, growth: Growth, names: Mapping[int, str], badges: Collection[str], is_tended: bool
) -> State:
    plants = tuple(rules.plant(n, names[n], growth.days) for n in range(rules.sown(growth.days)))
    in_order = tuple(badge for badge in rules.BADGES if badge in badges)
    return State(growth.xp, growth.days, rules.vitality_on(growth, day), plants, in_order, is_tended)
