"""Time zones, by the names that people give them."""

import re
from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from story.names import fold

# Places that people name, and that the tz database does not.
_ALSO = {
    "America/Chicago": ("Saint Paul", "St Paul", "Minneapolis", "Dallas", "Houston", "Central", "CST", "CDT"),
    "America/New_York": ("Boston", "Washington", "Atlanta", "Miami", "NYC", "Eastern", "EST", "EDT"),
    "America/Denver": ("Mountain", "MST", "MDT"),
    "America/Los_Angeles": ("San Francisco", "Seattle", "Pacific", "PST", "PDT"),
    "Asia/Kolkata": ("India", "Delhi", "New Delhi", "Mumbai", "Bengaluru", "Bangalore", "Chennai"),
    "Asia/Shanghai": ("China", "Beijing"),
    "Asia/Dubai": ("Abu Dhabi",),
    "Asia/Qatar": ("Doha",),
    "Europe/Stockholm": ("Sweden", "Gothenburg", "Göteborg", "Malmö"),
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])([0-9]{1,2})(?::?00)?", re.IGNORECASE)


@cache
def known() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


@cache
def _by_name() -> dict[str, str]:
    zones = sorted(known(), key=lambda zone: (-zone.count("/"), zone))  # of two for a city, the plainer wins
    cities = {_key(zone.rpartition("/")[2]): zone for zone in zones if not zone.startswith("Etc/")}
    others = {_key(name): zone for zone, names in _ALSO.items() for name in names}
    return cities | {_key(zone): zone for zone in zones} | others


def _key(name: str) -> str:
    """The sign of Etc/GMT-5 is no hyphen, and must outlast the folding."""
    return fold(re.sub(r"-(?=\d)", "~", name).replace("_", " ").replace(".", ""))


def find(typed: str) -> str | None:
    if offset := _OFFSET.fullmatch(typed):
        sign, hours = offset.groups()
        zone = f"Etc/GMT{'-' if sign == '+' else '+'}{int(hours)}"  # POSIX counts westward
        return zone if zone in known() else None
    return _by_name().get(_key(typed))


def suggestions(typed: str) -> list[str]:
    close = get_close_matches(_key(typed[:60]), _by_name(), n=6, cutoff=0.75)
    return list(dict.fromkeys(_by_name()[name] for name in close))[:3]
