"""The owner's commands."""

from story.files import BadFile
from world.base.character import Character
from world.base.command import Refusal, command
from world.base.stage import stage


@command("reload", for_operators=True)
def reload(player: Character, _typed: str) -> None:
    """Restart the game with nobody disconnected, reading the story afresh."""
    try:
        stage.host.read_story()
    except BadFile as fault:
        raise Refusal(f"Nothing was reloaded. {fault}") from None
    player.tell("Reloading.")
    stage.host.reload()


@command("shutdown", for_operators=True)
def shutdown(player: Character, _typed: str) -> None:
    """Stop the game, as Ctrl-C would."""
    player.tell("Shutting down.")
    stage.host.shut_down()


COMMANDS = (reload, shutdown)
