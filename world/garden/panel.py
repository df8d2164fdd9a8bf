"""The `Char.Garden` package."""

from typing import Any

from world.base.character import Character
from world.garden import rules, viewing
from world.garden.state import View


def panel(player: Character) -> dict[str, Any]:
    return package(viewing.around(player) or viewing.own(player)) if player.record.zone else {}


def package(view: View) -> dict[str, Any]:
    state = view.state
    return {
        "owner": view.owner,
        "is_own": view.is_own,
        "xp": state.xp,
        "level": state.level,
        "next_xp": state.next_xp,
        "vitality": state.vitality,
        "season": view.season,
        "tended_today": view.is_own and state.is_tended,
        "plants": [
            {"name": one.name, "species": one.species, "growth": one.growth, "stage": one.stage}
            for one in state.plants
        ],
        "badges": [{"id": badge, "name": rules.BADGES[badge]} for badge in state.badges],
    }
