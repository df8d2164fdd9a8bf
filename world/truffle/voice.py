"""How Truffle is heard, which is by its keeper alone."""

from collections import deque
from collections.abc import Sequence

from npcs.speech.beats import Beat, beats_of
from world.base.character import Character
from world.base.stage import stage
from world.base.text import Span
from world.talk.rules import freshest
from world.truffle.wording import LABEL, NAME

HEARD_LINES = 60


def perform(player: Character, beat: Beat, half_awake: bool = False) -> None:
    mark = [Span("aside", " (half-awake)")] if half_awake else []
    words = f" {beat.text}" if beat.kind == "emote" else f' says, "{beat.text}"'
    player.tell([LABEL, *mark, words], kind="whisper" if beat.kind == "say" else "emote", talker=NAME)


def recite(player: Character, lines: Sequence[str]) -> None:
    for beat in beats_of(fresh(player, lines)):
        perform(player, beat)


def fresh(player: Character, lines: Sequence[str]) -> str:
    heard = player.ndb.truffle_lines = player.ndb.truffle_lines or deque(maxlen=HEARD_LINES)
    heard.append(freshest(lines, heard, stage.dice))
    return heard[-1]
