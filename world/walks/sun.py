"""Whether it is light, and until when: as forecast, or failing that by the almanac."""

from collections.abc import Sequence
from datetime import UTC, datetime

from astral import Observer
from astral.sun import elevation

from world.shelter.rules import Span, SunDay
from world.walks.geometry import Degrees
from world.walks.rules import Light

DAY, STEP = 24 * 3600, 600
HORIZON = -0.833  # degrees: the sun's upper rim, lifted by the air


def light_at(instant: float, date: Span, home: Degrees, forecast: Sequence[SunDay]) -> Light:
    """`date` is the local day that holds the instant."""
    return _as_forecast(instant, forecast) or _by_almanac(instant, date, Observer(*home))


def _as_forecast(instant: float, forecast: Sequence[SunDay]) -> Light | None:
    lit = next((day for day in forecast if day.rise <= instant < day.set), None)
    if lit and _is_endless(lit):
        goes_on = any(_is_endless(day) for day in forecast if day.starts == lit.starts + DAY)
        return Light(True, None) if goes_on else None  # its last midnight is no sunset
    if lit:
        return Light(True, lit.set)
    today = next((day for day in forecast if 0 <= instant - day.starts < DAY), None)
    return today and Light(False, today.set if today.set > today.rise else None)


def _is_endless(day: SunDay) -> bool:
    return day.set - day.rise >= DAY - 60


def _by_almanac(instant: float, date: Span, observer: Observer) -> Light:
    """Goes by the sun's height, since "the sunset of a date" fails near the poles and the date line."""
    is_day = _is_up(observer, instant)
    start, end = (instant, instant + DAY) if is_day else date
    return Light(is_day, _sunset(observer, int(start), int(end)))


def _sunset(observer: Observer, start: int, end: int) -> float | None:
    """To the minute, rounded down."""
    for at in range(start - start % 60, end, STEP):
        if _is_up(observer, at) and not _is_up(observer, at + STEP):
            return max(minute for minute in range(at, at + STEP, 60) if _is_up(observer, minute))
    return None


def _is_up(observer: Observer, instant: float) -> bool:
    return elevation(observer, datetime.fromtimestamp(instant, UTC), with_refraction=False) > HORIZON
