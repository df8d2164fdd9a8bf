"""`hollow send commits` on real repositories, against a server that only listens."""

import json
import threading
from datetime import datetime
from http.server import BaseHTTPRequestHandler

import pytest
from typer.testing import CliRunner

from tests.fakes.git_repo import GitRepo
from tests.fakes.loopback import Loopback
from tools import commits
from tools.cli import app

TOKEN = "hollow_made_up"


class Listener(BaseHTTPRequestHandler):
    def do_POST(self):
        game = self.server.fake
        game.posts.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        game.heard.set()
        game.gate.wait()
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"new": len(game.posts[-1]["commits"]), "xp": 10}).encode())

    def log_message(self, *_):
        """Posts are kept instead."""


@pytest.fixture
def game():
    with Loopback(Listener) as server:
        server.posts, server.gate, server.heard = [], threading.Event(), threading.Event()
        server.gate.set()
        yield server
        server.gate.set()


@pytest.fixture
def repo(tmp_path, monkeypatch):
    return GitRepo(tmp_path, monkeypatch)


@pytest.fixture
def send(game, repo):
    def run(*flags, folder=repo.path, url=game.url):
        ran = CliRunner().invoke(
            app, ["send", "commits", str(folder), "--url", url, "--token", TOKEN, *flags]
        )
        assert ran.exception is None or isinstance(ran.exception, SystemExit), ran.exception
        return ran.output if ran.exit_code == 0 else f"Failed: {ran.output}"

    return run


def test_only_hashes_and_dates_of_ones_own_commits_are_sent(repo, game, send, monkeypatch):
    own = [repo.commit(at=datetime.fromisoformat("2026-03-13T14:30:00+05:30"))]
    own.append(repo.commit(by="ANN+git@Example.org"))
    repo.commit(by="joann+git@example.org")
    for branch in ("merged", "unmerged"):
        repo.git("checkout", "-b", branch, "main")
        own.append(repo.commit())
    repo.git("checkout", "main")
    repo.git("merge", "--no-ff", "merged")
    repo.git("notes", "add", "-m", "a note is a commit too")
    monkeypatch.setattr(commits, "BATCH", 3)
    assert "Sent 4 commits, 4 new" in send()
    sent = [one for post in game.posts for one in post["commits"]]
    assert len(game.posts) == 2 and sorted(one["sha"] for one in sent) == sorted(own)
    assert {"sha": own[0], "authored_at": "2026-03-13T09:00:00Z"} in sent
    assert {tuple(one) for one in sent} == {("sha", "authored_at")}


def test_each_failure_names_its_cause(repo, game, send, tmp_path, monkeypatch):
    told = {"no folder": send(folder=tmp_path / "gone"), "not a git repository": send(folder=tmp_path)}
    told["no commits yet"] = send()
    repo.commit(by="other@example.org")
    told["is by ann+git@example.org"] = send()
    repo.commit()
    with Loopback(Listener) as stopped:
        pass
    told["No answer from"] = send("--install-hook", url=stopped.url)
    repo.git("config", "--unset", "user.email")
    told["no user.email"] = send()
    monkeypatch.setenv("PATH", str(tmp_path))
    told["not installed"] = send()
    assert [said for cause, said in told.items() if cause not in said or "Failed" not in said] == []
    assert not game.posts and not (repo.path / ".git/hooks/post-commit").exists()


def test_a_commit_does_not_wait_for_the_game_and_no_token_is_in_the_work_tree(repo, game, send):
    repo.git("config", "core.hooksPath", "team/hooks")
    (repo.path / "src").mkdir()
    assert "Installed" in send("--install-hook", folder=repo.path / "src")
    assert TOKEN not in (repo.path / "team/hooks/post-commit").read_text()
    assert (repo.path / ".git/hollow/send").stat().st_mode & 0o077 == 0
    game.gate.clear()
    game.heard.clear()
    made = repo.commit()
    assert game.heard.wait(90) and [one["sha"] for one in game.posts[-1]["commits"]] == [made]
    assert "removed" in send("--remove-hook")
    assert not (repo.path / ".git/hollow").exists() and not (repo.path / "team/hooks/post-commit").exists()


@pytest.mark.parametrize(
    ("script", "mode"),
    [
        ("#!/usr/bin/env bash\nset -e\necho ran >> ran\nexit 0\n", 0o755),
        ('#!/usr/bin/env python3\nopen("ran", "a").write("ran\\n")\n', 0o755),
        ("#!/bin/sh\necho ran >> ran\n", 0o644),
    ],
)
def test_an_existing_hook_does_as_it_did_and_is_put_back(repo, send, script, mode):
    hook = repo.path / ".git/hooks/post-commit"
    hook.write_text(script)
    hook.chmod(mode)
    for _ in range(2):
        send("--install-hook")
    assert hook.read_text().count("hollow/send") == 1
    (repo.path / ".git/hollow/send").write_text("exit 1")
    repo.commit()
    assert [file.read_text() for file in repo.path.glob("ran")] == (["ran\n"] if mode == 0o755 else [])
    send("--remove-hook")
    assert (hook.read_text(), hook.stat().st_mode & 0o777) == (script, mode)
    assert "No hook" in send("--remove-hook")


def test_a_hook_that_all_repositories_share_is_left_for_the_others(repo, send, tmp_path):
    repo.git("config", "--global", "core.hooksPath", tmp_path / "hooks")
    send("--install-hook")
    assert "sends no more" in send("--remove-hook")
    assert (tmp_path / "hooks/post-commit").exists() and not (repo.path / ".git/hollow").exists()
