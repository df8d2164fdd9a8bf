"""One paid reply, from the hold on its price to the receipt."""

from collections.abc import Sequence

from evennia.utils import logger
from twisted.internet.defer import CancelledError, Deferred
from twisted.python.failure import Failure

from npcs.speech.beats import Beat, line_of
from npcs.tasks.truffle import Spoken, Talk, answer
from world.base.character import Character
from world.base.delivery import touch
from world.base.stage import stage
from world.shelter import service as shelter
from world.truffle import memory, rules, service, voice, wording
from world.truffle.rules import Tier
from world.truffle.state import State


def under_way(player: Character) -> "Reply | None":
    return player.ndb.truffle_reply


def break_off(player: Character) -> None:
    if reply := under_way(player):
        reply.call.cancel()


class Reply:
    """Its price must be held already. However it ends, the hold has been charged or released."""

    call: Deferred

    def __init__(
        self, player: Character, state: State, tier: Tier, words: str, excuses: Sequence[str]
    ) -> None:
        self._player, self._state, self._tier, self._excuses = player, state, tier, excuses
        self._talk = self._brief(words)
        self._shown: list[Beat] = []

    def start(self) -> None:
        self._player.ndb.truffle_reply, talk = self, self._talk
        voice.perform(self._player, Beat("emote", "thinks."))
        self.call = stage.model.run(lambda gateway, emit: answer(gateway, talk, emit), self._show)
        self.call.addBoth(self._finish)

    def _brief(self, words: str) -> Talk:
        state, tier, keeper = self._state, self._tier, self._player.key
        since = rules.first_remembered(tier, state.today)
        cause = state.sheltered or "none"
        block = f"food: {state.life.food}; tier: {tier.name}; mood: {state.mood}; shelter: {cause}"
        facts, history = memory.facts(state.truffle, since), memory.history(state.truffle, keeper, since)
        limits = tier.name, tier.tokens, tier.thinking_tokens
        return Talk(wording.NAME, keeper, words, block, facts, history, *limits, bool(state.sheltered))

    def _show(self, spoken: Spoken) -> None:
        if not self._talk.sheltered and shelter.cause(self._player.record):
            self.call.cancel()  # the day has turned since it began, and this text was never cleared
            return
        if not self._shown:
            service.charge(self._player.record)
        self._shown.append(spoken.beat)
        voice.perform(self._player, spoken.beat, spoken.half_awake)

    def _finish(self, result: object) -> None:
        player = self._player
        player.ndb.truffle_reply = None
        if isinstance(result, Failure) and not result.check(CancelledError):
            logger.log_err(result.getTraceback())
        if self._shown:
            memory.record(self._state.truffle, self._state.today, self._talk.words, line_of(self._shown))
            player.tell(wording.receipt(self._tier, service.food_of(player.record) or 0))
        else:
            service.release(player.record)
            voice.recite(player, self._excuses)
            player.tell(wording.UNCHARGED)
        touch(player, deeply=True)
