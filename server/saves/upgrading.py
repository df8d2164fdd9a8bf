"""Bringing the saved game up to this version as the Server starts."""

from collections.abc import Callable
from typing import Any

from server.datafolder import DataFolder
from server.saves import versions
from server.saves.archive import SaveFault
from server.saves.backing_up import back_up, first_line


def upgrade(connection: Any, data: DataFolder, say: Callable[[str], object]) -> None:
    is_sqlite = connection.vendor == "sqlite"
    executor = versions.migrator(connection, str(data.database) if is_sqlite else "the game in PostgreSQL")
    if not versions.is_behind(executor):
        return
    if version := versions.version_of(executor):
        _back_up_and_migrate(executor, data, version, say)
        return
    if not is_sqlite and data.database.exists():
        say(f"This is a new game in PostgreSQL. To bring in {data.database}, see docs/backups.md.")
    say("Preparing the database; this is done once.")
    versions.catch_up(executor)


def _back_up_and_migrate(executor: Any, data: DataFolder, version: str, say: Callable[[str], object]) -> None:
    # Named by version, so that a migration which fails at every start leaves one backup and not hundreds.
    backup = data.backups / f"before-upgrade-{version}.zip"
    try:
        back_up(data, backup)
    except SaveFault as fault:
        raise SaveFault(
            f"The saved game was not upgraded, since it must be backed up first. {fault}"
        ) from None
    say(f"Upgrading the saved game. It is backed up as it was in {backup}.")
    try:
        versions.catch_up(executor)
    except Exception as fault:
        raise SaveFault(
            f"The upgrade failed: {first_line(fault)}. The version that you had can restore {backup}."
        ) from fault
