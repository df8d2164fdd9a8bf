"""The operators' console."""

from typing import Annotated

import typer

from server.datafolder import DataFolder
from tools.cli.apps import app, console
from tools.cli.flags import Data, Json


@app.command("console")
def open_console(
    words: Annotated[list[str] | None, typer.Argument(help="One power to use, such as who or help.")] = None,
    data: Data = None,
    url: Annotated[str | None, typer.Option(help="The web address of a game on another machine.")] = None,
    name: Annotated[str | None, typer.Option(envvar="HOLLOW_OPERATOR", help="Your name, with --url.")] = None,
    as_json: Json = False,
) -> None:
    """Watch and moderate a running game. With --url, the password is asked, or is HOLLOW_PASSWORD."""
    from tools.console import run

    run(DataFolder.find(data), url, name, " ".join(words or ()), as_json, console)
