"""The game's tables. Rooms, things and the cast are named by their slugs in the story."""

from world.models import moderation, night, shelter, steps, talk, truffle, ventures
from world.models.player import Player

__all__ = ["Player", "moderation", "night", "shelter", "steps", "talk", "truffle", "ventures"]
