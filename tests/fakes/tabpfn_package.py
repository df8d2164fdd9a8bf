"""A stand-in for the `tabpfn` package, with its signatures. It notes each call, and has no weights."""

import json

SOURCE = """
import json, os, pathlib, time

class TabPFNRegressor:
    @classmethod
    def create_default_for_version(cls, version, **overrides):
        print("loading")
        made = cls()
        made.seen = {"version": version, "telemetry_off": os.environ.get("TABPFN_DISABLE_TELEMETRY")}
        return made

    def fit(self, X, y):
        self.seen |= {"X": X, "y": y, "pid": os.getpid()}
        return self

    def predict(self, X, *, output_type="mean", quantiles=None):
        self.seen |= {"asked": X, "output_type": output_type, "quantiles": quantiles}
        pathlib.Path(__file__).with_name("seen.json").write_text(json.dumps(self.seen))
        return [[ANSWER]]
"""


def install(folder, monkeypatch, answer="4321.0"):
    """`answer` is a Python expression. Gives a function that tells what the last call saw."""
    package = folder / "tabpfn"
    package.mkdir()
    (package / "__init__.py").write_text(SOURCE.replace("ANSWER", answer))
    (package / "constants.py").write_text("class ModelVersion:\n    V2 = 'v2'\n")
    monkeypatch.setenv("PYTHONPATH", str(folder))
    return lambda: json.loads((package / "seen.json").read_text())
