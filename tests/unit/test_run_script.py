"""`./run` in a scratch checkout, with a shell script for Python."""

import shutil
import subprocess
from pathlib import Path

import pytest

PYTHON = """#!/bin/sh
case "$1 $2" in
"-c "*ensurepip*) [ -z "$NO_VENV" ] ;;
"-c "*) [ -z "$TOO_OLD" ] ;;
"-m venv") mkdir -p "$4/bin"; cp "$0" "$4/bin/python"; echo "#!$4/bin/python" >"$4/bin/pip" ;;
"-m pip") echo "pip $*"; [ -z "$PIP_FAILS" ] ;;
*) echo "$PWD|$HOLLOW_DATA|$*" ;;
esac
"""


@pytest.fixture
def checkout(tmp_path):
    checkout = tmp_path / "a checkout"
    python = tmp_path / ".pyenv/versions/3.12.1/bin/python3"
    for folder in (checkout, python.parent, tmp_path / "bin"):
        folder.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "run", checkout)
    (checkout / "requirements.txt").write_text("rich==15.0.0\n")
    python.write_text(PYTHON)
    python.chmod(0o755)
    for tool in ("bash", "cat", "cmp", "cp", "dirname", "grep", "ln", "mkdir", "readlink", "rm", "sleep"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    return checkout


def run(checkout, *args, **env):
    home = checkout.parent
    env |= {"PATH": str(home / "bin"), "HOME": str(home)}
    return subprocess.run([checkout / "run", *args], cwd=home, env=env, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("args", "meant"),
    [([], "serve"), (["--yes"], "serve --yes"), (["--help"], "--help"), (["story", "check"], "story check")],
)
def test_arguments_reach_hollow_in_the_callers_folder(checkout, args, meant):
    assert run(checkout, *args).stdout == f"{checkout.parent}|{checkout}/data|-P -m tools {meant}\n"


def test_installs_only_after_a_change_or_a_failure(checkout):
    assert run(checkout, PIP_FAILS="1").returncode == 1
    assert "--force-reinstall" in run(checkout).stderr
    assert run(checkout).stderr == ""
    (checkout / "requirements.txt").write_text("rich==15.0.1\n")
    assert "pip install" in run(checkout).stderr


def test_a_dead_runs_lock_is_taken_over(checkout):
    with subprocess.Popen(["true"]) as dead:
        (checkout / ".cache").mkdir()
        (checkout / ".cache/run.lock").symlink_to(str(dead.pid))
    assert run(checkout).returncode == 0


@pytest.mark.parametrize(("lack", "advice"), [("TOO_OLD", "Python 3.12"), ("NO_VENV", "python3-venv")])
def test_an_unfit_python_gets_one_line(checkout, lack, advice):
    result = run(checkout, **{lack: "1"})
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert advice in result.stderr
