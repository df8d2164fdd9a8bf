from datetime import date
from typing import NamedTuple

from world.models import Player


class Entry(NamedTuple):
    day: date
    steps: int | None  # None: unrecorded
    goal: int | None  # None: none was issued
    is_excused: bool


def today(record: Player) -> int | None:
    """Issues today's goal if there is none yet. None until the player has a time zone."""
    return None


def entries(record: Player, first: date | None = None) -> list[Entry]:
    """Each day that has steps or a goal, oldest first, through today."""
    return []


def follow(record: Player, changed: object) -> None:
    """Called from `Plot.on_steps`."""


def tick() -> None:
    """Called once a second."""
