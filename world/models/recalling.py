"""Answers that are kept until a table they were read from is next written.

The Server is the only writer of its database, and every statement passes `_watch`, so no writer has to
know of a reader. A write by anyone voids everyone's answers from that table; they are read again when asked.
"""

import re
from collections import Counter
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate

from django.db import connections
from django.db.backends.signals import connection_created

from world.models.player import Player

type Stamps = dict[str, int]

_TABLES = re.compile(r'\b(?:FROM|JOIN|INTO|UPDATE) "(\w+)"')
_ALL = ""  # stands for every table
_NOTHING: tuple[Hashable, Stamps, Any] = None, {}, None
_writes: Counter[str] = Counter()
_reading: list[Stamps] = []  # one for each answer that is being worked out


def recalled[**P, T](
    during: Callable[[Player], Hashable] = lambda _: None,
) -> Callable[[Callable[Concatenate[Player, P], T]], Callable[Concatenate[Player, P], T]]:
    """For a function of a player's rows. If the clock matters too, `during` names the stretch of time.

    Answers are kept on that copy of the player, so they go at a logout. Callers must not change them.
    """

    def decorate(read: Callable[Concatenate[Player, P], T]) -> Callable[Concatenate[Player, P], T]:
        @wraps(read)
        def recall(record: Player, /, *args: P.args, **named: P.kwargs) -> T:
            kept, key = record.__dict__.setdefault("answers", {}), (read, *args, *named.items())
            when, (then, stamps, answer) = during(record), kept.get(key) or _NOTHING
            if then != when or not _are_current(stamps):
                stamps, answer = _stamped(lambda: read(record, *args, **named))
                kept[key] = when, stamps, answer
            for outer in _reading:
                outer.update(stamps | outer)
            return answer

        return recall

    return decorate


def _are_current(stamps: Stamps) -> bool:
    return bool(stamps) and all(_writes[table] == stamp for table, stamp in stamps.items())


def _stamped[T](read: Callable[[], T]) -> tuple[Stamps, T]:
    _reading.append(stamps := {_ALL: _writes[_ALL]})
    try:
        return stamps, read()
    finally:
        _reading.pop()


@lru_cache(512)
def _parsed(sql: str) -> tuple[bool, frozenset[str]]:
    """Whether it only reads, and the tables that it names."""
    if sql.startswith("ROLLBACK"):
        return False, frozenset({_ALL})
    return sql.lstrip("(").startswith("SELECT"), frozenset(_TABLES.findall(sql))


def _watch(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    only_reads, tables = _parsed(sql)
    if not only_reads:
        _writes.update(tables)
    elif _reading:
        _reading[-1].update({table: _writes[table] for table in tables} | _reading[-1])
    return execute(sql, *rest)


def _attach(connection: Any, **_: Any) -> None:
    _writes[_ALL] += 1  # the last connection may have broken in the middle of a transaction
    if _watch in connection.execute_wrappers:
        return
    roll_back = connection.rollback

    def rollback() -> None:
        """The driver does this without a statement."""
        _writes[_ALL] += 1
        roll_back()

    connection.rollback = rollback
    connection.execute_wrappers.insert(0, _watch)


connection_created.connect(_attach)
for opened in connections.all(initialized_only=True):
    _attach(opened)
