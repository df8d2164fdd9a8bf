"""Putting a backup in a game's place. Nothing of the game is touched until the backup has proved sound."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from server import database
from server.datafolder import DataFolder
from server.holding import lock
from server.saves import archive, crossing, versions
from server.saves.archive import DATABASE, FILES, PICTURES, SaveFault
from server.saves.backing_up import drafting, explained, stamp


class Restored(NamedTuple):
    made_at: str
    players: int
    aside: Path | None  # the folder of the files that were there
    schema: str  # in PostgreSQL, of the tables that were there


def restore(data: DataFolder, source: Path) -> Restored:
    url, name = database.postgres_url(), f"before-restore-{stamp()}"
    settings = database.postgres_settings(url) if url else None
    with explained("Nothing was restored"):
        if not source.is_file():
            raise SaveFault(f"{source} is not a file. Name one that `hollow backup` made.")
        with lock(data, "Stop it first."), drafting(data.run) as staged:
            made_at = archive.unpack(source, staged)
            names = [one for one in (*FILES, PICTURES) if (staged / one).exists()]
            players, aside, schema = _bring_up_to_date(staged, source), data.root / name, ""
            _give_to_owner(staged, data)
            if settings:
                schema = _into_postgres(settings, staged, data, names, aside)
            else:
                with _swapped(staged, data, [*names, f"{DATABASE}-shm", f"{DATABASE}-wal", DATABASE], aside):
                    pass
    return Restored(made_at, players, aside if aside.exists() else None, schema)


def _bring_up_to_date(staged: Path, source: Path) -> int:
    """Gives the number of players."""
    crossing.set_up_on(staged)
    from django.db import connection

    from world.models import Player

    try:
        versions.catch_up(versions.migrator(connection, str(source)))
        connection.check_constraints()
        return Player.objects.count()
    finally:
        connection.close()


def _into_postgres(settings: dict, staged: Path, data: DataFolder, names: list[str], aside: Path) -> str:
    from django.db import connection, transaction

    schema = aside.name.replace("-", "_")
    with crossing.connected("postgres", settings) as target, ExitStack() as files:
        target.claim()
        with transaction.atomic(target.alias):
            had_game = crossing.into_postgres(connection, target, schema)
            files.enter_context(_swapped(staged, data, names, aside))
    return schema if had_game else ""


@contextmanager
def _swapped(staged: Path, data: DataFolder, names: list[str], aside: Path) -> Iterator[None]:
    """Every move is undone if one of them fails, or if the block does."""
    with ExitStack() as undo:
        for name in names:
            for old, new in ((data.root / name, aside / name), (staged / name, data.root / name)):
                if old.exists():
                    new.parent.mkdir(mode=0o700, exist_ok=True)
                    old.rename(new)
                    undo.callback(new.rename, old)
        archive.sync(data.root)
        yield
        undo.pop_all()


def _give_to_owner(staged: Path, data: DataFolder) -> None:
    """Root may restore a game that another user runs."""
    if os.geteuid() == 0:
        owner = data.root.stat()
        for path in (*staged.rglob("*"), data.logs, data.run, data.root / "server.lock"):
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
