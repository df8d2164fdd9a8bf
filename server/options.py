"""The `HOLLOW_*` variables that the game's processes read."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, FilePath, HttpUrl, ValidationError

from server.holding import CannotStart

PREFIX = "HOLLOW_"
ENDPOINT = r"^(https?://\S+|off)$"


class Options(BaseModel, frozen=True):
    story: Path | None = None
    signups_per_hour: int = Field(30, ge=0)
    night_hours: float = Field(24, ge=0.01, le=24 * 366)
    forecast_url: str = Field("https://api.open-meteo.com/v1/forecast", pattern=ENDPOINT)
    air_url: str = Field("https://air-quality-api.open-meteo.com/v1/air-quality", pattern=ENDPOINT)
    geocoder_url: str = Field("https://geocoding-api.open-meteo.com/v1/search", pattern=ENDPOINT)
    overpass_url: str = Field("https://overpass-api.de/api/interpreter", pattern=ENDPOINT)
    github_url: str = Field("https://api.github.com", pattern=ENDPOINT)
    github_token: str = Field("", repr=False)
    garden_calls_per_day: int = Field(50, ge=0)
    walk_seconds: float = Field(45, gt=0, le=600)
    public_url: HttpUrl | None = None
    predictor: Literal["default", "tabpfn"] = "default"
    tabpfn_prior: FilePath | None = None
    tabpfn_seconds: float = Field(120, gt=0, le=3600)


def read_options(environment: Mapping[str, str]) -> Options:
    given = {
        name: value for name in Options.model_fields if (value := environment.get(PREFIX + name.upper()))
    }
    try:
        return Options.model_validate(given)
    except ValidationError as faults:
        fault = faults.errors()[0]
        raise CannotStart(f"{PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg']}.") from None
