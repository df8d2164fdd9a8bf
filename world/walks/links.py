"""A card's private link. It needs no login, so that it opens on a phone whatever client asked for it."""

from world.models.walks import Walk
from world.steps.links import base_url


def card_path(walk: Walk) -> str:
    return f"/walk/{walk.secret}"


def card_link(walk: Walk) -> str:
    """Raises Refusal if the game does not know its own address."""
    return base_url() + card_path(walk)
