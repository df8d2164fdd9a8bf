"""One room, told again for tonight's weather. The authored description stands until one is accepted."""

from dataclasses import dataclass

from npcs.llm.calls import Call, Message, Priority, Unusable
from npcs.llm.gateway import Gateway
from npcs.llm.stream import Stream
from npcs.tasks import prose
from npcs.tasks.rewrite_check import check
from story.prompts import render
from story.schema import Room, Story

__all__ = ["MOODS", "Draft", "check", "rewrite"]

MOODS = (
    "hard frost",
    "a low moon",
    "thin rain",
    "a rising wind",
    "the first snow",
    "thick fog",
    "a dead calm",
    "far thunder",
)
TOKENS = 160


@dataclass(frozen=True)
class Draft:
    text: str
    fault: str | None


async def rewrite(gateway: Gateway, story: Story, room: Room, weather: str) -> Draft:
    """Raises ModelFailure only if the model gave no answer, so that the room may be tried again."""
    try:
        text, whole = await gateway.stream(_call(story, room, weather), _read)
    except Unusable as failure:
        return Draft("", failure.cause)
    return Draft(text, check(story, room, text) if whole else "the model's text was cut off")


def _call(story: Story, room: Room, weather: str) -> Call:
    system = Message("system", f"{story.setting.lore}\n\n{render('rewrite_rules')}")
    asked = Message("user", render("rewrite", room=room, weather=weather))
    return Call((system, asked), Priority.REWRITE, tokens=TOKENS)


async def _read(stream: Stream) -> tuple[str, bool]:
    return prose.tidy("".join([text async for text in stream])), stream.whole
