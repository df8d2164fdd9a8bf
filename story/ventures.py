"""The shape of the quests and the fights."""

from pathlib import Path

from story.shapes import Authored


class Ventures(Authored):
    pass


def read_ventures(folder: Path) -> Ventures:
    return Ventures()
