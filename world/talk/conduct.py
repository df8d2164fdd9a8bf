"""How one of the cast takes a line, and what the rules let them do about it."""

import re
from dataclasses import dataclass
from typing import Literal

from world.talk.rules import spoken

type Attitude = Literal["cold", "known", "warm"]
type Approach = Literal["insult", "apology", "follow", "lead", "stay"]

WARM, COLD, UTMOST = 3, -2, 10
INSULT = -2
_RUDE = "stupid|idiot|fool|ugly|hag|liar|coward|worthless|useless|disgusting|pathetic|moron|bitch|bastard"
_APPROACHES: dict[Approach, re.Pattern[str]] = {
    "apology": re.compile(r" (?:sorry|forgive me|apologi[sz]e|forlat) "),
    "insult": re.compile(
        rf" you (?:are |re )?(?:an? |so |such an? |old )*(?:{_RUDE}) |^ (?:\w+ )?(?:{_RUDE}) $"
        r"| (?:i hate you|shut up|go to hell|(?:fuck|damn|curse) (?:you|off)|(?:will|ll) (?:kill|hurt) you) "
    ),
    "stay": re.compile(r" (?:stop following|(?:stay|wait) here|go home|(?:not|don t) follow) "),
    "lead": re.compile(r" (?:take|lead|bring|guide|show) (?:me|us) (?:the way )?to (.+) $"),
    "follow": re.compile(r" (?:follow (?:me|us)|(?:come|walk) with (?:me|us)|come along) "),
}


def attitude(regard: int) -> Attitude:
    return "warm" if regard >= WARM else "cold" if regard <= COLD else "known"


def shifted(regard: int, by: int) -> int:
    return max(-UTMOST, min(UTMOST, regard + by))


def nudged(regard: int, by: int) -> int:
    """A model's judgement of manners can make a friend, but never an enemy, and undoes no deed."""
    return regard + by if regard < WARM and regard + by > COLD else regard


def approach_in(words: str) -> tuple[Approach | None, str]:
    """What the line does besides talk, and the place that it names."""
    for approach, pattern in _APPROACHES.items():
        if found := pattern.search(spoken(words)):
            return approach, (found[1] if found.groups() else "").removesuffix(" please")
    return None, ""


@dataclass(frozen=True)
class Standing:
    regard: int
    wanders: bool
    is_free: bool  # nobody else is talking with them, and no fight holds them
    has_token: bool  # still to give


def offered(standing: Standing) -> tuple[str, ...]:
    """Every act, whether a player asks for it or a model picks it, comes from this list."""
    feeling, may_go = attitude(standing.regard), standing.wanders and standing.is_free
    allowed = {
        "give": feeling == "warm" and standing.has_token,
        "follow": feeling != "cold" and may_go,
        "lead": feeling != "cold" and may_go,
        "refuse": feeling == "cold",
        "flee": feeling == "cold" and may_go,
    }
    return tuple(act for act, is_allowed in allowed.items() if is_allowed)
