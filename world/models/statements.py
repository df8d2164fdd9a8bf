"""Which rows a statement may touch. A write can change a read's answer only if their reaches meet."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

type Reach = tuple[str, int]  # a table, and a part of it

ROWS, NEW_ROWS = -1, -2  # anyone's; from 0 up, the new rows of one share of the players
SHARES = 1024  # which bounds what is counted, however many accounts come and go
EVERYTHING: Reach = ("", ROWS)

_TABLES = re.compile(r'\b(?:FROM|JOIN|INTO|UPDATE) "(\w+)"')
_ONE_NEW_ROW = re.compile(
    r'INSERT (?:OR IGNORE )?INTO "\w+" \(([^()]*)"player_id"[^()]*\) VALUES \((?:%s, )*%s\)'
    r'(?: ON CONFLICT DO NOTHING)?(?: RETURNING [\w"., ]+)? *'
)
_ONE_PLAYERS = re.compile(r'(SELECT [^()]+ FROM "\w+" WHERE \(?(?:[^()]* AND )?)"\w+"\."player_id" = %s')
_WIDENS = re.compile(r"\b(?:X?OR|NOT|JOIN|CASE)\b|.SELECT\b")


def reach_of(sql: str, params: Sequence[Any] | None) -> tuple[bool, list[Reach]]:
    """Whether it only reads, and its reach. Whatever is not understood reaches the whole of its tables."""
    only_reads, tables, place = _parsed(sql)
    player = params[place] if place is not None and isinstance(params, list | tuple) else None
    if not isinstance(player, int):
        parts = (ROWS, NEW_ROWS) if only_reads else (ROWS,)
    else:
        parts = (ROWS if only_reads else NEW_ROWS, player % SHARES)
    return only_reads, [(table, part) for table in tables for part in parts]


@lru_cache(512)
def _parsed(sql: str) -> tuple[bool, frozenset[str], int | None]:
    """The last is the place among the parameters of the one player whose rows it is kept to."""
    if sql.startswith("ROLLBACK"):
        return False, frozenset({EVERYTHING[0]}), None
    place = None
    if found := _ONE_NEW_ROW.fullmatch(sql):
        place = found[1].count(",")
    elif (found := _ONE_PLAYERS.match(sql)) and not _WIDENS.search(sql):
        place = found[1].count("%s")
    return sql.lstrip("(").startswith("SELECT"), frozenset(_TABLES.findall(sql)), place
