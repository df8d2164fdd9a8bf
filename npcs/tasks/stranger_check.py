"""What a model must write of a Stranger, and why a draft is refused."""

import re
from collections.abc import Iterator

from pydantic import BaseModel, field_validator

from npcs.tasks import prose
from npcs.tasks.lexicon import listed, words
from npcs.tasks.life import Brief
from story.names import fold
from story.night import Pronoun

NAME = re.compile(r"[A-ZÅÄÖÉ][a-zà-ÿ]{2,14}(?: (?:Mc|O')?[A-ZÅÄÖÉ][a-zà-ÿ]{1,16}){1,2}")
TRADE = re.compile(r"[a-zà-ÿ'-]{3,20}(?: [a-zà-ÿ'-]{2,20}){0,2}")
SPOKEN = ("past", "death", "fear", "why")
FEWEST_WORDS, MOST_WORDS = 3, 50


class Sketch(BaseModel):
    pronoun: Pronoun
    name: str
    trade: str
    looks: str
    past: str
    death: str
    speech: str
    fear: str
    why: str

    @field_validator("name", "trade", "looks", "speech", *SPOKEN)
    @classmethod
    def _tidied(cls, text: str) -> str:
        return prose.tidy(text)

    @field_validator("trade")
    @classmethod
    def _bare(cls, trade: str) -> str:
        return re.sub(r"^(?:an?|the) |\.$", "", trade.lower())


def faults(sketch: Sketch, brief: Brief, prompt: str) -> Iterator[str]:
    yield from _name_faults(sketch.name, brief)
    if not TRADE.fullmatch(sketch.trade) or fold(sketch.trade) in brief.trades:
        yield "the trade is no trade, or a recent Stranger's"
    yield from filter(None, [prose.fault_of(f"{sketch.name}, {sketch.trade}.")])
    for field in ("looks", "speech", *SPOKEN):
        yield from (f"{fault} ({field})" for fault in _text_faults(field, getattr(sketch, field), prompt))


def _name_faults(name: str, brief: Brief) -> Iterator[str]:
    if not NAME.fullmatch(name):
        yield "the name is not a given name and a family name"
    elif brief.names & set(words(name)):
        yield "the name is someone else's"
    elif words(name)[0] in _everyday(brief):
        yield "the name is an everyday word"


def _everyday(brief: Brief) -> set[str]:
    lower_case = re.findall(r"\b[a-zåäö]+\b", brief.story.model_dump_json())
    return {*map(fold, lower_case), *listed("grammar", "air", "verbs", "qualities", "figures", "ways")}


def _text_faults(field: str, text: str, prompt: str) -> Iterator[str]:
    yield from filter(None, [prose.fault_of(text, prompt)])
    if not FEWEST_WORDS <= len(words(text)) <= MOST_WORDS:
        yield "the text is too short or too long"
    if (field in SPOKEN) != bool(re.search(r"\b(?:I|[Mm]y|me)\b", text)) and field != "speech":
        yield "the text is in the wrong person"
