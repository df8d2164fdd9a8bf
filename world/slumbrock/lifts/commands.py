from world.base.command import Command

COMMANDS: tuple[Command, ...] = ()
