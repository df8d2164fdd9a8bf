"""What is asked of a model, what comes back, and the one way it fails."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal


class ModelFailure(Exception):
    """The model gave nothing usable. `cause` is one line for the operator and holds no key."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Unusable(ModelFailure):
    """The model was reached, and its answer was empty or not what was asked for."""


class Crowded(ModelFailure):
    """Other calls, or the pause for a conversation, left this one no turn. The server may be well."""


class Yielded(ModelFailure):
    """A long reply gave up its slot to another player. It may be resumed."""


class Priority(IntEnum):
    PLAYER = 0
    WARMING = 1
    STRANGER = 2
    REWRITE = 3
    MEMORY = 4
    IDLE = 5

    @property
    def background(self) -> bool:
        return self > Priority.WARMING


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Call:
    """A setting left as None comes from the backend's configuration."""

    messages: tuple[Message, ...]
    priority: Priority
    owner: str = ""
    tokens: int | None = None
    temperature: float | None = None
    seconds: float | None = None
    schema: dict[str, Any] | None = None
    model: str | None = None
    thinking_tokens: int = 0  # beside `tokens`; with none, thinking is turned off
    yields: bool = False  # too long to keep another player waiting for
    is_resumed: bool = False  # it has yielded once, and waits its turn without making another yield


@dataclass(frozen=True)
class Piece:
    """One chunk of a stream. `finish` is the server's reason for ending: "stop" if the model chose to."""

    text: str = ""
    thinking: bool = False
    finish: str | None = None
