"""Commits, for the garden."""

from pathlib import Path
from typing import Annotated

import typer

from tools.cli.apps import console, send_app
from tools.cli.flags import Token, Url

Repo = Annotated[Path, typer.Argument(help="A git repository, or a folder in one.")]
Days = Annotated[int | None, typer.Option(min=1, max=36500, help="Only so many days back.")]
Install = Annotated[bool, typer.Option("--install-hook", help="Also send after each commit from now on.")]
Remove = Annotated[bool, typer.Option("--remove-hook", "--uninstall-hook", help="Stop that.")]


@send_app.command("commits")
def send_commits(
    repo: Repo = Path(),
    url: Url = "http://127.0.0.1:4001",
    token: Token = "",
    days: Days = None,
    install: Install = False,
    remove: Remove = False,
) -> None:
    """Grow your garden: send only the hashes and dates of the commits by git's user.email."""
    from tools import commits

    if install and remove:
        raise typer.BadParameter("Give --install-hook or --remove-hook, not both.")
    if remove:
        commits.remove_hook(repo, console)
    else:
        (commits.install_hook if install else commits.send)(repo, url, token, days, console)
