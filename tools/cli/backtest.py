"""The daily goal's controllers, against recorded days."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from tools.cli.apps import app, console
from tools.cli.flags import DayFirst, Json

DATE = ["%Y-%m-%d"]
Start = Annotated[
    datetime | None, typer.Option(formats=DATE, help="Of the final window; else its last 14 days.")
]
End = Annotated[datetime | None, typer.Option(formats=DATE, help="Of the final window; else the data's end.")]
Choose = Annotated[
    bool, typer.Option("--choose", help="Rank candidates on the fortnight before that window.")
]


@app.command()
def backtest(
    files: Annotated[list[Path], typer.Argument(help="Tables of id, date and steps, such as Fitabase's.")],
    as_json: Json = False,
    plot: Annotated[Path | None, typer.Option(help="Draw the result, as a PNG.")] = None,
    start: Start = None,
    end: End = None,
    choose: Choose = False,
    tabpfn: Annotated[bool, typer.Option("--tabpfn", help="Also cap by TabPFN v2, which is slow.")] = False,
    day_first: DayFirst = None,
) -> None:
    """Play the daily goal and its baselines against people's recorded steps. Needs no server."""
    from tools.backtest import running

    if choose and (plot or tabpfn):
        raise typer.BadParameter("--choose goes with neither --plot nor --tabpfn.")
    people = running.read(files, day_first)
    for reason, many in people.skipped.items():
        typer.echo(f"Rows skipped: {many:,} ({reason}).", err=True)
    first, last = (moment.date() if moment else None for moment in (start, end))
    window = running.window_of(people.days, first, last, is_final=not choose)
    if choose:
        lines = running.choice(people.days, window, as_json)
    else:
        lines = running.final(people.days, window, as_json, plot, tabpfn)
    for line in lines:
        console.print(line)
