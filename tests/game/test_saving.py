"""What is in memory after a write has failed, and text that both databases must take."""

import pytest
from django.db import connection
from evennia.objects.models import ObjectDB

from world.base.saving import Unsaved
from world.models.talk import Memory


def failing_from(nth):
    writes = []

    def execute(run, sql, *rest):
        writes.extend([sql] if sql.startswith(("INSERT", "UPDATE")) and "objects_objectdb" in sql else [])
        if len(writes) >= nth and writes[-1] is sql:
            raise Unsaved("the disk is full")
        return run(sql, *rest)

    return connection.execute_wrapper(execute)


@pytest.mark.parametrize(
    ("before", "line", "nth"),
    [
        ("look", "get lantern", 1),
        ("look", "get lantern", 2),
        ("get lantern", "give lantern to bo", 1),
        ("get lantern", "drop lantern", 1),
        ("look", "goto graves", 1),
        ("timezone UTC", "adopt truffle", 2),
    ],
)
def test_memory_does_not_run_ahead_of_the_database(anna, bo, before, line, nth):
    anna.do(before)
    seen = anna.do("inventory"), bo.do("inventory"), anna.body.room
    with failing_from(nth):
        assert "That was not saved" in anna.do(line)
    assert (anna.do("inventory"), bo.do("inventory"), anna.body.room) == seen
    places = dict(ObjectDB.objects.values_list("id", "db_location_id"))
    assert all(places[thing.id] == thing.db_location_id for thing in ObjectDB.get_all_cached_instances())
    assert "not saved" not in anna.do(line)
    assert (anna.do("inventory"), bo.do("inventory"), anna.body.room) != seen


def test_long_text_and_nuls_are_kept(anna):
    Memory.objects.create(npc="n" * 100, player=anna.body.record, kind="said", text="a\0b")
    assert Memory.objects.get(text="a\0b").npc == "n" * 100
