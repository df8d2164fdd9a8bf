from evennia.utils.utils import lazy_property
from twisted.internet.defer import CancelledError, Deferred

from npcs.tasks.reply import warm
from story.schema import Item
from world.base.character import Character
from world.base.figure import Figure
from world.base.stage import stage
from world.talk import history
from world.talk.conversation import Conversation
from world.talk.voice import recite


class Npc(Figure):
    _warming: Deferred | None = None

    @lazy_property
    def conversations(self) -> dict[Character, Conversation]:
        return {}

    def talk_with(self, player: Character) -> Conversation:
        if player not in self.conversations:
            self.conversations[player] = Conversation(self, player, self._has_several_talking)
        return self.conversations[player]

    def is_talking_with(self, player: Character) -> bool:
        return player in self.conversations and self.conversations[player].is_lively

    def _has_several_talking(self) -> bool:
        return sum(talk.is_lively for talk in self.conversations.values()) > 1

    def at_approach(self, player: Character) -> None:
        """Has the model read this part while the player reads the room."""
        if stage.model.available and (self._warming is None or self._warming.called):
            opening = stage.story.setting.lore, self.person, history.between(self.key, player, False)
            self._warming = stage.model.run(lambda gateway, _: warm(gateway, *opening))
            self._warming.addErrback(lambda why: why.trap(CancelledError))

    def at_parting(self, player: Character) -> None:
        if talk := self.conversations.pop(player, None):
            talk.break_off()
        if self._warming and self.location.players in ([], [player]):
            self._warming.cancel()

    def at_offer(self, player: Character, item: Item) -> None:
        settled = next(filter(None, (plot.on_offer(player, self, item) for plot in stage.plots)), None)
        usual = self.person.gifts.get(item.slug) or stage.dice.choice(self.person.declines)
        line = settled.line if settled else usual
        recite(self, line)
        if settled and settled.then:
            settled.then()
        history.record(self.key, player, f"*holds out {item.name}*", line, whispered=False)
