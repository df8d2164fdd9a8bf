"""Step files and logs of lifts."""

from pathlib import Path
from typing import Annotated

import typer

from tools.cli.apps import app, console, send_app, steps_app
from tools.cli.flags import DayFirst, Json, Token, Url, Zone

Unit = Annotated[str | None, typer.Option(metavar="kg|lb", help="For a log that gives no unit.")]
lifts_app = typer.Typer(no_args_is_help=True, help="Logs of lifts from Hevy and Strong.")
app.add_typer(lifts_app, name="lifts")


@steps_app.command("read")
def read_steps(file: Path, timezone: Zone = None, day_first: DayFirst = None, as_json: Json = False) -> None:
    """Show the days in a step file or a vendor's zip, by this machine's time zone. Needs no server."""
    from tools import steps

    steps.show(file, timezone, day_first, as_json, console)


@send_app.command("steps")
def send_steps(
    file: Path,
    url: Url = "http://127.0.0.1:4001",
    token: Token = "",
    timezone: Zone = None,
    day_first: DayFirst = None,
) -> None:
    """Read a step file here, by your time zone in the game, and send only its dates and counts."""
    from tools import steps

    steps.send(file, url, token, timezone, day_first, console)


@lifts_app.command("read")
def read_lifts(file: Path, unit: Unit = None, day_first: DayFirst = None, as_json: Json = False) -> None:
    """Show what a Hevy or Strong export holds. Needs no server."""
    from tools import lifts

    lifts.show(file, unit, day_first, as_json, console)


@send_app.command("lifts")
def send_lifts(
    file: Path,
    url: Url = "http://127.0.0.1:4001",
    token: Token = "",
    unit: Unit = None,
    day_first: DayFirst = None,
) -> None:
    """Read a Hevy or Strong export here, and send only each day's top sets."""
    from tools import lifts

    lifts.send(file, url, token, unit, day_first, console)
