import queue
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path

import pytest
from twisted.internet.defer import CancelledError

import npcs
from npcs.llm.bridge import Bridge
from npcs.llm.config import LlmConfig
from npcs.tasks.reply import reply
from tests.fakes.model_server import Hang, Refuse, Say


class Game:
    """Stands in for the reactor: what the bridge sends runs only when the test takes it."""

    def __init__(self, cue):
        self.calls, self.reports, self.beats, self.cue = queue.Queue(), [], [], cue
        self.bridge = Bridge(self.reports.append, lambda *call: self.calls.put(partial(*call)))

    def ask(self):
        return self.bridge.run(lambda gateway, emit: reply(gateway, self.cue(), emit), self.beats.append)

    def result(self, deferred):
        results = []
        deferred.addBoth(results.append)
        while not results:
            self.calls.get(timeout=20)()
        return results[0]


@pytest.fixture
def game(cue):
    game = Game(cue)
    game.bridge.start()
    yield game
    game.bridge.stop()


@pytest.fixture(params=["ollama", "openai"])
def config(request, server):
    return LlmConfig(backend="fake", backends={"fake": server.backend(request.param)})


def test_it_starts_on_authored_lines(game):
    assert (game.bridge.available, game.result(game.ask()).source, game.reports) == (False, "authored", [])


def test_items_arrive_in_order_before_the_result(game, server, config):
    server.script(Say("*nods* Oil first. Then talk."))
    game.bridge.configure(config)
    assert game.bridge.available and game.result(game.ask()).source == "model"
    assert [beat.text for beat in game.beats] == ["nods.", "Oil first.", "Then talk."]


def test_a_job_that_raises_fails_its_deferred(game):
    async def job(gateway, emit):
        raise KeyError

    assert game.result(game.bridge.run(job)).check(KeyError)


def test_cancelling_hangs_up_and_drops_items_on_their_way(game, server, config):
    server.script(Say("Oil first. Then", then="stall"))
    game.bridge.configure(config)
    deferred = game.ask()
    deliver = game.calls.get(timeout=20)
    deferred.cancel()
    deliver()
    assert game.result(deferred).check(CancelledError) and game.beats == []
    assert server.requests[0].abandoned.wait(10)


def test_stopping_ends_a_hung_call_and_the_thread(game, server, config):
    server.script(Hang())
    game.bridge.configure(config)
    deferred = game.ask()
    request = server.wait_for()
    [thread] = [thread for thread in threading.enumerate() if thread.name == "gateway"]
    game.bridge.stop()
    thread.join(10)
    assert game.result(deferred).check(CancelledError)
    assert request.abandoned.wait(10) and not thread.is_alive()


def test_a_change_of_backend_answers_the_call_in_flight(game, server, config):
    server.script(Hang())
    game.bridge.configure(config)
    deferred = game.ask()
    server.wait_for()
    game.bridge.configure(LlmConfig(backend="none"))
    assert "changed" in game.result(deferred).cause and not game.bridge.available


@pytest.mark.parametrize(("refusal", "lifted"), [(Refuse(404), True), (Refuse(429, "retry in 99s"), False)])
def test_configuring_again_lifts_only_our_own_back_off(game, server, config, refusal, lifted):
    server.script(refusal)
    game.bridge.configure(config)
    game.result(game.ask())
    game.bridge.configure(config)
    assert game.bridge.available is lifted and len(game.reports) == 1


def test_importing_loads_no_sdk_engine_or_reactor():
    heavy = {"ollama", "openai", "evennia", "django", "twisted.internet.reactor"}
    code = f"import sys, npcs.llm.bridge, npcs.tasks.reply; print({heavy} & set(sys.modules))"
    root = Path(npcs.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).strip() == "set()"
