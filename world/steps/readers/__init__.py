"""Step files and logs of lifts in, figures out. Nothing here knows the game, a database or the network."""

from world.steps.readers.files import holds_lifts, read_lifts, read_posted, read_steps
from world.steps.readers.lift_log import LiftLog, NoUnit
from world.steps.readers.reading import Ambiguous, Reading, Unreadable

__all__ = [
    "Ambiguous",
    "LiftLog",
    "NoUnit",
    "Reading",
    "Unreadable",
    "holds_lifts",
    "read_lifts",
    "read_posted",
    "read_steps",
]
