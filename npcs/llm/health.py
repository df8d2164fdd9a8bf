"""Whether the server may be called now, and what the operator has been told about it."""

import re
from collections import deque
from collections.abc import Callable

from npcs.llm.calls import ModelFailure, Priority
from npcs.llm.config import BackendConfig

type Clock = Callable[[], float]

FIRST_PAUSE = 2.0
LONGEST_PAUSE = 60.0
NOTE_SECONDS = 600.0


class Health:
    def __init__(self, report: Callable[[str], None], clock: Clock) -> None:
        self._report, self._clock = report, clock
        self._cause = ""
        self._pause = 0.0
        self._backed_off_until = self._asked_until = float("-inf")
        self._noted: dict[str, float] = {}

    @property
    def paused(self) -> bool:
        return self._clock() < max(self._backed_off_until, self._asked_until)

    def check(self) -> None:
        if self.paused:
            raise ModelFailure(self._cause)

    def failed(self, cause: str, *, back_off: bool = True, wait: float | None = None) -> ModelFailure:
        if wait:
            self._asked_until = self._clock() + wait
        elif back_off and not self.paused:  # calls that were in flight together fail as one
            self._pause = min(self._pause * 2 or FIRST_PAUSE, LONGEST_PAUSE)
            self._backed_off_until = self._clock() + self._pause
        if _gist(cause) != _gist(self._cause):
            self._report(f"The cast is on authored lines: {cause}")
        self._cause = cause
        return ModelFailure(cause)

    def answered(self) -> None:
        if self._cause and not self.paused:
            self._cause, self._pause = "", 0.0
            self._report("The model is answering again.")

    def try_again(self) -> None:
        """Ends our own back-off, but not a wait that the host asked for."""
        self._backed_off_until = float("-inf")

    def note(self, cause: str) -> ModelFailure:
        """For faults that come and go while the server is well: each is told once in a while."""
        now = self._clock()
        self._noted = {told: when for told, when in self._noted.items() if now - when < NOTE_SECONDS}
        if cause not in self._noted:
            self._noted[cause] = now
            self._report(f"An answer was lost: {cause}")
        return ModelFailure(cause)


class Budget:
    """Calls in the last minute and day. Background work stops at half, leaving the rest for players."""

    def __init__(self, config: BackendConfig, clock: Clock) -> None:
        limits = (("minute", 60, config.calls_per_minute), ("day", 86400, config.calls_per_day))
        self._windows = [(name, span, limit, deque[float]()) for name, span, limit in limits if limit]
        self._clock = clock

    def spend(self, priority: Priority) -> str | None:
        """Counts one call, or gives the cause why it may not be made."""
        now = self._clock()
        for name, span, limit, calls in self._windows:
            while calls and calls[0] <= now - span:
                calls.popleft()
            if priority is not Priority.PLAYER and len(calls) >= limit / 2:
                return f"what is left of calls_per_{name} is kept for players"
            if len(calls) >= limit:
                return f"the budget of {limit} calls_per_{name} is spent"
        for *_, calls in self._windows:
            calls.append(now)
        return None


def _gist(cause: str) -> str:
    """Without the request ids and counts that make one cause look like many."""
    return re.sub(r"(?<!HTTP )\b[\w-]*\d[\w-]*", "", cause)
