"""Carries jobs from the game's thread to the gateway's asyncio loop, and their results back."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import Any

from twisted.internet.defer import Deferred, fail

from npcs.llm.calls import ModelFailure
from npcs.llm.config import BackendConfig, LlmConfig
from npcs.llm.gateway import Gateway

type Job = Callable[[Gateway, Callable[[Any], None]], Awaitable[Any]]

STOP_SECONDS = 1.0


class Bridge:
    """Call it from the game's thread. `report`, `on_item` and the Deferreds are called there too."""

    def __init__(self, report: Callable[[str], None], call_in_game: Callable[..., object]) -> None:
        self._call_in_game = call_in_game
        self._tell_operator = report
        self._gateway = Gateway(None, self._report)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._pending: set[Deferred] = set()

    @property
    def available(self) -> bool:
        return self._gateway.available

    @property
    def available_for_truffle(self) -> bool:
        return self.available or bool(self._gateway.spare and self._gateway.spare.available)

    def start(self) -> None:
        if self._loop is None:
            self._loop = asyncio.new_event_loop()
            self._thread = threading.Thread(target=self._loop.run_forever, name="gateway", daemon=True)
            self._thread.start()
            asyncio.run_coroutine_threadsafe(self._gateway.open(), self._loop)

    def stop(self) -> None:
        """Cancels every job's Deferred, and leaves the thread behind if it does not end at once."""
        loop, self._loop = self._loop, None
        if loop is None:
            return
        old, self._gateway = self._gateway, Gateway(self._gateway.config, self._report)
        for deferred in list(self._pending):
            deferred.cancel()
        asyncio.run_coroutine_threadsafe(_wind_up(old), loop)
        self._thread.join(STOP_SECONDS)
        if not self._thread.is_alive():
            loop.close()

    def configure(self, config: LlmConfig) -> None:
        """Calls to an earlier backend fail over to their fallbacks. The same backend is tried afresh."""
        spare = self._renewed(self._gateway.spare or Gateway(None, self._report), config.spare)
        self._gateway = self._renewed(self._gateway, config.active)
        self._gateway.truffle, self._gateway.spare = config.truffle, spare

    def _renewed(self, old: Gateway, backend: BackendConfig | None) -> Gateway:
        if backend == old.config:
            old.health.try_again()
            return old
        new = Gateway(backend, self._report)
        if self._loop:
            asyncio.run_coroutine_threadsafe(old.close(), self._loop)
            asyncio.run_coroutine_threadsafe(new.open(), self._loop)
        return new

    def run(self, job: Job, on_item: Callable[[Any], object] | None = None) -> Deferred:
        if self._loop is None:
            return fail(ModelFailure("the gateway is not running"))
        future: Future[None]
        deferred: Deferred = Deferred(lambda _: future.cancel())
        self._pending.add(deferred)
        deferred.addBoth(self._forget, deferred)
        future = asyncio.run_coroutine_threadsafe(self._work(job, deferred, on_item), self._loop)
        return deferred

    async def _work(self, job: Job, deferred: Deferred, on_item: Callable[[Any], object] | None) -> None:
        def send(receive: Callable[[Any], object] | None, value: object) -> None:
            if receive:
                self._call_in_game(lambda: None if deferred.called else receive(value))

        try:
            result = await job(self._gateway, lambda item: send(on_item, item))
        except Exception as error:
            send(deferred.errback, error)
        else:
            send(deferred.callback, result)

    def _report(self, line: str) -> None:
        self._call_in_game(self._tell_operator, line)

    def _forget(self, result: object, deferred: Deferred) -> object:
        self._pending.discard(deferred)
        return result


async def _wind_up(gateway: Gateway) -> None:
    loop = asyncio.get_running_loop()
    others = asyncio.all_tasks() - {asyncio.current_task()}
    try:
        await asyncio.gather(*(one.close() for one in (gateway, gateway.spare) if one))
        await asyncio.gather(*others, return_exceptions=True)
        await loop.shutdown_asyncgens()
    finally:
        loop.stop()
