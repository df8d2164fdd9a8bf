"""A model's text as a task reads it, and the deadline that hangs over it."""

import asyncio
from collections.abc import AsyncIterator

from npcs.llm.calls import Piece

MOST_CHARACTERS = 64_000


class Stream:
    def __init__(self, pieces: AsyncIterator[Piece], deadline: asyncio.Timeout, reply_seconds: float) -> None:
        self._pieces, self._deadline, self._reply_seconds = pieces, deadline, reply_seconds
        self._length = 0
        self.began = asyncio.get_running_loop().time()
        self.has_text = self.has_thoughts = self.ended = self.shown = False
        self.finish: str | None = None

    @property
    def whole(self) -> bool:
        """The model chose to end: it was not cut off by a limit or a lost connection."""
        return self.finish == "stop"

    async def __aiter__(self) -> AsyncIterator[str]:
        async for piece in self._pieces:
            self.has_text |= bool(piece.text.strip())
            self.has_thoughts |= piece.thinking
            self.finish = piece.finish or self.finish
            self._length += len(piece.text)
            if self._length > MOST_CHARACTERS:  # a host that ignores the token limit
                break
            if piece.text:
                yield piece.text
        self.ended = True

    def mark_shown(self, afresh: bool = False) -> None:
        """A player has the first words, so the deadline is met and the rest gets `reply_seconds`."""
        if (afresh or not self.shown) and not self._deadline.expired():
            self._deadline.reschedule(asyncio.get_running_loop().time() + self._reply_seconds)
        self.shown = True
