"""The gardens that a player has in view, kept in memory until one changes or a day ends."""

from world.base import days
from world.base.character import Character
from world.garden import service
from world.garden.place import host_of
from world.garden.seasons import season_of
from world.garden.state import View
from world.models import Player


def view_of(player: Character, owner: Player) -> View:
    seen, when = player.ndb.gardens or {}, (owner.zone, days.today(owner))
    if owner.id not in seen or seen[owner.id][0] != when:
        is_own = owner == player.record
        season = season_of(owner, when[1], is_private=is_own)
        view = View(owner.character.key, is_own, season, service.state_of(owner))
        own = {key: kept for key, kept in seen.items() if key == player.record.id}
        seen = player.ndb.gardens = own | {owner.id: (when, view)}
    return seen[owner.id][1]


def own(player: Character) -> View:
    return view_of(player, player.record)


def afresh(player: Character) -> View:
    """A new home may have moved it to the other hemisphere."""
    player.ndb.gardens = None
    return own(player)


def around(player: Character) -> View | None:
    """The garden that the player is standing in."""
    host = host_of(player)
    return view_of(player, host) if host else None
