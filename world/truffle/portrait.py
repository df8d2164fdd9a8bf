"""Truffle in ASCII and in words. Freckles have places of their own, so that the face is never covered."""

import re
from typing import NamedTuple

from story.truffle import Mood

FRECKLE = "*"

# `?` is a place for a freckle, EEEEE for the eyes, MMM for the mouth and AA for what floats beside it.
_BODIES = (
    r"""
         .-~~~-.  AA
        / ? ? ? \
       (? EEEEE ?)
    .:::\? MMM ?/:::.
""",
    r"""
           q p
        .-~~Y~~-.  AA
       / ? ? ? ? \
      (?  EEEEE  ?)
    .::\ ? MMM ? /::.
""",
    r"""
           \|/
       .-~~~'~~~-.  AA
      / ? ? ? ? ? \
     ( ?  EEEEE  ? )
     ( ?   MMM   ? )
    .:\ ?  ? ?  ? /:.
""",
    r"""
         @  @  @
          \ | /
      .-~~~~'~~~~-.  AA
     / ? ? ? ? ? ? \
    ( ??  EEEEE  ?? )
    ( ??   MMM   ?? )
    .\ ?  \\|//  ? /.
""",
)
_BASKET = (r"   (=================)", r"    \x=x=x=x=x=x=x=x/", r"     \_____________/")
STAGE_NAMES = ("a button", "a sprout", "a round truffle", "an elder")
_STAGE_WORDS = ("no bigger than a walnut", "with two leaves", "with a tuft", "bearded and in flower")
_FRECKLE_WORDS = ("no freckles", "a few freckles", "many freckles", "freckles all over")


class Face(NamedTuple):
    eyes: str
    mouth: str
    beside: str
    words: str


FACES: dict[Mood, Face] = {
    "burrowed": Face("u   u", " w ", "", "is dug snugly into the sand"),
    "wilting": Face(".   .", " ~ ", "", "lies light and dry, far down in a dream"),
    "tired": Face("=   =", " _ ", "..", "has heavy eyelids"),
    "asleep": Face("-   -", " o ", "zZ", "is asleep"),
    "affectionate": Face("^   ^", r"\_/", "<3", "beams at you"),
    "content": Face("o   o", r"\_/", "", "looks about, content"),
}


def draw(stage: int, mood: Mood, food: int = 0, cap: int = 1) -> list[str]:
    face, body = FACES[mood], _freckled(_BODIES[stage - 1], food, cap)
    body = body.replace("EEEEE", face.eyes).replace("MMM", face.mouth).replace("AA", face.beside)
    rows = [row.rstrip() for row in body.strip("\n").splitlines()]
    return [*(map(_buried, rows) if mood == "burrowed" else rows), *_BASKET]


def _freckled(body: str, food: int, cap: int) -> str:
    """Any food at all shows. A stride that shares no factor with the count scatters them."""
    places = body.count("?")
    shown = _share(food, cap, places)
    marks = (FRECKLE if place * 17 % places < shown else " " for place in range(places))
    return re.sub(r"\?", lambda _: next(marks), body)


def _share(food: int, cap: int, parts: int) -> int:
    return min(parts, -(-food * parts // cap))


def _buried(row: str) -> str:
    """Sand is heaped to either side of the body. What grows on top stands clear of it."""
    body = row.strip() if "~" in row else row.strip(" .:")
    return f"    {body.center(17, ':')}" if "~" in row or body[0] in "(/" or len(body) > 7 else row


def describe(stage: int, mood: Mood, food: int, cap: int) -> str:
    freckles = _FRECKLE_WORDS[_share(food, cap, 3)]
    return f"Truffle, {figure(stage)}, {FACES[mood].words}. It has {freckles}."


def figure(stage: int) -> str:
    return f"{STAGE_NAMES[stage - 1]} {_STAGE_WORDS[stage - 1]}"
