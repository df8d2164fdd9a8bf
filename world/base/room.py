from typing import TYPE_CHECKING

from evennia.objects.objects import DefaultRoom

from story import schema
from world.base.delivery import deliver
from world.base.figure import Figure
from world.base.item import items_in, label_of
from world.base.jottings import Jotting
from world.base.stage import stage
from world.base.text import Draft, Passage, Span, doer_of, listed, passage

if TYPE_CHECKING:
    from world.base.character import Character

CROWD = 12
DARK = "It is too dark to see your own hand. You need a light."


class Room(Jotting, DefaultRoom):
    """Its key is its slug in the story, which also holds its words and its exits."""

    @property
    def spec(self) -> schema.Room:
        return stage.story.rooms[self.key]

    def description_for(self, player: "Character") -> str:
        if changed := next(filter(None, (plot.describes(player) for plot in stage.plots)), None):
            return changed
        rewritten = self.key in stage.descriptions and not any(plot.veils(player) for plot in stage.plots)
        return stage.descriptions[self.key] if rewritten else self.spec.description

    @property
    def players(self) -> "list[Character]":
        return self.contents_get(content_type="character")

    @property
    def figures(self) -> list[Figure]:
        return self.contents_get(content_type="figure")

    @property
    def people(self) -> "list[Figure | Character]":
        return [*self.figures, *self.players]

    def beyond(self, way: schema.Direction) -> "Room":
        return stage.rooms[self.spec.exits[way]]

    @property
    def is_lit(self) -> bool:
        """One lantern serves a whole party."""
        lights = (item.spec.light for holder in (self, *self.players) for item in items_in(holder).values())
        return not self.spec.dark or any(lights)

    def things_for(self, player: "Character") -> list[schema.Item]:
        """What has been dropped here, and what belongs here and the player has not taken."""
        if not self.is_lit:
            return []
        carried = items_in(player)
        own = {slug: item for slug, item in stage.story.items.items() if item.room == self.key}
        found = {slug: item for slug, item in own.items() if slug not in carried}
        return list((found | {slug: item.spec for slug, item in items_in(self).items()}).values())

    def announce(
        self, *lines: Draft, but: "tuple[Character, ...]" = (), kind: str = "text", talker: str = ""
    ) -> None:
        left_out = {player.id for player in but}
        if hearers := [player for player in self.players if player.id not in left_out]:
            message = passage(*lines, kind=kind, talker=talker)
            deliver(hearers, message, owed_to=doer_of(message))

    def seen_by(self, player: "Character") -> Passage:
        nook = next(filter(None, (plot.nook(player) for plot in stage.plots)), None)
        ways = ["out", *self.spec.exits] if nook else self.spec.exits
        exits = ["Exits: ", *listed((Span("exit", way, way) for way in ways), ", ")]
        return passage(*(nook or self._scene(player)), exits, kind="room")

    def _scene(self, player: "Character") -> list[Draft]:
        spec = self.spec
        lines: list[Draft] = [Span("title", spec.name), self.description_for(player) if self.is_lit else DARK]
        shown = [one for one in self.figures if not any(plot.hides(player, one) for plot in stage.plots)]
        lines += [[figure.label, f" {figure.person.presence}"] for figure in shown]
        lines += [line for plot in stage.plots for line in plot.sights(player)]
        if others := [other for other in self.players if other is not player]:
            lines.append(who_is_here(others))
        if things := self.things_for(player):
            lines.append(["You see ", *listed(map(label_of, things)), "."])
        return lines


def who_is_here(players: "list[Character]") -> Draft:
    named: list[str | Span] = [player.label for player in players[:CROWD]]
    if len(players) > CROWD:
        named.append(f"{len(players) - CROWD} more")
    return [*listed(named), " is here." if len(players) == 1 else " are here."]
