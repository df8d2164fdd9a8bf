"""Builds our map, and the bots, in a stock Evennia game: run in its folder, with a plan as input.

That folder has a `server` and a `world` of its own, so nothing of ours by those names may be imported.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any


def seed(plan: dict[str, Any]) -> None:
    import evennia
    from evennia.server import initial_setup

    evennia.AccountDB.objects.create_superuser("owner", "", plan["password"])
    initial_setup.create_objects()
    evennia.ServerConfig.objects.conf("last_initial_setup_step", "done")
    rooms = {slug: _make("rooms.Room", room["name"]) for slug, room in plan["rooms"].items()}
    for slug, room in plan["rooms"].items():
        rooms[slug].db.desc = room["description"]
        for way, beyond in room["exits"].items():
            _make("exits.Exit", way, location=rooms[slug], destination=rooms[beyond])
    for name, slug in plan["bots"].items():
        account = evennia.create_account(name, "", plan["password"])
        body, _ = account.create_character(key=name, location=rooms[slug], home=rooms[slug])
        account.db._last_puppet = body
        _make("objects.Object", "watch", location=body)


def _make(kind: str, name: str, **details: Any) -> Any:
    import evennia

    return evennia.create_object(f"typeclasses.{kind}", name, **details)


def main() -> None:
    import django
    import evennia

    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
    sys.path.insert(0, str(Path.cwd()))
    django.setup()
    from django.core.management import call_command
    from django.db import transaction

    call_command("migrate", skip_checks=True, verbosity=0)
    evennia._init()
    with transaction.atomic():
        seed(json.load(sys.stdin))


if __name__ == "__main__":
    main()
