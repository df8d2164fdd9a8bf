from typing import Any

from world.base.character import Character


def panel(player: Character) -> dict[str, Any]:
    return {}
