"""Answers that are kept until a table they were read from is next written.

The Server is the only writer of its database, and every statement passes `_watch`, so no writer has to
know of a reader. A write voids everyone's answers from that table, and they are read again when asked. The
exception is a new row of one player's, which spares what was plainly read from another's rows alone.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate

from django.db import connections
from django.db.backends.signals import connection_created

from world.models.player import Player
from world.models.statements import EVERYTHING, Reach, reach_of

type Stamps = dict[Reach, int]

_NOTHING: tuple[Hashable, Stamps, Any] = None, {}, None
_writes: Counter[Reach] = Counter()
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
    return bool(stamps) and all(_writes[reach] == stamp for reach, stamp in stamps.items())


def _stamped[T](read: Callable[[], T]) -> tuple[Stamps, T]:
    _reading.append(stamps := {EVERYTHING: _writes[EVERYTHING]})
    try:
        return stamps, read()
    finally:
        _reading.pop()


def _watch(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any) -> Any:
    only_reads, reached = reach_of(sql, None if many else params)
    if not only_reads:
        _writes.update(reached)
    elif _reading:
        _reading[-1].update({reach: _writes[reach] for reach in reached} | _reading[-1])
    return execute(sql, params, many, context)


def _attach(connection: Any, **_: Any) -> None:
    _writes[EVERYTHING] += 1  # the last connection may have broken in the middle of a transaction
    if _watch in connection.execute_wrappers:
        return
    roll_back = connection.rollback

    def rollback() -> None:
        """The driver does this without a statement."""
        _writes[EVERYTHING] += 1
        roll_back()

    connection.rollback = rollback
    connection.execute_wrappers.insert(0, _watch)


connection_created.connect(_attach)
for opened in connections.all(initialized_only=True):
    _attach(opened)
