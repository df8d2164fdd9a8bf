"""One player's talk with one of the cast, for as long as they stand together."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from evennia.utils import logger
from twisted.internet.defer import CancelledError, Deferred
from twisted.python.failure import Failure

from npcs.speech.beats import Beat, beats_of
from npcs.tasks.reply import Cue, Outcome, reply
from world.base.character import Character
from world.base.figure import Figure
from world.base.plot import Settled
from world.base.stage import stage
from world.talk import history, rules, scene
from world.talk.voice import perform

ATTENTION_SECONDS = 180
WAITING_LINES = 3
HEARD_LINES = 60


@dataclass
class Turn:
    words: str
    whispered: bool
    settled: Settled | None = None
    then: Callable[[], object] | None = None  # once it has been answered
    authored: str = ""
    spoke: bool = False
    call: Deferred | None = field(default=None, repr=False)


class Conversation:
    """One answer is under way at a time. What the player says meanwhile is answered next."""

    def __init__(self, figure: Figure, player: Character, is_shared: Callable[[], bool]) -> None:
        self.figure, self.player, self._is_shared = figure, player, is_shared
        self._turn: Turn | None = None
        self._waiting: deque[Turn] = deque(maxlen=WAITING_LINES)
        self._heard: deque[str] = deque(maxlen=HEARD_LINES)
        self._last_word = stage.now()

    @property
    def is_lively(self) -> bool:
        return self._turn is not None or stage.now() - self._last_word < ATTENTION_SECONDS

    def hear(self, turn: Turn) -> None:
        self._waiting.append(turn)
        if self._turn is None:
            self._answer_next()

    def break_off(self) -> None:
        """The answer under way is stale: nothing more of it is shown."""
        turn, self._turn = self._turn, None
        self._waiting.clear()
        if turn and turn.call:
            turn.call.cancel()

    def wind_up(self) -> None:
        """Gives at once the authored answer to all that is still unanswered."""
        unanswered = [turn for turn in (self._turn, *self._waiting) if turn and not turn.spoke]
        self.break_off()
        for turn in unanswered:
            self._prepare(turn)
            self._play_authored(turn)

    def _answer_next(self) -> None:
        turn = self._turn = self._waiting.popleft()
        answer = self._prepare(turn)
        if not stage.model.available or (turn.settled and not turn.settled.happened):
            self._play_authored(turn)
            return
        self._show(turn, Beat("emote", self._fresh(self.figure.person.gestures)))
        cue = self._cue(turn, answer)
        turn.call = stage.model.run(
            lambda gateway, emit: reply(gateway, cue, emit), lambda b: self._show(turn, b)
        )
        turn.call.addCallbacks(lambda outcome: self._finish(turn, outcome), lambda why: self._fail(turn, why))

    def _prepare(self, turn: Turn) -> rules.Answer:
        earlier = [exchange.answer for exchange in history.between(self.figure.key, self.player)]
        answer = rules.authored_answer(self.figure.person, turn.words, [*earlier, *self._heard], stage.dice)
        if turn.settled:
            answer = rules.Answer(turn.settled.line, True)
        turn.authored = answer.line
        return answer

    def _fresh(self, lines: tuple[str, ...]) -> str:
        self._heard.append(rules.freshest(lines, self._heard, stage.dice))
        return self._heard[-1]

    def _cue(self, turn: Turn, answer: rules.Answer) -> Cue:
        return Cue(
            lore=stage.story.setting.lore,
            person=self.figure.person,
            speaker=self.player.key,
            words=turn.words,
            authored=answer.line,
            history=history.between(self.figure.key, self.player, turn.whispered),
            scene=scene.around(self.figure, self.player),
            hint=answer.line if answer.on_topic else "",
            others=scene.other_voices(self.figure),
        )

    def _show(self, turn: Turn, beat: Beat) -> None:
        turn.spoke |= beat.kind == "say"
        perform(
            self.figure, beat, self.player if turn.whispered or self._is_shared() else None, turn.whispered
        )

    def _play_authored(self, turn: Turn) -> None:
        for beat in beats_of(turn.authored):
            self._show(turn, beat)
        self._finish(turn, Outcome(turn.authored, "authored", None, remember=True))

    def _fail(self, turn: Turn, why: Failure) -> None:
        if not why.check(CancelledError):
            logger.log_err(why.getTraceback())
            self._play_authored(turn)

    def _finish(self, turn: Turn, outcome: Outcome) -> None:
        self._turn, self._last_word = None, stage.now()
        if outcome.source == "authored":
            self._heard.append(turn.authored)
        if outcome.remember:
            history.record(self.figure.key, self.player, turn.words, outcome.text, turn.whispered)
        if not turn.whispered:
            scene.overhear(self.figure, self.player, turn.words)
        if turn.settled and turn.settled.then:
            turn.settled.then()
        if turn.then:
            turn.then()
        if self._waiting:
            self._answer_next()
