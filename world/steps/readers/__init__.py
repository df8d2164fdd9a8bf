"""Step files in, dates and counts out. Nothing here knows the game, a database or the network."""

from world.steps.readers.files import read_posted, read_steps
from world.steps.readers.reading import Ambiguous, Reading, Unreadable

__all__ = ["Ambiguous", "Reading", "Unreadable", "read_posted", "read_steps"]
