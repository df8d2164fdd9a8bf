"""How a player's Truffle stands at this moment, with their shelter and their week."""

from dataclasses import dataclass
from datetime import date, timedelta

from story.truffle import Mood
from world.base import days
from world.models import Player
from world.models.truffle import Truffle
from world.shelter import service as shelter
from world.steps import service as steps
from world.truffle import rules, service


@dataclass(frozen=True)
class State:
    truffle: Truffle
    life: rules.Life
    mood: Mood
    sheltered: str | None  # the cause
    today: date
    steps_today: int


def state_of(record: Player) -> State | None:
    books = service.books_of(record)
    if books is None:
        return None
    today, cause = days.today(record), shelter.cause(record)
    counts = steps.history(record, today - timedelta(days=7), today)
    mood = rules.mood(books.life, bool(cause), rules.beat_the_week(counts, today))
    return State(books.truffle, books.life, mood, cause, today, counts.get(today, 0))
