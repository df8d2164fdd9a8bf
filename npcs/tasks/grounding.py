"""Whether a note says only what its source said."""

from npcs.tasks.lexicon import listed, stems, stems_in, words

NEGATIONS = frozenset({"no", "not", "never", "cannot", "nor", "neither", "none", "nothing", "without"})
NUMBERS = frozenset(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"])
FRAMING = frozenset(
    {"he", "she", "his", "her", "him", "who", "you", "your", "name", "call", "come", "came", "say", "said"}
    | {"tell", "told", "claim", "mention", "ask", "speak", "spoke", "talk", "work"}
)


def is_grounded(note: str, source: str, names: str) -> bool:
    """Each word that carries meaning must be the source's, and there must be one."""
    given, known = stems_in([source]), FRAMING | (listed("grammar") - NUMBERS) | set(words(names))
    meant = [word for word in words(note) if not (stems(word) & known or _denies(word))]
    return bool(meant) and all(stems(word) & given for word in meant)


def denies(text: str) -> bool:
    return any(map(_denies, words(text)))


def _denies(word: str) -> bool:
    return word in NEGATIONS or word.endswith("n't")
