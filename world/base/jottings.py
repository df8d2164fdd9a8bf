"""`ndb`, for what an object keeps only in memory."""

from functools import cached_property
from typing import Any


class Jottings:
    def __getattr__(self, name: str) -> Any:
        return None


class Jotting:
    """Evennia's `ndb` goes through its attribute handler, at many times the cost of a plain attribute."""

    @cached_property
    def ndb(self) -> Any:
        return Jottings()
