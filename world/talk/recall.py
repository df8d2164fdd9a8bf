"""What is worth remembering, and which memories a line calls up."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from story.names import fold
from world.talk.rules import spoken

LONGEST = 200
RECALLED = 3
ASKED = "{} asks what you remember."
_SMALL_WORDS = frozenset(
    spoken(
        """a about after again all also am an and any anything are as at be because been before but by call
        called can could did do does down evening for from get go good had has have he hello her here him his
        hej how i if in into is it its just know like ll m me much my name named no not now of oh on one only
        or our out over please re recall remember said say she should so some something still t tell than
        thank thanks that the their them then there these they thing this to told too up us ve very was we
        well were what when where which who why will with would yes yet you your"""
    ).split()
)
_OF_ONESELF = re.compile(r" (?:i|my|mine|we|our|jag|min|mitt|mina) ")
_ASKING = re.compile(r" (?:who|what|where|when|why|how|which|do|does|did|can|could|is|are|will|tell me) ")
_FOR_ADVICE = re.compile(
    r" (?:(?:can|could|may|might|must|shall|should|will|would) i|how do i|where am i"
    r"|i (?:do|find|get|give|go|need|take)) "
)


def stems(text: str) -> set[str]:
    words = (word for word in spoken(text).split() if word not in _SMALL_WORDS)
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word) for word in words}


def is_question(sentence: str) -> bool:
    return sentence.rstrip().endswith("?") or bool(_ASKING.match(spoken(sentence)))


def statement_in(words: str, overheard: bool) -> str | None:
    """The part of a line that tells something. A bystander keeps only what the speaker says of themselves."""
    sentences = [one for one in re.split(r"(?<=[.!?])\s+", words) if not is_question(one)]
    told = " ".join(sentences)[:LONGEST].strip()
    of_oneself = bool(_OF_ONESELF.search(spoken(told)))
    if len(stems(told)) < (1 if of_oneself else 2) or (overheard and not of_oneself):
        return None
    return told if told[-1] in ".!…" else f"{told}."


def asks_after_oneself(words: str) -> bool:
    """Asking the way, as in "Where can I find the whistle?", does not count."""
    said = spoken(words).replace(" tell me ", " tell ")
    if _FOR_ADVICE.search(said):
        return False
    return " remember " in said or (is_question(words) and bool(re.search(r" (?:my|i|about me) ", said)))


def relevant(memories: Sequence[str], words: str) -> list[int]:
    """Places in `memories`, best first. A word counts for more the fewer memories hold it."""
    asked = stems(words) or ({"name"} if " name " in spoken(words) else set())
    held = [_shared(asked, memory) for memory in memories]
    holders = Counter(stem for one in held for stem in one)
    scores = [sum(math.log(1 + len(held) / holders[stem]) for stem in one) if one else 0 for one in held]
    found = sorted((at for at, score in enumerate(scores) if score), key=lambda at: (-scores[at], -at))
    return found[:RECALLED]


def _shared(asked: set[str], memory: str) -> set[str]:
    """Most memories are ruled out by their letters, which costs far less than stemming them."""
    if not any(map(fold(memory).__contains__, asked)):
        return set()
    return asked & (stems(memory) | ({"name"} & set(spoken(memory).split())))


def gist_of(memory: str, words: str) -> tuple[str, ...]:
    """What a right answer holds that the question did not."""
    return tuple(sorted(stem for stem in stems(memory) - stems(words) if len(stem) > 2 or stem.isdigit()))


def is_answered_by(memories: Sequence[str], words: str) -> bool:
    """Then "What am I afraid of?" is no question about the listener's own fears, whatever topic it names."""
    return asks_after_oneself(words) and bool(relevant(memories, words))


def summary_of(earlier: str, memories: Sequence[str]) -> str:
    """What stands for old memories until a model has put it better."""
    words = (word for text in (earlier, *memories) for word in spoken(text).split())
    counts = Counter(word for word in words if word not in _SMALL_WORDS | {"spoke", "long", "ago"})
    return f"Long ago they spoke of: {', '.join(word for word, _ in counts.most_common(12))}."
