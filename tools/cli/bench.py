"""Benchmarks of the game itself."""

from typing import Annotated

import typer

from tools.cli.apps import bench_app, console
from tools.cli.flags import Json


@bench_app.command("import")
def bench_import(
    gigabytes: Annotated[float, typer.Option(min=0.001, max=7.9, help="The larger export's size.")] = 1,
    as_json: Json = False,
) -> None:
    """Measure the memory and time of reading an Apple export, at a quarter size and at full size."""
    from tools.bench_import import bench

    bench(gigabytes, as_json, console)
