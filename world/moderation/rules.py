"""Reading the terms of a mute or a ban."""

import re
from dataclasses import dataclass

WITH_ADDRESS, FOREVER = "+address", "forever"
LONGEST_REASON = 300
MOST_SECONDS = 10 * 366 * 86400
ERASED = "[erased]"
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}
_LENGTH = re.compile(
    r"(?:for )?(\d{1,9}) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)(?: |$)",
    re.IGNORECASE | re.ASCII,
)


class BadTerms(ValueError):
    """Its message is fit to show as it is."""


@dataclass(frozen=True)
class Terms:
    seconds: int | None  # None: until it is lifted
    with_address: bool
    reason: str


def terms_in(typed: str) -> Terms:
    """A reason that starts with a figure is refused: it is likelier a slip that would last for ever."""
    words = typed.split()
    rest, seconds = " ".join(word for word in words if word.lower() != WITH_ADDRESS), None
    if length := _LENGTH.match(rest):
        rest, seconds = rest[length.end() :], int(length[1]) * _UNITS[length[2][0].lower()]
    elif rest.lower().partition(" ")[0] == FOREVER:
        rest = rest[len(FOREVER) + 1 :]
    elif re.match(r"(?:for )?-?\d", rest, re.IGNORECASE):
        raise BadTerms(f"Give a length of time as 30m, 2h, 7d or 1w, or as {FOREVER}.")
    if seconds is not None and not 0 < seconds <= MOST_SECONDS:
        raise BadTerms(f"A length of time is from a second to ten years, or {FOREVER}.")
    if len(rest) > LONGEST_REASON:
        raise BadTerms(f"A reason has at most {LONGEST_REASON} characters.")
    return Terms(seconds, WITH_ADDRESS in map(str.lower, words), rest)


def unnamed(text: str, name: str) -> str:
    return re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", ERASED, text, flags=re.IGNORECASE)
