import os
import sys

import evennia
from django.db import DatabaseError, connection

from server import process
from server.launch import FAULT, NOTICE, Launch
from server.options import read_options
from story.files import BadFile
from story.loader import load_story


def migrate(launch: Launch) -> None:
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    if executor.migration_plan(latest):
        launch.report(NOTICE, "Preparing the database; this is done once.")
        executor.migrate(latest)


def main() -> None:
    launch = Launch.inherited()
    try:
        story = load_story(read_options(os.environ).story)
        process.set_up_django()
        migrate(launch)
    except BadFile as fault:
        launch.report(FAULT, str(fault))
        sys.exit(1)
    except DatabaseError as fault:
        launch.report(FAULT, f"Cannot open the saved game in {os.environ['HOLLOW_DATA']}: {fault}.")
        raise
    evennia._init()
    process.log_to_stderr()
    evennia.EVENNIA_SERVER_SERVICE.story = story
    process.run_until_released(evennia.EVENNIA_SERVER_SERVICE)
    connection.close()  # folds the write-ahead log in, so that a stopped game is one file


main()
