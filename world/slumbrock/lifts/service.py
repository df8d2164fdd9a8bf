from datetime import date

from world.models import Player


def workouts(record: Player) -> list[date]:
    """The day of each workout that earns XP, oldest first."""
    return []
