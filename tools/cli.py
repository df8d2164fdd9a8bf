"""The command line. Each command imports what it needs, so that `hollow --help` is instant."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from server.datafolder import DataFolder
from server.holding import CannotStart
from story.files import BadFile
from tools.model.faults import SetupFault

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
model_app = typer.Typer(no_args_is_help=True, help="The model that plays the dead.")
story_app = typer.Typer(no_args_is_help=True, help="The rooms, items and cast.")
steps_app = typer.Typer(no_args_is_help=True, help="Step files from phones and trackers.")
send_app = typer.Typer(no_args_is_help=True, help="Post to a server with a player's token.")
bench_app = typer.Typer(no_args_is_help=True, help="Benchmarks.")
app.add_typer(model_app, name="model")
app.add_typer(story_app, name="story")
app.add_typer(steps_app, name="steps")
app.add_typer(send_app, name="send")
app.add_typer(bench_app, name="bench")
console = Console(soft_wrap=True, markup=False, highlight=False, emoji=False)

Data = Annotated[Path | None, typer.Option(envvar="HOLLOW_DATA", help="The folder of the saved game.")]
Config = Annotated[Path | None, typer.Option(envvar="HOLLOW_LLM_CONFIG", help="An llm_config.yaml.")]
Host = Annotated[str, typer.Option(envvar="HOLLOW_HOST", help="0.0.0.0 lets other machines in.")]
TelnetPort = Annotated[int, typer.Option(envvar="HOLLOW_TELNET_PORT", min=0, max=65535, help="0: any.")]
WebPort = Annotated[int, typer.Option(envvar=["HOLLOW_WEB_PORT", "PORT"], min=0, max=65535, help="0: any.")]
TlsPort = Annotated[
    int | None, typer.Option(envvar="HOLLOW_TLS_PORT", min=0, max=65535, help="Telnet over TLS.")
]
TlsCert = Annotated[Path | None, typer.Option(envvar="HOLLOW_TLS_CERT", help="PEM; self-signed if none.")]
TlsKey = Annotated[Path | None, typer.Option(envvar="HOLLOW_TLS_KEY", help="The certificate's key.")]
Yes = Annotated[bool, typer.Option("--yes", envvar="HOLLOW_YES", help="Download the model without asking.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Url = Annotated[str, typer.Option(envvar="HOLLOW_URL", help="The game's web address.")]
Token = Annotated[str, typer.Option(envvar="HOLLOW_TOKEN", help="What `token` prints in the game.")]
Zone = Annotated[str | None, typer.Option(help="Such as America/Chicago; places UTC stamps in days.")]
DayFirst = Annotated[bool | None, typer.Option("--day-first/--month-first", help="How to read 01/02/2026.")]


@app.callback()
def hollow() -> None:
    """Swede Hollow: All Hallows' Eve, 1870."""


@app.command()
def serve(
    data: Data = None,
    host: Host = "127.0.0.1",
    telnet_port: TelnetPort = 4000,
    web_port: WebPort = 4001,
    llm_config: Config = None,
    yes: Yes = False,
    tls_port: TlsPort = None,
    tls_cert: TlsCert = None,
    tls_key: TlsKey = None,
) -> None:
    """Run the game until Ctrl-C."""
    from tools import serving

    serving.serve(
        DataFolder.find(data),
        host,
        telnet_port,
        web_port,
        llm_config,
        yes,
        console,
        tls_port,
        tls_cert,
        tls_key,
    )


@app.command()
def paint(
    only: Annotated[list[str] | None, typer.Argument(help="Slugs of rooms or cast; all if none.")] = None,
    again: Annotated[bool, typer.Option("--again", help="Paint afresh what is already painted.")] = False,
    sheet: Annotated[Path | None, typer.Option(help="Also write a contact sheet to this file.")] = None,
    data: Data = None,
    llm_config: Config = None,
) -> None:
    """Paint the rooms and the cast with the image backend, or draw them if there is none."""
    from server.options import read_options
    from story.loader import load_story
    from tools.model.choice import find_config
    from tools.painting import paint_all

    folder, story = DataFolder.find(data), load_story(read_options(os.environ).story)
    paint_all(folder, find_config(folder, llm_config), story, console, only or [], again, sheet)


@model_app.command()
def setup(
    small: Annotated[bool, typer.Option("--small", help="The small stand-in instead of Gemma.")] = False,
    data: Data = None,
    llm_config: Config = None,
) -> None:
    """Get Ollama and Gemma. A later `serve` on the same data folder uses them."""
    from tools.model.choice import find_config
    from tools.model.setup import set_up

    folder = DataFolder.find(data)
    set_up(folder, find_config(folder, llm_config), small, console)


@story_app.command()
def check(folder: Annotated[Path | None, typer.Argument(envvar="HOLLOW_STORY")] = None) -> None:
    """Check a story folder, or the story that comes with the game."""
    from story.loader import load_story

    story = load_story(folder)
    counts = f"{len(story.rooms)} rooms, {len(story.items)} items, {len(story.cast)} in the cast"
    console.print(f"The story is sound: {counts}.")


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


@bench_app.command("import")
def bench_import(
    gigabytes: Annotated[float, typer.Option(min=0.001, max=7.9, help="The larger export's size.")] = 1,
    as_json: Json = False,
) -> None:
    """Measure the memory and time of reading an Apple export, at a quarter size and at full size."""
    from tools.bench_import import bench

    bench(gigabytes, as_json, console)


def main() -> None:
    try:
        app(prog_name="hollow")
    except (BadFile, CannotStart, SetupFault) as fault:
        sys.exit(str(fault))
