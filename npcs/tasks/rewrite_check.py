"""Whether a rewrite is still the same room."""

from difflib import SequenceMatcher

from npcs.tasks import prose
from npcs.tasks.inventions import Inventions
from npcs.tasks.lexicon import listed, stems, stems_in, words
from story.schema import Room, Story

FEWEST_WORDS = 30
MOST_WORDS = 100
MOST_ALIKE = 0.8
LEAST_KEPT = 0.5


def check(story: Story, room: Room, text: str) -> str | None:
    """Why `text` may not stand for the room's description, if it may not."""
    inventions = Inventions(story, room)
    invented = next(filter(None, map(inventions.fault_of, prose.sentences(text))), None)
    return prose.fault_of(text) or invented or _misshapen(room, text) or _lost(room, text)


def _lost(room: Room, text: str) -> str | None:
    lost = [landmark for landmark in room.landmarks if not _mentions(words(text), words(landmark))]
    if lost:
        return f"the rewrite loses a landmark: {lost[0]}"
    meant, told = set(words(room.description)) - listed("grammar"), stems_in([text])
    kept = sum(bool(stems(word) & told) for word in meant)
    return "the rewrite keeps too little of the room" if kept < LEAST_KEPT * len(meant) else None


def _mentions(text: tuple[str, ...], name: tuple[str, ...]) -> bool:
    """A plural will do for a singular, but 'crossing' is not 'crosses', and 'no bench' is no bench."""
    for start in range(len(text) - len(name) + 1):
        found = text[start : start + len(name)]
        same = all(a == b or (a.endswith("s") and b in stems(a)) for a, b in zip(found, name, strict=True))
        if same and not {"no", "without"} & set(text[max(start - 1, 0) : start]):
            return True
    return False


def _misshapen(room: Room, text: str) -> str | None:
    new, old = words(text), words(room.description)
    if not FEWEST_WORDS <= len(new) <= MOST_WORDS:
        return f"the rewrite is too {'short' if len(new) < FEWEST_WORDS else 'long'}"
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    copied = sum(block.size for block in blocks if block.size > 2)
    return "the rewrite is a near copy" if copied > MOST_ALIKE * min(len(new), len(old)) else None
