"""The plots are nooks off one room, so the map, the cast and talk need know nothing of them."""

from world.base.character import Character
from world.base.room import Room
from world.base.stage import stage
from world.models import Player


def hillside() -> Room:
    return stage.rooms.get(stage.story.garden.room, stage.start)


def host_of(player: Character) -> Player | None:
    """Whose plot the player is standing in."""
    return player.ndb.plot_of if player.room is hillside() else None
