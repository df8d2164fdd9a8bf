"""Opening the world when a Server starts, and closing it when one ends."""

import random
from collections.abc import Iterable
from typing import Any

from npcs.llm.bridge import Bridge
from story.schema import Story
from world import dispatch
from world.base.character import Character
from world.base.stage import Host, stage
from world.building import build
from world.fight.plot import Fights
from world.login.door import welcome
from world.login.service import make_owner
from world.quests.plot import Quests


def open_world(story: Story, model: Bridge, clock: Any, host: Host) -> None:
    stage.story, stage.model, stage.clock, stage.host = story, model, clock, host
    stage.dice, stage.players = random.Random(), {}
    stage.rooms = build(story)
    stage.plots = (Fights(), Quests())
    make_owner()
    dispatch.open_door()


def resume(sessions: Iterable[Any]) -> None:
    """Takes over the connections that the Portal has kept, and puts away the bodies of those who left."""
    kept = list(sessions)
    for session in kept:
        if session.puppet:
            session.puppet.take_up(session)
    for body in Character.objects.filter(db_location__isnull=False):
        if body.id not in stage.players:
            body.put_away()
    for session in kept:
        _greet_again(session)


def _greet_again(session: Any) -> None:
    if session.puppet:
        session.puppet.tell("The fog thins again.")
    elif session.account:  # the last Server ended in the middle of this login
        session.account.at_post_login(session)
    else:
        welcome(session)


def close_world() -> None:
    for plot in stage.plots:
        plot.close()
    for room in stage.rooms.values():
        for npc in room.figures:
            for conversation in list(npc.conversations.values()):
                conversation.wind_up()
