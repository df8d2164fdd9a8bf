"""Whether a player has a home, and shelter today, for callers that may not ask the database each time."""

from dataclasses import dataclass
from datetime import date

from world.base import days
from world.base.character import Character
from world.shelter import service


@dataclass(frozen=True)
class Standing:
    day: date
    has_home: bool
    cause: str | None


def standing(player: Character) -> Standing:
    """The service drops it whenever it writes."""
    record, known = player.record, player.ndb.shelter_standing
    if known is None or known.day != days.today(record):
        known = Standing(days.today(record), service.home_of(record) is not None, service.cause(record))
        player.ndb.shelter_standing = known
    return known
