"""Which half of the world a garden is in."""

from datetime import date
from functools import cache
from importlib.resources import files

from story.garden import Season
from world.garden import rules
from world.models import Player
from world.shelter import service as shelter


def season_of(record: Player, day: date, is_private: bool) -> Season:
    """By the zone. A bare offset names no place: then the home decides, but only for the owner's eyes."""
    is_southern = lies_south(record.zone)
    if is_southern is None and is_private and (home := shelter.home_of(record)):
        is_southern = home.latitude < 0
    return rules.season_on(day, bool(is_southern))


@cache
def lies_south(zone: str) -> bool | None:
    if (found := _table("zone.tab").get(zone)) is not None:
        return found
    # An older name, such as Australia/Canberra, is in no table but has the very same clock as one that is.
    clock = _clock(zone)
    return next((south for name, south in _table("zone1970.tab").items() if _clock(name) == clock), None)


@cache
def _table(name: str) -> dict[str, bool]:
    lines = files("tzdata").joinpath("zoneinfo", name).read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if line and not line.startswith("#"))
    return {row[2]: row[1].startswith("-") for row in rows}


def _clock(zone: str) -> bytes:
    path = files("tzdata").joinpath("zoneinfo", zone)
    return path.read_bytes() if path.is_file() else b""
