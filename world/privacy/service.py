"""Handing a player all that is held about them, and erasing it."""

import json
import operator
from functools import reduce
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction
from django.db.models import Model, Q, QuerySet
from evennia.objects.models import ObjectDB

from world.base.character import Character
from world.base.jottings import Jotting
from world.base.stage import stage
from world.models import Player
from world.moderation import audit, reports, sanctions
from world.privacy import tables
from world.shelter import finding

ACCOUNT_FIELDS = ("username", "date_joined", "last_login", "is_superuser", "is_staff")


def export(record: Player) -> dict[str, Any]:
    """Ready for JSON. A table keeps a column out of it by naming that column in `SECRET`.

    One whose rows concern two players names the one who may read them in `EXPORTED_TO`.
    """
    body = record.character
    held = {
        "account": {field: getattr(record.account, field) for field in ACCOUNT_FIELDS},
        "character": {"name": body.key, "created": body.db_date_created},
        "things": [thing.key for thing in body.contents],
        "tables": {table._meta.model_name: _copied(table, record) for table in tables.personal()},
    }
    return json.loads(json.dumps(held, cls=DjangoJSONEncoder))


def entries(record: Player) -> int:
    return sum(_readable(table, record).count() for table in tables.personal())


def _rows(table: type[Model], record: Player) -> QuerySet:
    theirs = reduce(operator.or_, (Q(**{path: record.id}) for path in tables.personal()[table]))
    return table.objects.filter(theirs).order_by("pk")


def _readable(table: type[Model], record: Player) -> QuerySet:
    reader = getattr(table, "EXPORTED_TO", None)
    return table.objects.filter(**{reader: record}).order_by("pk") if reader else _rows(table, record)


def _copied(table: type[Model], record: Player) -> list[dict[str, Any]]:
    secret = getattr(table, "SECRET", ())
    columns = [field.attname for field in table._meta.concrete_fields if field.name not in secret]
    return list(_readable(table, record).values(*columns))


def let_go(player: Character) -> None:
    """Ends whatever is under way that could write of the player again."""
    for figure in stage.figures:
        figure.at_forgetting(player)
    for plot in stage.plots:
        plot.on_forgetting(player)
    finding.call_off(player.record)


def _unhand(body: Character) -> None:
    """A deleted object can be neither named nor hashed, so nothing in memory may keep hold of it."""
    stage.touched.pop(body, None)
    for holder in ObjectDB.get_all_cached_instances():
        jottings = vars(holder.ndb) if isinstance(holder, Jotting) else {}
        for name in [name for name, value in jottings.items() if value is body]:
            del jottings[name]


@transaction.atomic
def erase(record: Player) -> None:
    """For a player who is not on."""
    account, body = record.account, record.character
    _unhand(body)
    stage.model.forget(body.key)
    for keeper in (sanctions, reports, audit):
        keeper.release(record)
    for thing in list(body.contents):
        thing.delete()
    for table in reversed(tables.personal()):  # by name, so that no `on_delete` can spare a row
        _rows(table, record).delete()
    body.delete()
    account.delete()
