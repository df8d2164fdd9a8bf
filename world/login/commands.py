from contextlib import suppress

import evennia
from django.contrib.auth.hashers import make_password

from world.base import saving
from world.base.character import Character
from world.base.command import Refusal, command
from world.base.delivery import inform
from world.login import service, tickets
from world.login.door import choose_password
from world.login.guard import guard
from world.login.waiting import ask, wait_for, wait_on


@command("quit", "logout")
def leave(player: Character, _typed: str) -> None:
    """Leave the game. Your place and your things are kept."""
    with suppress(saving.Unsaved):  # a full disk must not keep anyone on
        tickets.revoke(player)
    inform([player], "Char.Goodbye", {"reason": "quit"})
    evennia.SESSION_HANDLER.disconnect(player.session, "You climb up out of the fog. The lamp will be here.")


@command("password")
def password(player: Character, _typed: str) -> None:
    """Change your password. You are asked for the old one and the new, and neither is shown."""
    session, account = player.session, player.account

    def check(old: str) -> None:
        wait_on(session, guard.check_password(account, old, session.address), choose)

    def choose(is_right: bool) -> None:
        if not is_right:
            raise Refusal("That is not your password. Nothing is changed.")
        choose_password(session, player.key, lambda new: wait_for(session, lambda: make_password(new), keep))

    def keep(hashed: str) -> None:
        service.set_password(account, hashed)
        tickets.issue(player)
        player.tell("Your password is changed.")

    ask(session, "Your present password:", check, hidden=True)


COMMANDS = (password, leave)
