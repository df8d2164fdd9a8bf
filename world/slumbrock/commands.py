from world.base.character import Character
from world.base.command import Command
from world.base.text import Draft


def goal_lines(player: Character) -> list[Draft]:
    return []


COMMANDS: tuple[Command, ...] = ()
