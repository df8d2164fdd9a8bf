import os
import shutil
import subprocess
from itertools import count

import pytest


class GitRepo:
    """A real repository, out of reach of this machine's git settings."""

    def __init__(self, folder, monkeypatch):
        if not shutil.which("git"):
            pytest.skip("no git on PATH")
        for name in [name for name in os.environ if name.startswith(("GIT_", "HOLLOW_"))]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(folder / "gitconfig"))
        monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(folder.parent))
        self.path, self._numbers = folder / "Åsa's work", count()
        self.path.mkdir()
        self.git("init", "-b", "main")
        self.git("config", "user.name", "Ann")
        self.git("config", "user.email", "ann+git@example.org")

    def git(self, *arguments, within=None):
        command = ["git", *map(str, arguments)]
        ran = subprocess.run(command, cwd=within or self.path, capture_output=True, text=True, check=True)
        return ran.stdout.strip()

    def commit(self, at=None, by=None, within=None):
        flags = [f"--date={at.isoformat()}"] if at else []
        flags += [f"--author=Ann <{by}>"] if by else []
        self.git("commit", "--allow-empty", "-m", f"secret {next(self._numbers)}", *flags, within=within)
        return self.git("rev-parse", "HEAD", within=within)
