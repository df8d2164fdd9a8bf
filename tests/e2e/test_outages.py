"""A full disk, and a PostgreSQL that goes away."""

import errno
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests import postgres
from tests.e2e.hollow import HOLLOW, PASSWORD, Hollow

pytestmark = pytest.mark.full
on_sqlite = pytest.mark.skipif(postgres.is_chosen(), reason="the game is not in the data folder")
UNSHARE = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
MOUNT = 'mount -t tmpfs -o size=24m tmpfs "$0"'


def lives_through(hollow, outage, cause):
    with hollow.walker("Anna") as (anna, api):
        bo = hollow.telnet().sign_up("Bo")
        cai, dag = hollow.telnet().sign_up("Cai"), hollow.telnet().sign_up("Dag")
        anna.do("get lantern", "You take")
        assert api.post("/api/steps", json={"steps": 1000}).status_code == 200
        with outage():
            saved = 1000
            while (reply := api.post("/api/steps", json={"steps": saved + 1})).is_success:
                saved += 1  # the write-ahead log may have room left inside it
            assert reply.status_code == 503 and "not saved" in reply.json()["error"]
            hollow.expect(f"The game cannot save: {cause}")
            bo.expect("cannot save just now")
            for line in ("steps 9000", "give lantern to bo", "drop lantern", "goto graves", "adopt truffle"):
                anna.do(line, "That was not saved")
            anna.do("inventory", r"You are carrying .*a tin lantern\.")
            bo.do("inventory", r"You are carrying a lamplighter's watch\.")
            cai.close()
            anna.expect("Cai is lost to sight")
            dag.do("quit", "You climb up out of the fog")
            assert api.get("/healthz").json()["status"] == "cannot save"
            assert api.get("/walk/nothing").status_code in (404, 503)
            bo.do("say still here", "You say")
            anna.expect('Bo says, "still here"')
            late = hollow.telnet()
            for line in (f"create Late {PASSWORD}", f"connect Bo {PASSWORD}"):
                late.do(line, "That was not saved")
        hollow.expect("The game can save again")
        anna.expect("The fog thins again")
        me = api.get("/api/me").json()
        assert (me["steps_today"], me["truffle"]) == (saved, None)
        assert api.get("/healthz").json()["status"] == "ok"
        hollow.telnet().do(f"connect Cai {PASSWORD}", "^Exits:")
        anna.do("give lantern to bo", "You give")
        assert api.post("/api/steps", json={"steps": 9000}).json()["fed"] == 9000 - saved
        late.sign_up("Late")
    assert hollow.text.count("cannot save") == 1 and "restarted" not in hollow.text


@on_sqlite
def test_a_full_disk(data, tmp_path):
    (small := tmp_path / "small").mkdir()
    if (
        not shutil.which("unshare")
        or subprocess.run([*UNSHARE, MOUNT, small], capture_output=True).returncode
    ):
        pytest.skip("this user may not mount a file system of its own")
    command = [*UNSHARE, f'{MOUNT} && cp -R "$1/." "$0" && shift && exec "$@"', small, data, *HOLLOW]

    @contextmanager
    def filled():
        filler = Path(f"/proc/{hollow.process.pid}/root{small}/filler")
        with pytest.raises(OSError) as fault:
            filler.write_bytes(bytes(25 * 1024**2))
        assert fault.value.errno == errno.ENOSPC
        yield
        filler.unlink()

    with Hollow(small, command=command) as hollow:
        lives_through(hollow, filled, "the disk is full")


@on_sqlite
@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can change another process's limits")
def test_a_limit_on_the_size_of_files(data):
    @contextmanager
    def limited():
        server = hollow.child("server")
        soft, hard = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, ((data / "hollow.sqlite3-wal").stat().st_size, hard))
        yield
        server.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))

    with Hollow(data) as hollow:
        lives_through(hollow, limited, "the disk is full")
    assert hollow.sql("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.skipif(not postgres.is_chosen(), reason="needs --postgres")
def test_a_restart_of_postgres(data):
    @contextmanager
    def stopped():
        postgres.cluster().stop()
        try:
            yield
        finally:
            postgres.cluster().start()

    with Hollow(data) as hollow:
        lives_through(hollow, stopped, "the connection to PostgreSQL was lost")
    assert postgres.PASSWORD not in hollow.text + hollow.logs()
