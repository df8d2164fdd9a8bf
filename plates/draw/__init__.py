"""The drawings. Every choice comes from the subject's words, or from dice that those words seed."""

import random

from plates.draw.finish import tintype
from plates.draw.people import portrait
from plates.draw.rooms import view
from plates.framing import as_jpeg
from plates.subject import Subject, wording
from story.schema import Room


def draw(subject: Subject) -> bytes:
    dice = random.Random(wording(subject))
    picture = view(subject, dice) if isinstance(subject, Room) else portrait(subject, dice)
    return as_jpeg(tintype(picture, dice))
