"""Walks, wishes and the places walked to. Only this module writes them."""

from dataclasses import dataclass

from world.base.character import Character
from world.models.walks import Walk, WalkWish
from world.walks.card import Card


@dataclass(frozen=True)
class Pocket:
    """What is asked too often to ask the database."""

    walk: Walk | None
    wish: WalkWish | None


def card_of(walk: Walk) -> Card:
    return Card.from_json(walk.card)


def by_secret(secret: str) -> Walk | None:
    is_possible = secret.isascii() and secret.isprintable()
    return Walk.objects.filter(secret=secret).first() if is_possible else None


def current(player: Character) -> Walk | None:
    """The walk that is planned or under way."""
    return _pocket(player).walk


def is_planning(player: Character) -> bool:
    wish = _pocket(player).wish
    return wish is not None and not wish.is_answered


def _pocket(player: Character) -> Pocket:
    if player.ndb.walk_pocket is None:
        walk = Walk.objects.filter(player=player.record, state__in=Walk.OPEN).first()
        player.ndb.walk_pocket = Pocket(walk, WalkWish.objects.filter(player=player.record).first())
    return player.ndb.walk_pocket
