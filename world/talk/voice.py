"""How one of the cast is heard."""

import evennia

from npcs.speech.beats import Beat, beats_of
from world.base.character import Character
from world.base.figure import Figure
from world.base.text import Part, hinted, passage


def perform(figure: Figure, beat: Beat, to: Character | None = None, whispered: bool = False) -> None:
    """`to` is named aloud when it is not plain who is meant. A whisper reaches nobody else."""
    if beat.kind == "emote":
        line: list[Part] = [figure.label, f" {beat.text}"]
    elif whispered:
        line = [figure.label, f' whispers, "{beat.text}"']
    else:
        line = [figure.label, *([" says to ", to.label] if to else [" says"]), f', "{beat.text}"']
    hearers = [to] if whispered and to else figure.location.players
    evennia.SESSION_HANDLER.show([hearer.line for hearer in hearers], passage(line, kind=beat.kind))


def recite(figure: Figure, line: str, to: Character | None = None) -> None:
    for beat in beats_of(line):
        perform(figure, beat, to)


def confide(figure: Figure, line: str, player: Character) -> None:
    """An authored line for one player alone, in which `backticks` mark what to type."""
    for beat in beats_of(line):
        words = [" ", beat.text] if beat.kind == "emote" else [' says, "', *hinted(beat.text), '"']
        player.tell([figure.label, *words], kind=beat.kind)
