"""Reading what Open-Meteo sends, and what a player types for a place."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import BaseModel, Field, FiniteFloat

from story.names import fold
from world.shelter.rules import Hour

_DEGREES = r"([+-]?[0-9]{1,3}(?:\.[0-9]+)?) ?°? ?"
_POINT = re.compile(rf"\(?{_DEGREES}([NS]?)(?: ?[,;] ?| ){_DEGREES}([EW]?)\)?")


class Reply(BaseModel):
    utc_offset_seconds: int = 0
    timezone: str = ""
    hourly_units: dict[str, str] = {}
    hourly: dict[str, list[FiniteFloat | str | None]]

    def series(self, name: str) -> dict[float, float]:
        """By instant, without the nulls."""
        pairs = zip(self.hourly.get("time", []), self.hourly.get(name, []), strict=False)
        return {self._instant(at): value for at, value in pairs if at and isinstance(value, float)}

    def celsius(self, name: str) -> dict[float, float]:
        series, unit = self.series(name), self.hourly_units.get(name, "°C")
        if unit not in ("°C", "°F"):
            raise ValueError("an unknown unit of temperature")
        return series if unit == "°C" else {at: round((f - 32) / 1.8, 2) for at, f in series.items()}

    def _instant(self, stamp: float | str) -> float:
        """One offset covers the whole reply, so past a clock change a stamp is not what clocks show."""
        if isinstance(stamp, float):
            return stamp
        return datetime.fromisoformat(stamp).replace(tzinfo=UTC).timestamp() - self.utc_offset_seconds


@dataclass(frozen=True)
class Forecast:
    hours: list[Hour]
    zone: str = ""


def forecast_in(reply: Reply) -> Forecast:
    felt = reply.celsius("apparent_temperature")
    if not felt:
        raise ValueError("no temperatures")
    codes, light = reply.series("weather_code"), reply.series("is_day")
    return Forecast([Hour(at, felt[at], None, codes.get(at), light.get(at)) for at in felt], reply.timezone)


def with_air(hours: Sequence[Hour], air: dict[float, float]) -> list[Hour]:
    by_instant = {hour.at: hour for hour in hours}
    by_instant |= {at: by_instant.get(at, Hour(at))._replace(aqi=index) for at, index in air.items()}
    return [by_instant[at] for at in sorted(by_instant)]


class Place(BaseModel):
    name: str
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)
    admin1: str | None = None
    country: str | None = None
    country_code: str | None = None
    timezone: str | None = None

    @property
    def title(self) -> str:
        return ", ".join(dict.fromkeys(filter(None, (self.name, self.admin1, self.country))))

    def lies_in(self, region: str) -> bool:
        names = filter(None, (self.admin1, self.country, self.country_code))
        return any(fold(name).startswith(fold(region)) for name in names)


class Places(BaseModel):
    results: list[Place] = []  # left out when there are none


def point_in(typed: str) -> tuple[float, float] | None:
    found = _POINT.fullmatch(" ".join(typed.upper().replace("−", "-").split()))
    if not found:
        return None
    latitude = -abs(float(found[1])) if found[2] == "S" else float(found[1])
    longitude = -abs(float(found[3])) if found[4] == "W" else float(found[3])
    return (latitude, longitude) if abs(latitude) <= 90 and abs(longitude) <= 180 else None
