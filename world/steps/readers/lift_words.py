"""What Hevy and Strong call their columns, units and kinds of set."""

import re
from typing import NamedTuple

from world.steps.readers import words
from world.steps.readers.headers import column_names

KG, LB = "kg", "lb"
HEAVIEST = {KG: 1000, LB: 2200}
MOST_REPS = 1000

_UNITS = {KG: r"kgs?|kilos?|kilogram(me)?s?|кг", LB: r"lbs?|pounds?|libras?"}
_ASSISTED = re.compile(
    r"\b(ass?ist|unterstutz|geassisteerd|с поддержкои)|^(?=.*\bband\b).*\b(pull ?up|chin ?up|dip)"
)
_COLUMNS = {
    "date": words.DATES | {"starttime"},
    "exercise": words.names("exercise title, exercise name, exercise, Name der Übung, Übung, övning"),
    "reps": words.names("reps, repetitions, Wiederh, Wiederholungen, repeticiones, repetitioner"),
    "weight": words.names("weight, weight kg, weight lbs, weight lb, Gewicht, peso, poids, vikt"),
    "unit": words.names("weight unit, unit, Gewichtseinheit"),
    "kind": words.names("set type, set order, Reihenfolge festlegen"),
}
WARM_UPS = words.names("w, warmup")
NOT_SETS = words.names("rest timer, note, Ruhezeit, Notiz")


class Columns(NamedTuple):
    source: str
    width: int
    places: dict[str, int]
    unit: str | None  # as the weight's heading gives it

    def cell(self, row: list[str], name: str) -> str:
        place = self.places.get(name, len(row))
        return row[place][:200] if place < len(row) else ""


def find_columns(row: list[str]) -> Columns | None:
    headings = column_names(row)
    places = {
        column: next(place for place, heading in enumerate(headings) if heading in known)
        for column, known in _COLUMNS.items()
        if not known.isdisjoint(headings)
    }
    if not {"exercise", "reps"} <= places.keys():
        return None
    unit = unit_in(row[places["weight"]]) if "weight" in places else None
    return Columns("hevy" if "exercisetitle" in headings else "strong", len(row), places, unit)


def unit_in(text: str) -> str | None:
    found = re.findall(r"[^\W\d]+", words.fold(text))
    return next((unit for unit, form in _UNITS.items() for word in found if re.fullmatch(form, word)), None)


def signed(weight: float, exercise: str) -> float:
    """Help from a machine or a band is a negative load, so the greater weight is the harder set."""
    return -abs(weight) if weight and _ASSISTED.search(words.fold(exercise)) else weight
