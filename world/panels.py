"""The state that clients show beside the story. A package is sent when it differs from the last one sent."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from story.schema import Person, Room
from world.base import days
from world.base.character import Character
from world.base.delivery import inform, touch
from world.base.figure import Figure
from world.base.looking import carried
from world.base.rules import SHORT
from world.base.stage import stage
from world.base.text import passage
from world.base.travels import visited
from world.fight import panel as fight
from world.fight import rules as fight_rules
from world.fight import service as fights
from world.garden import panel as garden
from world.manual import commands_for
from world.slumbrock import panel as slumbrock
from world.truffle import panel as truffle
from world.walks import panel as walks

type Data = dict[str, Any]

PEOPLE = 24
MENDING_SECONDS = 10
AT_A_TURN, TURN_SECONDS = 20, 0.05


def _picture(subject: Room | Person) -> str:
    return f"/pictures/{stage.album.name_of(subject)}"


def _place(room: Room) -> Data:
    return {
        "num": room.num,
        "name": room.name,
        "environment": room.environment,
        "coords": dict(zip("xyz", room.coords, strict=True)),
        "exits": {SHORT[way]: stage.story.rooms[slug].num for way, slug in room.exits.items()},
    }


def _room(player: Character) -> Data:
    spec, is_lit = player.room.spec, player.room.is_lit
    picture = _picture(spec) if is_lit else None
    return _place(spec) | {"area": stage.story.setting.title, "dark": not is_lit, "picture": picture}


def _people(player: Character) -> Data:
    others = [one for one in player.room.people[: PEOPLE + 1] if one is not player][:PEOPLE]
    return {"people": list(map(_person, others))}


def _person(one: Figure | Character) -> Data:
    kind, portrait = ("npc", _picture(one.person)) if isinstance(one, Figure) else ("player", None)
    return {"name": one.names[0], "kind": kind, "short": one.short, "portrait": portrait}


def _things(player: Character) -> Data:
    things = player.room.things_for(player)
    return {"things": [{"id": one.slug, "name": one.name, "fixed": bool(one.fixed)} for one in things]}


def _items(player: Character) -> Data:
    return {"location": "inv", "items": [{"id": one.slug, "name": one.name} for one in carried(player)]}


def _vitals(player: Character) -> Data:
    edge = fights.edge_of(fights.arms_of(player))
    return {"hp": fights.health_of(player, edge), "maxhp": fight_rules.full_health(edge)}


def _journal(player: Character) -> Data:
    return {"lines": passage(*(line for plot in stage.plots for line in plot.journal(player)))["lines"]}


def _map(player: Character) -> Data:
    seen, sent = visited(player), player.panels.get("Char.Map")
    if sent and len(sent["rooms"]) == len(seen):
        return sent
    return {"rooms": [_place(room) for slug, room in stage.story.rooms.items() if slug in seen]}


def _commands(player: Character) -> Data:
    return {"commands": sorted({one.name for one in commands_for(player).values()})}


# The first are made from what is in memory, whenever the player sees anything happen.
SURFACE: dict[str, Callable[[Character], Data]] = {
    "Room.Info": _room,
    "Room.People": _people,
    "Room.Things": _things,
}
DEEP: dict[str, Callable[[Character], Data]] = {
    "Char.Items.List": _items,
    "Char.Vitals": _vitals,
    "Char.Fight": fight.panel,
    "Char.Journal": _journal,
    "Char.Map": _map,
    "Char.Truffle": truffle.panel,
    "Char.Slumbrock": slumbrock.panel,
    "Char.Days": lambda player: {"zone": player.record.zone},
    "Char.Garden": garden.panel,
    "Char.Walk": walks.panel,
    "Char.Commands": _commands,
}


def refresh() -> None:
    """In a crowd each step is seen by dozens, so onlookers take turns, and see several changes at once."""
    try:
        for player in list(islice(stage.touched, AT_A_TURN)):
            refresh_for(player)
    finally:
        stage.is_refresh_due = bool(stage.touched)
        if stage.touched:
            stage.clock.callLater(TURN_SECONDS, refresh)


def refresh_for(player: Character) -> None:
    if player not in stage.touched:
        return
    deeply = stage.touched.pop(player)
    for package, make in (SURFACE | DEEP if deeply else SURFACE).items() if player.room else ():
        if (data := make(player)) != player.panels.get(package):
            player.panels[package] = data
            inform([player], package, data)


def follow_the_clock() -> None:
    """Health comes back and days turn, and nothing is shown when they do."""
    for player in stage.players.values():
        if vitals := player.panels.get("Char.Vitals"):
            day_before = days.local(player.record, stage.now() - 2 * MENDING_SECONDS).date()
            if vitals["hp"] < vitals["maxhp"] or day_before != days.today(player.record):
                touch(player, deeply=True)
