"""One fight in one room. It lives in memory only: after a restart the foe is whole and at rest."""

from typing import Any

from story.venture_foes import Foe
from world.base.character import Character
from world.base.delivery import touch
from world.base.figure import Figure
from world.base.item import label_of
from world.base.plot import Deed
from world.base.room import Room
from world.base.stage import stage
from world.base.text import Draft, hinted
from world.fight import rules, service, telling

PATIENCE_SECONDS = 15  # before a foe strikes unprovoked; long enough to read and type
WAKING = "You wake on the bench under the lamp, stiff but whole, with all your things beside you."


def bout_in(room: Room) -> "Bout | None":
    return room.ndb.bout


class Bout:
    def __init__(self, foe: Foe, room: Room, starter: Character) -> None:
        self.foe, self.room, self.health = foe, room, foe.health
        self.fighters: list[Character] = []
        self._took_part: dict[int, Character] = {}
        self._next_blow: Any = None
        room.ndb.bout = self
        room.announce(foe.opening, kind="fight")
        for figure in room.figures:
            if figure is not self._figure:
                figure.at_fight(starter)

    @property
    def _figure(self) -> Figure | None:
        return next((figure for figure in self.room.figures if figure.key == self.foe.person), None)

    def attack(self, player: Character) -> None:
        if player not in self.fighters:
            self.fighters.append(player)
        self._took_part[player.id] = player
        self._strike(player)
        if self.health:
            self._wait()
            self._strike_back(player)
        else:
            self._fall()

    def release(self, player: Character) -> None:
        if player in self.fighters:
            self.fighters.remove(player)
            if not self.fighters:
                self.end()
                self.room.announce(self.foe.left, but=(player,), kind="fight")

    def forget(self, player: Character) -> None:
        """Strikes out the share that is kept for one who has walked away."""
        self._took_part.pop(player.id, None)

    def end(self) -> None:
        self.room.ndb.bout = None
        self._show_all()
        if self._next_blow and self._next_blow.active():
            self._next_blow.cancel()

    def _show_all(self) -> None:
        """Everyone here has the foe's health on show."""
        for player in self.room.players:
            touch(player, deeply=True)

    def _strike(self, player: Character) -> None:
        arms = service.arms_of(player)
        edge = service.edge_of(arms, self.foe)
        harm = rules.strike(edge, stage.dice)
        self.health = max(0, self.health - harm)
        self._show_all()
        if harm and edge.drain:
            service.change_health(player, edge, edge.drain)
        player.act(*telling.strike(self.foe, arms, harm, self.health), kind="fight")

    def _strike_back(self, player: Character) -> None:
        arms = service.arms_of(player)
        edge = service.edge_of(arms, self.foe)
        harm = rules.suffer(self.foe, edge, stage.dice)
        health = service.change_health(player, edge, -harm)
        player.act(*telling.blow(self.foe, arms, harm, health, rules.full_health(edge)), kind="fight")
        if not health:
            self._carry_off(player)

    def _wait(self) -> None:
        if self._next_blow and self._next_blow.active():
            self._next_blow.cancel()
        self._next_blow = stage.clock.callLater(PATIENCE_SECONDS, self._lose_patience)
        if self._figure:
            self._figure.hold(PATIENCE_SECONDS * 4)

    def _lose_patience(self) -> None:
        if not self.room.is_lit or (self.foe.person and not self._figure):
            self.end()
            self.room.announce(self.foe.left, kind="fight")
            return
        self._wait()
        self._strike_back(stage.dice.choice(self.fighters))

    def _carry_off(self, player: Character) -> None:
        player.tell(self.foe.wins, WAKING, kind="fight")
        player.leave(" goes down, and the fog carries them off toward the lamp.")
        stage.start.announce([player.label, " is laid on the bench by the fog, and sits up."], but=(player,))
        player.location = stage.start
        player.arrive()
        player.tell(hinted(f"For what would serve better, type `hint {self.foe.aliases[0]}`, or `health`."))

    def _fall(self) -> None:
        """Those who fled or were carried off have their share too."""
        self.end()
        self.room.announce(self.foe.falls, kind="fight")
        for player in self._took_part.values():
            service.credit(player, self.foe)
            if self._figure and self.foe.deed:
                self._figure.at_deed(player, Deed(self.foe.deed, 1))
            if player.id in stage.players:
                self._tell_share(stage.players[player.id])
        telling.retell(self.foe, self.room, self.fighters)

    def _tell_share(self, player: Character) -> None:
        lines: list[Draft] = []
        if player.room is not self.room:
            lines.append(f"Word comes through the fog that {self.foe.name} is down. You had a hand in it.")
        if self.foe.spoils:
            lines.append(["You come away with ", label_of(stage.story.items[self.foe.spoils]), "."])
        player.tell(*lines, hinted("Your `journal` says what is left to do."), kind="fight")
