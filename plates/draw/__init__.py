"""The drawings. Every choice comes from the subject's words, or from dice that those words seed."""

import random

from PIL import Image, ImageOps

from plates.framing import as_jpeg
from plates.subject import Subject, size_of, wording


def draw(subject: Subject) -> bytes:
    dice = random.Random(wording(subject))
    fog = Image.frombytes("L", (6, 8), dice.randbytes(48)).resize(size_of(subject), Image.Resampling.BICUBIC)
    return as_jpeg(ImageOps.colorize(fog, (40, 36, 32), (200, 190, 165)))
