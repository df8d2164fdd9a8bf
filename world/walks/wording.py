"""What the watch says, and how a card is put before a player."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime

from world.base import days
from world.base.character import Character
from world.base.command import Refusal
from world.base.stage import stage
from world.base.text import Draft, Span, hinted
from world.models.walks import Walk
from world.shelter.rules import AIR, COLD, HEAT, REST, Hour, condition_of
from world.shelter.wording import SHELTERED, SKIES
from world.walks import links, rules, service
from world.walks.card import NOT_A_ROUTE, Card

USAGE = "Type `walk 45`, or `walk 60 tomorrow at 07:00`."
NO_HOME = "The watch must know where you start from. Type `home LAT, LON` or `home PLACE`, then `walk` again."
NO_OFFER = "No other hour looks fit between now and tomorrow night. The watch can wait."
MAP_OFF = "The host has turned the map service off, so the watch cannot look for a place."
MAP_DOWN = (
    "The map service is down or busy, and no map of your streets is kept. Try again in a minute or two."
)
MAP_NARROW = "The map service is down or busy, and the map that is kept does not reach far enough. Try later."
LAPSED = "The Hollow was shut before your card was written, and its hour has gone by. `walk` asks anew."
BROKEN = "The watch has stuck, and no card was written. `walk` asks anew."
DANGERS = {
    rules.THUNDER: "Thunder is forecast for that time, so the watch will not send you out in it.",
    HEAT: "The heat is dangerous at that time, so the watch will not send you out in it.",
    COLD: "The cold is dangerous at that time, so the watch will not send you out in it.",
    AIR: "The air is foul at that time, so the watch will not send you out in it.",
}
_AHEAD = {HEAT: "dangerous heat", COLD: "dangerous cold", AIR: "foul air", REST: "your rest"}
_STATES = {Walk.PLANNED: "planned", Walk.OUT: "under way", Walk.DONE: "walked", Walk.CANCELLED: "put aside"}


def sheltered(cause: str, is_today: bool) -> str:
    return SHELTERED[cause] if is_today else f"Tomorrow will be sheltered, for {_AHEAD[cause]}."


def offer(minutes: int, leave: datetime, today: date) -> str:
    day = "today" if leave.date() == today else "tomorrow"
    when = "tomorrow morning" if day == "tomorrow" and leave.hour < 12 else day
    return f"There is a better hour {when}, should you want it: `walk {minutes} {day} at {leave:%H:%M}`."


def nowhere(trip: rules.Trip) -> str:
    dark = " After dark the watch goes only half as far." if trip.is_dark else ""
    longer = f" A longer walk reaches farther: `walk {min(rules.LONGEST, trip.minutes * 2)}`."
    return (
        f"The map shows no named public park, water or path within {trip.longest_walk} minutes of your home."
        f"{dark}{longer if trip.minutes < rules.LONGEST else ''}"
    )


def weather(hours: Sequence[Hour]) -> str:
    if not (degrees := rules.readings(hours, "temperature") or rules.readings(hours, "apparent")):
        return "No forecast could be had. Look at the sky first."
    low, high = round(min(degrees)), round(max(degrees))
    parts = [SKIES[sky]] if (sky := sky_of(hours)) else []
    parts.append(f"{low} °C" if low == high else f"{low} to {high} °C")
    parts += [f"{max(rain):.0f}% chance of rain" for rain in [rules.readings(hours, "rain")] if any(rain)]
    parts += [f"wind {max(wind):.0f} km/h" for wind in [rules.readings(hours, "wind")] if wind]
    return f"{', '.join(parts)}."


def sky_of(hours: Sequence[Hour]) -> str:
    """The worst: weather codes rise with it."""
    coded = [hour for hour in hours if hour.code is not None]
    return condition_of(max(coded, key=lambda hour: hour.code or 0)) if coded else ""


def day_of(when: datetime) -> str:
    return f"{when:%A} {when.day} {when:%B}"


def show(player: Character, walk: Walk) -> None:
    card = service.card_today(walk)
    player.tell(*_face(card), *_foot(player, walk, card), kind="card")


def _face(card: Card) -> list[Draft]:
    way = f"{card.distance} {card.compass}, bearing {card.bearing}° ({NOT_A_ROUTE})."
    sunset = f" Sunset is at {card.clock(card.sunset)}." if card.sunset else ""
    leave, turn_back, home = map(card.clock, (card.leave, card.turn_back, card.home))
    return [
        Span("title", f"{card.place} ({card.kind})"),
        card.opening,
        f"Where: {way if card.metres else f'at your door ({NOT_A_ROUTE}).'}",
        f"When: {day_of(card.leave)}. Leave {leave}, turn back {turn_back}, home by {home}.",
        f"Walk {card.walk_minutes} min each way, with {card.stay_minutes} min there.{sunset}",
        f"Weather: {card.weather}",
        *(["Notice:"] if card.notice else []),
        *(f"  {number}. {thing}" for number, thing in enumerate(card.notice, 1)),
        f"Bring: {', '.join(card.bring) or 'nothing special'}.",
        *card.warnings,
        *card.stale,
        Span("aside", " ".join((f"Written by the {card.writer}.", *card.credits))),
    ]


def _foot(player: Character, walk: Walk, card: Card) -> list[Draft]:
    lines: list[Draft] = []
    with suppress(Refusal):  # the card is whole without its link
        lines += [Span("link", links.card_link(walk))]
        lines.insert(0, "For your phone, a printer or a calendar (show this link to nobody):")
    return [*lines, hinted(_next_step(player, walk, card))]


def _next_step(player: Character, walk: Walk, card: Card) -> str:
    if walk.state not in Walk.OPEN:
        return f"This card was {_STATES[walk.state]}. `cards` lists them all."
    if walk.state == Walk.OUT:
        return "Type `back` when you are home."
    if card.home.timestamp() < stage.now():
        return "Its hour has gone by. If you went, type `back`; if not, it is no matter."
    if not card.notice:
        return "The card will keep. `walk cancel` puts it aside."
    later = "When the day comes, type" if card.leave.date() > days.today(player.record) else "Type"
    return f"{later} `walk go` as you leave, and `back` when you are home. `read card` shows this again."


def entry(number: int, walk: Walk) -> Draft:
    card = service.card_of(walk)
    name = Span("thing", f"card {number}", f"read card {number}")
    return [name, f": {card.place}, {day_of(card.leave)} {card.leave.year}, {_STATES[walk.state]}."]
