"""Making a backup, whether or not the game is running."""

import re
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import Error

from server import database
from server.datafolder import DataFolder
from server.saves import archive, crossing
from server.saves.archive import SaveFault

DATED = re.compile(r"hollow-\d{8}-\d{6}\.zip")
DRAFTS = ".hollow-draft-"
ABANDONED_SECONDS = 24 * 3600


def back_up(data: DataFolder, target: Path) -> None:
    url = database.postgres_url()
    with explained(f"No backup was made at {target}"):
        if not url and not data.database.exists():
            raise SaveFault(f"There is no saved game in {data.root}. Name its folder with --data.")
        if target.exists() and not (target.is_file() and _may_replace(target)):
            raise SaveFault(f"{target} is there already, and is not a backup. Choose another name.")
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with drafting(target.parent) as folder:
            copy = folder / "copy.sqlite3"
            _read_postgres(url, copy) if url else _read_sqlite(data.database, copy)
            archive.check(copy, "PostgreSQL" if url else str(data.database))
            archive.pack(copy, data, target)


def stamp() -> str:
    """In UTC, so that names sort by age all the year round."""
    return time.strftime("%Y%m%d-%H%M%S", time.gmtime())


def dated_in(folder: Path) -> Path:
    return folder / f"hollow-{stamp()}.zip"


def thin_out(newest: Path, keep: int) -> list[Path]:
    """Removes all but `keep` of the dated backups. `newest` stays even if the clock has gone back."""
    others = sorted(path for path in newest.parent.iterdir() if DATED.fullmatch(path.name) and path != newest)
    old = others[: max(0, len(others) - keep + 1)]
    with explained(f"{newest} is made, but older backups could not be removed"):
        for path in old:
            path.unlink(missing_ok=True)
    return old


@contextmanager
def drafting(within: Path) -> Iterator[Path]:
    """A private folder. Those that killed runs have left are cleared away."""
    for left in within.glob(f"{DRAFTS}*"):
        if time.time() - left.stat().st_mtime > ABANDONED_SECONDS:
            shutil.rmtree(left, ignore_errors=True)
    with TemporaryDirectory(prefix=DRAFTS, dir=within) as folder:
        yield Path(folder)


@contextmanager
def explained(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise SaveFault(f"{outcome}: {fault.strerror or fault}.") from None
    except (sqlite3.Error, Error) as fault:
        raise SaveFault(f"{outcome}: {first_line(fault)}.") from None


def first_line(fault: Exception) -> str:
    """PostgreSQL's further lines quote players' rows."""
    return str(fault).partition("\n")[0].rstrip(".")


def _may_replace(target: Path) -> bool:
    return not target.stat().st_size or archive.is_backup(target)


def _read_sqlite(live: Path, copy: Path) -> None:
    """One read transaction, which holds up no writer. It also leaves out what was deleted."""
    with closing(sqlite3.connect(f"{live.as_uri()}?mode=rw", uri=True, timeout=60)) as saved:
        saved.execute("VACUUM INTO ?", [str(copy)])


def _read_postgres(url: str, copy: Path) -> None:
    if not settings.configured:
        crossing.set_up_on(copy.parent)
    crossing.out_of_postgres(url, copy)
