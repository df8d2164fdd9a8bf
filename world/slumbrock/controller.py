"""How a day's goal follows from the days before it. The game, `sample` and the backtest all run this."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from world.slumbrock.predictor import RECENT, Predictor, Shrunk, Worn, percentile

START, FLOOR, CEILING = 1_500, 1_000, 20_000
STRIDE, GRAIN = 1_500, 50
ENOUGH = 7  # worn days, for a percentile or a cap
HORIZON = timedelta(days=180)  # what lies further back says little of the player as they are

SMALL, HISTORY, HELD = "small", "history", "held"
DOUBLED, ADDED, HALVED, EASED = "doubled", "added", "halved", "eased"


class Entry(NamedTuple):
    day: date
    steps: int | None  # None: unrecorded
    goal: int | None  # None: none was issued
    is_excused: bool


class Decision(NamedTuple):
    window: int
    cap: int | None
    move: str
    after: Entry | None = None  # the win or miss that moved the window

    @property
    def goal(self) -> int:
        return min(self.window, self.cap or CEILING)


def bounded[N: (int, float)](steps: N) -> N:
    return min(max(steps, FLOOR), CEILING)


def rounded(steps: float) -> int:
    return bounded(int(steps / GRAIN + 0.5) * GRAIN)


def worn_days(past: Sequence[Entry], day: date) -> list[Worn]:
    counted = (one for one in past if day - HORIZON <= one.day < day and not one.is_excused)
    return [(one.day, one.steps) for one in counted if one.steps]


def is_win(entry: Entry) -> bool | None:
    """None for a day that is skipped."""
    if entry.is_excused or not entry.steps or entry.goal is None:
        return None
    return entry.steps >= entry.goal


def last_month(worn: Sequence[Worn], day: date) -> list[int]:
    return [steps for then, steps in worn if (day - then).days <= RECENT]


def opening(worn: Sequence[Worn], day: date) -> tuple[int, str]:
    counts = last_month(worn, day)
    return (rounded(percentile(counts, 0.3)), HISTORY) if len(counts) >= ENOUGH else (START, SMALL)


def cap_by(predictor: Predictor | None, worn: Sequence[Worn], day: date) -> int | None:
    return rounded(predictor(worn, day)) if predictor and len(worn) >= ENOUGH else None


@dataclass(frozen=True)
class Classic:
    """TCP's own rule, kept as a baseline. Its window is hidden, and may run far above the cap."""

    predictor: Predictor | None = None

    def decide(self, past: Sequence[Entry], day: date) -> Decision:
        first = next((one.day for one in past if one.goal), day)
        (window, move), after = opening(worn_days(past, first), first), None
        for one in past:
            if (won := is_win(one)) is not None:
                move = HALVED if not won else ADDED if move in (HALVED, ADDED) else DOUBLED
                window = bounded({HALVED: window // 2, ADDED: window + STRIDE, DOUBLED: window * 2}[move])
                after = one
        return Decision(window, cap_by(self.predictor, worn_days(past, day), day), move, after)


@dataclass(frozen=True)
class Shipped:
    """Moves from the goal that the player saw, so that a miss always shows.

    Under a cap a miss is an ordinary day, and eases the goal gently. With no cap yet it halves it.
    """

    predictor: Predictor
    ease: int  # the per cent that a miss leaves

    def decide(self, past: Sequence[Entry], day: date) -> Decision:
        past = [one for one in past if day - HORIZON <= one.day < day]
        worn = worn_days(past, day)
        cap = cap_by(self.predictor, worn, day)
        if judged := [one for one in past if is_win(one) is not None]:
            window, move = self._moved(judged, is_capped=cap is not None)
            return Decision(bounded(window), cap, move, judged[-1])
        window, move = opening(worn, day)
        shown = next((one.goal for one in reversed(past) if one.goal), 0)
        return Decision(shown, cap, HELD) if shown > window else Decision(window, cap, move)

    def _moved(self, judged: Sequence[Entry], is_capped: bool) -> tuple[int, str]:
        shown = judged[-1].goal or START
        if is_win(judged[-1]):
            return (shown * 2, DOUBLED) if all(map(is_win, judged)) else (shown + STRIDE, ADDED)
        kept, move = (self.ease, EASED) if is_capped else (50, HALVED)
        return shown * kept // 100 // GRAIN * GRAIN, move


# As `hollow backtest --choose` picks it.
SHIPPED = Shipped(Shrunk(share=0.3, anchor=0.8, doubt=28, half_life=7, kinship=2), ease=95)
