from collections.abc import Mapping
from datetime import datetime

from world.models import Player


def add_commits(record: Player, commits: Mapping[str, datetime]) -> int:
    """By hash, with aware times of authorship. Gives how many were new."""
    raise NotImplementedError


def xp_of(record: Player) -> int:
    return 0
