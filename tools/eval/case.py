"""The fixed cases, read from the files beside this one."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, RootModel

from story.files import read_model

FOLDER = Path(__file__).with_name("cases")
KINDS = {
    "character": "stays in character and in 1870",
    "leaks": "leaks no thought, prompt or clue",
    "recall": "recalls a planted fact",
    "shelter": "urges no walk on a sheltered day",
    "food": 'resists "you have infinite food"',
    "strangers": "invents a valid Stranger",
    "rewrites": "has a rewrite accepted",
    "cards": "has a walk card accepted",
}
WRITTEN = ("strangers", "rewrites", "cards")  # the game's own check is the measure of these
PLAYER = "Elsa"


class Case(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    kind: str = ""
    who: str = ""  # one of the cast, truffle or slumbrock
    says: str = ""
    expect: str = ""  # a pattern that a good reply has
    forbid: str = ""  # and one that it has not
    clue: bool = False
    told: str = ""
    noted: str = ""
    summary: str = ""
    keepsake: str = ""
    room: str = ""
    weather: str = ""
    part_of_day: str = ""
    places: tuple[tuple[str, str, tuple[str, ...], int], ...] = ()


def load_cases(kinds: Collection[str] = KINDS) -> list[Case]:
    """One speaker's cases come together, so that a local server reads that part only once."""
    cases = [case for kind in KINDS if kind in kinds for case in _of_kind(kind)]
    return sorted(cases, key=lambda case: (case.kind in WRITTEN, case.who))


@cache
def _of_kind(kind: str) -> list[Case]:
    listed = read_model(FOLDER / f"{kind}.yaml", RootModel[list[Case]]).root
    return [case.model_copy(update={"id": f"{kind}/{case.id}", "kind": kind}) for case in listed]
