"""What makes a name or a password, and how often the door may be tried."""

import re
from collections import deque
from collections.abc import Collection

from story.names import fold
from world.base.rules import bare

NAME_LENGTH = range(2, 21)
SHORTEST_PASSWORD = 8
_NAME = re.compile(r"[^\W\d_](?:[\w-]*[^\W_])?")


def name_fault(name: str, reserved: Collection[str]) -> str | None:
    """Never repeats the name: someone who typed the two the wrong way round would see their password."""
    if len(name) not in NAME_LENGTH:
        return f"A name has {NAME_LENGTH[0]} to {NAME_LENGTH[-1]} letters."
    if not _NAME.fullmatch(name):
        return "A name is one word that starts with a letter. It may hold digits, hyphens and underscores."
    if bare(name) in reserved:
        return "That name already means someone or something in the Hollow. Choose another."
    return None


def password_fault(password: str, name: str) -> str | None:
    if len(password) < SHORTEST_PASSWORD:
        return f"A password has at least {SHORTEST_PASSWORD} characters."
    if fold(password) == fold(name):
        return "A password cannot be your name."
    return None


class Allowance:
    """So many times in so many seconds, for each address."""

    def __init__(self, times: int, seconds: float) -> None:
        self._times, self._seconds = times, seconds
        self._used: dict[str, deque[float]] = {}

    def is_spent(self, address: str, now: float) -> bool:
        return sum(now - at < self._seconds for at in self._used.get(address, ())) >= self._times

    def spend(self, address: str, now: float) -> None:
        self._used = {
            key: uses for key, uses in self._used.items() if uses and now - uses[-1] < self._seconds
        }
        self._used.setdefault(address, deque(maxlen=self._times)).append(now)
