from world.models import Player


def reckon(record: Player) -> None:
    """Awards whatever has been earned and not yet given."""
