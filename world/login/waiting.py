"""A connection that is between commands: answering a question, or waiting for a hash."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import evennia
from evennia.utils import logger
from twisted.python.failure import Failure

from world.base.command import Refusal
from world.base.stage import stage
from world.base.text import Draft, hinted, passage

TYPED_AHEAD = 100
BROKEN = "Something went wrong in the game itself, and the host's log says what. Try something else."


def tell(session: Any, *lines: Draft, kind: str = "text") -> None:
    evennia.SESSION_HANDLER.show([session.sessid], passage(*lines, kind=kind))


@contextmanager
def answering(session: Any) -> Iterator[None]:
    """Whatever goes wrong, the player gets a sentence and never a traceback."""
    try:
        yield
    except Refusal as refusal:
        tell(session, hinted(str(refusal)), kind="refusal")
    except Exception:
        logger.log_trace()
        tell(session, BROKEN, kind="refusal")


def ask(session: Any, question: str, then: Callable[[str], None], hidden: bool = False) -> None:
    session.ndb.on_answer = then
    tell(session, question, kind="password" if hidden else "question")


def wait_for[T](session: Any, slow: Callable[[], T], then: Callable[[T], None]) -> None:
    """Runs `slow` off the game's thread. What is typed meanwhile is run afterwards, in order."""
    session.ndb.typed_ahead = []

    def resume(result: Any) -> None:
        lines, session.ndb.typed_ahead = session.ndb.typed_ahead, None
        if evennia.SESSION_HANDLER.get(session.sessid) is session:
            with answering(session):
                then(result.raiseException() if isinstance(result, Failure) else result)
            for line in lines:
                evennia.SESSION_HANDLER.data_in(session, line=line)

    stage.host.in_thread(slow).addBoth(resume)


def takes(session: Any, line: str) -> bool:
    """Whether the line belongs to a question or a wait, and so is no command."""
    if (ahead := session.ndb.typed_ahead) is not None:
        ahead += [line][: TYPED_AHEAD - len(ahead)]
        return True
    then, session.ndb.on_answer = session.ndb.on_answer, None
    if then is None:
        return False
    if not line.strip():
        raise Refusal("Never mind, then. `help` shows what you can type.")
    then(line.strip())
    return True
