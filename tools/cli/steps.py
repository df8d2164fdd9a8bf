"""Step files."""

from pathlib import Path

from tools.cli.apps import console, send_app, steps_app
from tools.cli.flags import DayFirst, Json, Token, Url, Zone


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
