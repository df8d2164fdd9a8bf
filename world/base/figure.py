"""One of the cast, as a room knows them. `world.talk` gives them a voice."""

from typing import TYPE_CHECKING

from evennia.objects.objects import DefaultObject

from story.schema import Item, Person
from world.base.plot import Deed
from world.base.stage import stage
from world.base.text import Span

if TYPE_CHECKING:
    from world.base.character import Character


class Figure(DefaultObject):
    """Its key is its slug in the story."""

    _content_types = ("figure",)

    @property
    def person(self) -> Person:
        return stage.story.cast[self.key]

    @property
    def names(self) -> tuple[str, ...]:
        return self.person.name, *self.person.aliases

    @property
    def short(self) -> str:
        """What to type for them."""
        return self.person.aliases[0].lower()

    @property
    def label(self) -> Span:
        return Span("npc", self.person.name, f"look {self.short}")

    def at_approach(self, player: "Character") -> None:
        """The player has come to stand here."""

    def at_parting(self, player: "Character") -> None:
        """The player and this figure are no longer together."""

    def at_offer(self, player: "Character", item: Item) -> None:
        """The player holds out something that they carry."""

    def at_deed(self, player: "Character", deed: Deed) -> None:
        """This figure has seen the player do something worth remembering."""

    def at_fight(self, player: "Character") -> None:
        """A fight that the player is in has broken out here."""

    def hold(self, seconds: float) -> None:
        """Keeps this figure where it stands for a while."""
        self.ndb.held_until = stage.now() + seconds
