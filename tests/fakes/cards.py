"""Pocket cards for the pages to show."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from world.walks.card import MAP_CREDIT, Card

HOSTILE = '<script>alert(1)</script>";\\,\r\nEND:VEVENT\r\nBEGIN:VALARM\u202e{home}\x07 Park'


def card(leave=datetime(2030, 10, 11, 1, 30, tzinfo=UTC), zone="Asia/Kolkata", **changes):
    """By default a place 1,000 m away, for an hour from 07:00."""
    times = [(leave + timedelta(minutes=later)).astimezone(ZoneInfo(zone)) for later in (0, 38, 60, 663)]
    plain = Card(
        *("Cubbon Park", "park", 292, 1000, 17, 21, *times[:3], zone, times[3], "Mild and overcast, 21 °C"),
        notice=(
            "Look for the leaf that hangs lowest.",
            "Listen for a bird that you cannot see.",
            "Feel the bark.",
        ),
        bring=("water",),
        warnings=(),
        stale=(),
        opening="The morning is mild, and the benches are waiting under the trees.",
        writer="model",
        credits=(MAP_CREDIT, "Weather by Open-Meteo.com, CC BY 4.0."),
    )
    return replace(plain, **changes)


def wordy(share, name="Sri Chamarajendra Memorial Woodland Walk "):
    """At 1, every part is as long as it can be, on the night that the clocks go back."""
    words = "Watch where the morning shadow meets the warm ground beneath the branches. " * 5

    def some(most):
        return words[: int(most * share)].strip() + "."

    return card(
        datetime(2030, 10, 27, 0, 30, tzinfo=UTC),
        "Europe/Stockholm",
        place=(name * 255)[: int(255 * share)],
        kind="nature reserve",
        opening=some(200),
        notice=(some(110),) * 3,
        weather=some(120),
        bring=("rain gear", "water", "sun protection", "a warm layer", "a windproof", "a light")[
            : int(6 * share)
        ],
        warnings=(some(120),) * 3,
        stale=(some(100),) * 2,
    )
