"""A real PostgreSQL of the tests' own, on a free loopback port. Run as a module, it installs one."""

import asyncio
import atexit
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from functools import cache
from pathlib import Path

import psycopg

SWITCH = "TESTS_ON_POSTGRES"
CACHE = Path(__file__).parents[1] / ".cache" / "postgres"
PASSWORD = "surstromming-1870"
NOTE = "postgres-database"


def is_chosen():
    return bool(os.environ.get(SWITCH))


def programs():
    """The folder of `initdb` and `postgres`, if there is one."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
    found += [CACHE / "prefix/bin/initdb"] if (CACHE / "installed").exists() else []
    folders = (Path(one).resolve().parent for one in found if one)
    return next((folder for folder in folders if (folder / "postgres").exists()), None)


@cache
def cluster():
    """One for each process, so parallel workers share nothing."""
    return Cluster()


class Cluster:
    def __init__(self):
        self._programs, self._process = programs(), None
        assert self._programs, "No PostgreSQL is installed. Run: python -m tests.postgres"
        self._folder, self._as = Path(tempfile.mkdtemp(prefix="hollow-postgres-")), {}
        atexit.register(self.close)
        if os.geteuid() == 0:  # PostgreSQL will not run as root
            nobody = pwd.getpwnam("nobody")
            self._as = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        flags = ["-U", "hollow", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--no-locale"]
        assert self._run("initdb", *flags, "--no-sync").wait() == 0, self._log()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.start()

    def start(self):
        settings = [
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            "fsync=off",
            "shared_buffers=32MB",
        ]
        self._process = self._run("postgres", f"--port={self.port}", *(f"--{one}" for one in settings))
        while True:
            try:
                return self._ask("SELECT 1")
            except psycopg.OperationalError:
                assert self._process.poll() is None, self._log()
                time.sleep(0.05)

    def stop(self):
        if self._process:
            self._process.send_signal(signal.SIGINT)
            self._process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def url(self, name):
        return f"postgresql://hollow:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, like="template0"):
        name = f"game_{secrets.token_hex(6)}"
        self._ask(f"CREATE DATABASE {name} TEMPLATE {like}")
        return self.url(name)

    def database_of(self, data):
        """A note in the data folder names it, so that a copy of the folder gets a copy of the database."""
        note = data / NOTE
        name, folder = note.read_text().split("\n") if note.exists() else ("template0", None)
        if folder != str(data.resolve()):
            name = self.new_database(like=name).rpartition("/")[2]
            data.mkdir(parents=True, exist_ok=True)
            note.write_text(f"{name}\n{data.resolve()}")
        return self.url(name)

    def _ask(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *flags):
        command = [self._programs / program, "-D", "cluster", *flags]
        env = {name: value for name, value in os.environ.items() if not name.startswith("PG")} | {
            "LC_ALL": "C"
        }
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(command, cwd=self._folder, env=env, stdout=log, stderr=log, **self._as)

    def _log(self):
        return (self._folder / "log").read_text()


async def install():
    """From conda-forge, since Debian's package would also start a server of its own."""
    import rattler

    print("Installing PostgreSQL into .cache/postgres, once.")
    machine = [package.into_generic() for package in rattler.VirtualPackage.detect()]
    gateway = rattler.Gateway(cache_dir=CACHE / "index")
    records = await rattler.solve(["conda-forge"], ["postgresql 17.*"], gateway, virtual_packages=machine)
    await rattler.install(records, CACHE / "prefix", cache_dir=CACHE / "packages", show_progress=False)
    (CACHE / "installed").touch()


if __name__ == "__main__" and not programs():
    asyncio.run(install())
