"""The game as an application of its own, away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.e2e.hollow import ROOT, Hollow, environment, write_config

OFFLINE = ["--quiet", "--no-index", "--find-links", str(ROOT / ".cache" / "wheels")]


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


def files_under(folder):
    return {
        path: path.stat().st_mtime_ns
        for path in folder.rglob("*")
        if "__pycache__" not in path.parts and path.is_file()
    }


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it stands, committed."""
    copy = tmp_path_factory.mktemp("repository")
    listed = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], cwd=ROOT, text=True)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        run(*git, *step, cwd=copy)
    return copy


@pytest.mark.timeout(600)
@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.full)])
def test_it_serves_and_writes_only_to_its_data_folder(repository, tmp_path, source):
    outside, data = tmp_path / "outside", tmp_path / "data"
    venv, home = outside / "venv", outside / "home"
    home.mkdir(parents=True)
    env = environment(HOME=str(home), TMPDIR=str(home), PIP_CONFIG_FILE=os.devnull, PYTHONPATH="")
    env = {name: value for name, value in env.items() if not name.startswith("XDG_")}
    wanted = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(
            sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist", cwd=repository
        )
        (wanted,) = (tmp_path / "dist").glob("*.whl")
    run(sys.executable, "-m", "venv", venv)
    run(venv / "bin" / "pip", "install", "--no-compile", *OFFLINE, wanted, env=env)
    write_config(data)
    before = files_under(outside)
    with Hollow(data, command=[str(venv / "bin" / "hollow")], env=env, cwd=home) as hollow:
        hollow.telnet().sign_up("Anna").do("ask lars about the graves", "only spade")
        hollow.web().sign_up("Bo")
        assert str(venv) in hollow.child("server").environ()["PYTHONPATH"]
    assert files_under(outside) == before
    assert list(venv.glob("lib/*/site-packages/tools/llm_config.yaml"))
