"""The one door to the model. Its coroutines fail only with ModelFailure, and always by a deadline."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import replace

from pydantic import BaseModel

from npcs.llm.calls import Call, Crowded, Message, ModelFailure, Priority, Unusable, Yielded
from npcs.llm.config import BackendConfig, TruffleConfig
from npcs.llm.health import Budget, Clock, Health
from npcs.llm.link import Link
from npcs.llm.queue import Interrupted, Queue
from npcs.llm.stream import Stream
from npcs.llm.structured import parse
from npcs.speech.markup import visible

type Reader[T] = Callable[[Stream], Awaitable[T]]

STRUCTURED_TOKENS = 512
WARM_SECONDS = 60
CLOSED = "the backend was changed or shut down"
ONLY_THOUGHTS = "the model sent reasoning and no answer: turn thinking off"


class Gateway:
    """Serves one configuration. Apart from `available`, it belongs to one asyncio loop."""

    def __init__(
        self, config: BackendConfig | None, report: Callable[[str], None], clock: Clock = time.monotonic
    ) -> None:
        self.config, self._clock = config, clock
        self.health = Health(report, clock)
        self.truffle = TruffleConfig()
        self.spare: Gateway | None = None  # to Truffle's fallback backend
        self._closed = False
        self._warmed: tuple[tuple[Message, ...], float] = ((), 0.0)
        if config:
            self._link = Link(config, self.health)
            self._queue = Queue(config.concurrency, config.quiet_seconds)
            self._budget = Budget(config, clock)

    @property
    def available(self) -> bool:
        return self.config is not None and not self._closed and not self.health.paused

    def ready(self) -> BackendConfig:
        """The configuration, if a call may be made now."""
        if self.config is None or self._closed:
            raise ModelFailure(CLOSED if self.config else "no model is configured")
        self.health.check()
        return self.config

    async def open(self) -> None:
        """Loads the SDK and looks for the key before any player is waiting."""
        with suppress(ModelFailure):
            self.ready()
            self._link.open()

    async def close(self) -> None:
        self._closed = True
        if self.config:
            self._queue.clear(CLOSED)
            await self._queue.emptied()
            await self._link.close()

    async def stream[T](self, call: Call, read: Reader[T]) -> T:
        """Returns what `read` does, and hangs up then. An interrupted background call is read afresh."""
        call, streams = _with_defaults(call, self.ready()), list[Stream]()
        try:
            async with asyncio.timeout(call.seconds) as deadline:
                while True:
                    with suppress(Interrupted):
                        return await self._attempt(call, read, deadline, streams)
                    if call.yields:
                        raise Yielded("a long reply gave way to other players")
                    self.ready()
                    streams.clear()
        except TimeoutError:
            raise self._late(call, streams[-1] if streams else None) from None

    async def text(self, call: Call) -> str:
        """The whole answer, without thoughts or markup."""
        return visible(await self.stream(call, _whole_text))

    async def structured[M: BaseModel](self, call: Call, model: type[M]) -> M:
        call = replace(call, schema=model.model_json_schema(), tokens=call.tokens or STRUCTURED_TOKENS)
        text = await self.stream(call, _whole_text)
        try:
            return parse(text, model)
        except ModelFailure as failure:
            raise Unusable(self.health.note(failure.cause).cause) from None

    async def warm(self, messages: tuple[Message, ...]) -> None:
        """Has Ollama read a prompt's opening into its cache. Other hosts may charge, so they are let be."""
        last, when = self._warmed
        if self.ready().kind == "ollama" and (messages != last or self._clock() - when > WARM_SECONDS):
            await self.stream(Call(messages, Priority.WARMING, tokens=1), _whole_text)
            self._warmed = (messages, self._clock())

    async def _attempt[T](
        self, call: Call, read: Reader[T], deadline: asyncio.Timeout, streams: list[Stream]
    ) -> T:
        turn = self._queue.turn(call.priority, call.owner, call.yields, call.is_resumed)
        async with turn, aclosing(self._link.stream(call)) as pieces:
            config = self.ready()  # a call ahead of this one may have met a 429
            if spent := self._budget.spend(call.priority):
                raise self.health.note(spent)
            self._warmed = ((), 0.0)
            streams.append(stream := Stream(pieces, deadline, config.reply_seconds))
            result = await read(stream)
        if call.priority is not Priority.WARMING:
            self._judge(stream)
        return result

    def _judge(self, stream: Stream) -> None:
        if stream.has_text:
            self.health.answered()
            return
        cause = ONLY_THOUGHTS if stream.has_thoughts else "the model sent an empty answer"
        raise Unusable(self.health.failed(cause, back_off=False).cause)

    def _late(self, call: Call, stream: Stream | None) -> ModelFailure:
        seconds = call.seconds or 0
        if stream and stream.shown:
            return self.health.note("the model did not finish a reply within reply_seconds")
        if stream is None or asyncio.get_running_loop().time() - stream.began < seconds / 2:
            cause = f"the queue for the model took too much of a call's {seconds:g} s"
            return Crowded(self.health.note(cause).cause)
        if stream.has_text or stream.has_thoughts:
            return self.health.note(f"the model wrote too slowly to answer within {seconds:g} s")
        return self.health.failed(f"the model server was silent for {seconds:g} s: it is hung or too slow")


def _with_defaults(call: Call, config: BackendConfig) -> Call:
    seconds = config.first_text_seconds if call.priority is Priority.PLAYER else config.background_seconds
    temperature = config.temperature if call.temperature is None else call.temperature
    tokens = call.tokens or config.reply_tokens
    return replace(call, tokens=tokens, temperature=temperature, seconds=call.seconds or seconds)


async def _whole_text(stream: Stream) -> str:
    return "".join([text async for text in stream])
