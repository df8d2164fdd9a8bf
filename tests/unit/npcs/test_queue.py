import asyncio

import pytest

from npcs.llm.calls import Call, Crowded, Message, ModelFailure, Priority
from npcs.llm.queue import MOST_PER_PLAYER, MOST_WAITING, Queue
from npcs.tasks.reply import reply
from tests.fakes.model_server import Hang, Say

PLAYER = Priority.PLAYER


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


async def take_turn(queue, served, priority, owner):
    async with queue.turn(priority, owner):
        served.append(owner)


def serve(*requests):
    """Who is served, in order, of those who all ask while the slot is taken."""

    async def scene():
        queue, served = Queue(1, 0), []
        async with queue.turn(PLAYER, "first"):
            asking = asyncio.gather(*(take_turn(queue, served, *r) for r in requests), return_exceptions=True)
            await settle()
        await asking
        return served

    return asyncio.run(scene())


def test_work_is_served_by_priority():
    assert serve(*((p, p.name) for p in reversed(Priority))) == [p.name for p in Priority]


def test_players_take_turns():
    assert "".join(serve(*((PLAYER, name) for name in "aaabbc"))) == "abcaba"


def test_one_player_cannot_fill_the_queue():
    assert serve(*[(PLAYER, "a")] * 100, (PLAYER, "b")).count("a") == MOST_PER_PLAYER


def test_a_full_queue_sheds_its_least_work():
    served = serve(*[(Priority.IDLE, "idle")] * MOST_WAITING, (PLAYER, "a"))
    assert (served[0], len(served)) == ("a", MOST_WAITING)


def test_background_work_waits_out_a_conversation_but_warming_does_not():
    async def scene():
        queue, served = Queue(1, 3600), []
        await take_turn(queue, served, PLAYER, "a")
        rewrite = asyncio.create_task(take_turn(queue, served, Priority.REWRITE, "rewrite"))
        await take_turn(queue, served, Priority.WARMING, "warming")
        await settle()
        rewrite.cancel()
        return served

    assert asyncio.run(scene()) == ["a", "warming"]


def test_a_player_does_not_wait_for_a_warming():
    async def scene():
        queue, served = Queue(1, 0), []
        async with queue.turn(Priority.WARMING):
            await asyncio.wait_for(take_turn(queue, served, PLAYER, "a"), 10)
            await settle()
        return served

    assert asyncio.run(scene()) == ["a"]


def test_a_player_interrupts_background_work_which_starts_again(stage):
    stage.configure(quiet_seconds=0)
    stage.server.script(Say("A half-made ", then="stall"), Say("Hej."), Say("A room."))

    async def scene():
        rewrite = asyncio.create_task(stage.gateway.text(Call((Message("user", "Room?"),), Priority.REWRITE)))
        await asyncio.to_thread(stage.server.wait_for)
        return (await reply(stage.gateway, stage.cue(), [].append)).text, await rewrite

    assert stage.run(scene()) == ("Hej.", "A room.")
    assert stage.server.requests[0].abandoned.wait(10)


def test_the_deadline_counts_time_in_the_queue_and_does_not_blame_the_server(stage):
    stage.server.script(Hang())

    async def scene():
        ahead = asyncio.create_task(reply(stage.gateway, stage.cue(), [].append))
        await asyncio.to_thread(stage.server.wait_for)
        with pytest.raises(ModelFailure, match="queue"):
            await stage.gateway.text(Call((Message("user", "Hej"),), PLAYER, "Nils", seconds=0.05))
        ahead.cancel()

    stage.run(scene())
    assert len(stage.server.requests) == 1 and stage.gateway.available


def test_background_work_that_talk_outlasts_fails_aloud_and_blames_no_server(stage):
    stage.configure(quiet_seconds=3600, background_seconds=0.05)
    stage.ask(Say("Hej."))
    with pytest.raises(Crowded):
        stage.run(stage.gateway.text(Call((Message("user", "Room?"),), Priority.REWRITE)))
    assert len(stage.server.requests) == 1 and stage.gateway.available and "queue" in stage.reports[-1]


def test_an_interrupted_answer_to_one_of_the_cast_is_shown_once(stage):
    stage.configure(quiet_seconds=0)
    stage.server.script(Say("A first try. And ", then="stall"), Say("Hej."), Say("A second try."))
    beats = []

    async def scene():
        aside = asyncio.create_task(reply(stage.gateway, stage.cue(priority=Priority.IDLE), beats.append))
        await asyncio.to_thread(stage.server.wait_for)
        await reply(stage.gateway, stage.cue(), [].append)
        await aside

    stage.run(scene())
    assert [beat.text for beat in beats] == ["A second try."]
