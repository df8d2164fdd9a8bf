"""Plays a short real game and keeps its backup, for every later version to open.

    python -m tests.saves.make [CHECKOUT]

Run it after adding a migration, with lines in `PLAYED` that fill the new tables, and never remake an older
game. CHECKOUT is the code to play on, if it is not this.
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.e2e.hollow import ROOT, Hollow, environment, run_hollow, sql, write_config
from tests.fakes.model_server import ModelServer, Refuse, Say
from tests.fakes.weather_server import WeatherServer

SAVES = Path(__file__).parent
# Who types what, and a pattern that its answer must show.
PLAYED = [
    ("Anna", "steps 6000", "stands at 6,000"),
    ("Anna", "steps yesterday 4100", "stands at 4,100"),
    ("Anna", "adopt truffle", "Truffle is yours"),
    ("Anna", "truffle my sister is called Maja", r"left\.\)"),
    ("Anna", "truffle I am going out", "Stay away"),
    ("Åsa", "get lantern", "You take"),
    ("Åsa", "give lantern to Anna", "You give"),
    ("Åsa", "ask lars about the graves", "The sand is warm"),
    ("Åsa", "home 44.96, -93.07", "(?i)home"),
    ("Åsa", "rest day", "(?i)rest"),
    ("Åsa", "goto garden", "^Exits:"),
    ("Åsa", "get scythe", "You take"),
    ("Åsa", "wield scythe", "scythe"),
    ("Åsa", "goto shed", "^Exits:"),
    ("Åsa", "get horse", "You take"),
    ("Åsa", "goto brita", "^Exits:"),
    ("Åsa", "give horse to brita", "Lars buried"),
]
# What each must still be shown, however many years later.
KEPT = [
    ("Anna", "inventory", "tin lantern"),
    ("Åsa", "inventory", "scythe"),
    ("Åsa", "memories lars", "graves"),
]


def mind(request):
    """Talks, and leaves whatever needs a schema to the authored fallback."""
    return Refuse(400, "no") if request.body.get("format") else Say("The sand is warm.")


def play(hollow):
    with hollow.walker("Anna") as (anna, api), hollow.walker("Åsa") as (asa, _):
        players = {"Anna": anna, "Åsa": asa}
        api.post("/api/steps", json={"steps": 5200, "source": "phone"}).raise_for_status()
        for name, line, shown in (*PLAYED, *KEPT):
            players[name].do(line, shown)
        return {"authorization": api.headers["authorization"], "kept": KEPT}


def make(data, checkout):
    with ModelServer(mind) as model, WeatherServer() as weather:
        write_config(data, model.backend("ollama", quiet_seconds=0))
        with Hollow(data, env=environment(PYTHONPATH=str(checkout), **weather.variables)) as hollow:
            notes = play(hollow)
    write_config(data)
    [(version,)] = sql(data, "SELECT max(name) FROM django_migrations WHERE app = 'world'")
    print(run_hollow("backup", SAVES / f"{version}.zip", "--data", data)[1], end="")
    (SAVES / f"{version}.json").write_text(json.dumps(notes, ensure_ascii=False, indent=1) + "\n")
    tables = [name for (name,) in sql(data, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    empty = [name for name in tables if name.startswith("world_") and not sql(data, f"SELECT 1 FROM {name}")]
    print("Tables that it leaves empty:", ", ".join(empty))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        make(Path(folder), Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT)
