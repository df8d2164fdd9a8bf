"""Someone is here tonight whom no one in the Hollow has ever seen. Who are they?"""

import random

from npcs.llm.calls import Call, Message, Priority, Unusable
from npcs.llm.gateway import Gateway
from npcs.tasks.life import Brief, Life, Stranger, stranger_of
from npcs.tasks.stranger_check import Sketch, faults
from npcs.tasks.stranger_parts import compose
from story.prompts import render

__all__ = ["Brief", "Stranger", "compose", "invent"]

TOKENS = 400
PRESENCES = (
    "stands a little apart, looking for something.",
    "waits here, with the look of one just arrived.",
    "looks about, as if for a face or a landmark.",
)


async def invent(gateway: Gateway, brief: Brief, dice: random.Random) -> Stranger:
    """Raises Unusable after two rejected drafts, and any other ModelFailure at once."""
    try:
        return await _attempt(gateway, brief, dice)
    except Unusable:
        return await _attempt(gateway, brief, dice)


async def _attempt(gateway: Gateway, brief: Brief, dice: random.Random) -> Stranger:
    question = render("stranger", keepsake=brief.keepsake.name)
    messages = (Message("system", brief.story.setting.lore), Message("user", question))
    sketch = await gateway.structured(Call(messages, Priority.STRANGER, tokens=TOKENS), Sketch)
    for fault in faults(sketch, brief, f"{brief.story.setting.lore} {question}"):
        raise Unusable(f"the model's Stranger was rejected: {fault}")
    return stranger_of(_life(sketch, dice), brief, "model")


def _life(sketch: Sketch, dice: random.Random) -> Life:
    told = sketch.model_dump(exclude={"speech"})
    return Life(**told, presence=dice.choice(PRESENCES), voice=f"You speak so: {sketch.speech}")
