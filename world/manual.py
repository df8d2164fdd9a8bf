"""Every command there is, and `help`, which is made from their docstrings."""

from functools import cache

from world import hosting
from world.access import commands as access
from world.base import carrying, journal, looking, sampling, walking
from world.base.character import Character
from world.base.command import Command, choose, command
from world.base.rules import direction_of
from world.base.text import Draft, Span, hinted
from world.fight import commands as fight
from world.garden import commands as garden
from world.login import commands as account
from world.moderation import commands as moderation
from world.night import commands as night
from world.privacy import commands as privacy
from world.quests import commands as quests
from world.shelter import commands as shelter
from world.slumbrock import commands as slumbrock
from world.slumbrock import goal_commands as goals
from world.slumbrock.lifts import commands as lifts
from world.steps import commands as steps
from world.talk import afar, remembering
from world.talk import commands as speech
from world.truffle import commands as truffle
from world.walks import commands as walks


@command("help", "h", "?", "commands")
def show_help(player: Character, typed: str) -> None:
    """List the commands, or explain one.

    `help`, or `help say`.
    """
    commands = commands_for(player)
    if not typed:
        player.tell(*_index(commands), kind="help")
        return
    named = [(one, one.names) for one in dict.fromkeys(commands.values())]
    known = walking.go if direction_of(typed) else commands.get(typed.split()[0].lower())
    player.tell(
        *_page(known or choose(typed, named, "There is no help on {}.", "`help` lists it all.")), kind="help"
    )


CHAPTERS: dict[str, tuple[Command, ...]] = {
    "Looking and walking": (*looking.COMMANDS, *walking.COMMANDS),
    "Things": carrying.COMMANDS,
    "Talk": speech.COMMANDS,
    "The night": (*journal.COMMANDS, *night.COMMANDS, *quests.COMMANDS),
    "Fights": fight.COMMANDS,
    "Out of doors": (*steps.COMMANDS, *shelter.COMMANDS, *truffle.COMMANDS, *sampling.COMMANDS),
    "Slumbrock": (*goals.COMMANDS, *slumbrock.COMMANDS, *lifts.COMMANDS),
    "The garden and the watch": (*garden.COMMANDS, *walks.COMMANDS),
    "Other players": (*afar.COMMANDS, *moderation.COMMANDS),
    "Yourself": (show_help, *remembering.COMMANDS, *privacy.COMMANDS, *account.COMMANDS),
    "Seeing and hearing": access.COMMANDS,
    "Hosting": hosting.COMMANDS,
}


def commands_for(player: Character) -> dict[str, Command]:
    return _by_name(player.is_operator)


@cache
def _by_name(is_operator: bool) -> dict[str, Command]:
    allowed = [
        one for chapter in CHAPTERS.values() for one in chapter if is_operator or not one.for_operators
    ]
    return {name: one for one in allowed for name in one.names}


def _index(commands: dict[str, Command]) -> list[Draft]:
    lines: list[Draft] = []
    for title, chapter in CHAPTERS.items():
        if allowed := [one for one in chapter if one.name in commands]:
            lines += [Span("aside", title), *map(_entry, allowed)]
    return [*lines, hinted("For more on any one, type `help NAME`.")]


def _entry(one: Command) -> Draft:
    name = Span("thing", one.name, f"help {one.name}")
    return ["  ", name, " " * (14 - len(one.name)), *hinted(one.help.splitlines()[0])]


def _page(one: Command) -> list[Draft]:
    paragraphs = [hinted(" ".join(paragraph.split())) for paragraph in one.help.split("\n\n")]
    also = [f"Also: {', '.join(one.names[1:])}"] if one.names[1:] else []
    return [Span("title", one.name), *paragraphs, *also]
