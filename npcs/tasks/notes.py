"""What a character makes of an exchange afterwards, and of many notes when they must be shortened."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from npcs.llm.calls import Call, ModelFailure, Priority
from npcs.llm.gateway import Gateway
from npcs.tasks import prose
from npcs.tasks.cue import Exchange
from npcs.tasks.grounding import denies, is_grounded
from npcs.tasks.reply_prompt import NAME_TOKENS, PART_TOKENS, Prompt
from npcs.tasks.wording import inert, leading
from story.prompts import render
from story.schema import Person

ACTIONS = ("give", "follow", "flee", "refuse")
REGARD: dict[str, Literal[-1, 0, 1]] = {"rude": -1, "plain": 0, "kind": 1}
FACT_WORDS, SUMMARY_WORDS = 20, 40
NOTES_TOKENS = 400
TOKENS = 80
TEMPERATURE = 0.2
OF_ONESELF = re.compile(r"\b(?:i|my|me|mine|we|our)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Notes:
    fact: str | None = None
    regard: Literal[-1, 0, 1] = 0
    action: str | None = None


class Noted(BaseModel):
    fact: str | None
    manner: Literal["plain", "kind", "rude"]
    action: str | None


async def take_notes(
    gateway: Gateway,
    lore: str,
    person: Person,
    speaker: str,
    words: str,
    answer: str,
    actions: tuple[str, ...],
    history: Sequence[Exchange] = (),
    memory: Sequence[str] = (),
) -> Notes:
    """Given the `history` and `memory` of the reply's Cue, the prompt only appends to the reply's."""
    offered = tuple(action for action in ACTIONS if action in actions)
    question = render("notes", speaker=inert(speaker, NAME_TOKENS), actions=offered)
    try:
        talk = (*history, Exchange(speaker, words, answer))
        messages = Prompt(gateway.ready(), lore, person).aside(question, talk, memory)
        call = Call(messages, Priority.MEMORY, tokens=TOKENS, temperature=TEMPERATURE)
        noted = await gateway.structured(call, _form(offered))
    except ModelFailure:
        return Notes()
    action = noted.action if noted.action in offered else None
    return Notes(_fact(noted.fact or "", speaker, words), REGARD[noted.manner], action)


async def summarise(
    gateway: Gateway, lore: str, person: Person, speaker: str, summary: str, notes: tuple[str, ...]
) -> str | None:
    known = leading((inert(note, PART_TOKENS) for note in (summary, *notes) if note), NOTES_TOKENS)
    question = render("summary", speaker=inert(speaker, NAME_TOKENS), notes=known)
    try:
        messages = Prompt(gateway.ready(), lore, person).aside(question, (), ())
        text = await gateway.text(Call(messages, Priority.MEMORY, tokens=TOKENS, temperature=TEMPERATURE))
    except ModelFailure:
        return None
    return _summary(prose.tidy(text), " ".join(known), f"{speaker} {person.name}")


def _form(offered: tuple[str, ...]) -> type[Noted]:
    """The enum steers the model. It does not validate, so that a wrong action does not cost the fact."""
    action: Any = (str | None, Field(json_schema_extra={"enum": ["none", *offered]}))
    return create_model("Noted", __base__=Noted, action=action)


def _fact(fact: str, speaker: str, said: str) -> str | None:
    fact = f"{prose.tidy(fact).removesuffix('.')}."
    if not fact.startswith(speaker) or OF_ONESELF.search(fact) or len(fact.split()) > FACT_WORDS:
        return None
    claims = [s for s in prose.sentences(said) if OF_ONESELF.search(s) and not s.endswith("?")]
    grounded = any(is_grounded(fact, claim, speaker) and denies(fact) == denies(claim) for claim in claims)
    return fact if grounded and not prose.fault_of(fact) else None


def _summary(text: str, source: str, names: str) -> str | None:
    fits = len(text.split()) <= SUMMARY_WORDS and (denies(source) or not denies(text))
    return text if fits and is_grounded(text, source, names) and not prose.fault_of(text) else None
