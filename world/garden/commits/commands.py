from collections.abc import Callable

from world.base.character import Character

# What may follow `garden`.
VERBS: dict[str, Callable[[Character, str], None]] = {}
