"""The command and its groups."""

import typer
from rich.console import Console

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


@app.callback()
def hollow() -> None:
    """Swede Hollow: All Hallows' Eve, 1870."""
