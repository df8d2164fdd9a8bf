from collections.abc import Sequence
from datetime import date

from world.models import Player
from world.slumbrock.controller import SHIPPED
from world.slumbrock.predictor import Predictor, Worn

DEFAULT, TABPFN, FALLBACK = "default", "tabpfn", "fallback"


def is_wanted() -> bool:
    return False


def predictor_for(record: Player, worn: Sequence[Worn], day: date) -> tuple[str, Predictor]:
    return DEFAULT, SHIPPED.predictor


def ask(record: Player, worn: Sequence[Worn], day: date) -> None:
    pass


def tick() -> None:
    pass
