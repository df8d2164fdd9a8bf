"""Takes a model's inventions out of a rewrite. Nothing is put in, and what is left must still be checked."""

import re

from npcs.tasks import prose
from npcs.tasks.inventions import Inventions
from npcs.tasks.lexicon import words
from story.schema import Room, Story

POINTS_BACK = frozenset({"it", "its", "they", "them", "their", "this", "these"})
# Most inventions come in a flourish after the sentence is complete: ", their petals like tiny wings".
FLOURISH = re.compile(r", (?:like|as if|as though|its|their|\w{2,}ing (?:an?|the|it|in|on|with|like)) ")
SHORTEST_HEAD = 7  # fewer words before the comma may be only an opening phrase


def pruned(story: Story, room: Room, text: str) -> str:
    """When a sentence goes, the next goes with it if it points back."""
    inventions, kept = Inventions(story, room), ["."]
    for sentence in prose.sentences(text):
        dangles = not kept[-1] and POINTS_BACK & set(words(sentence)[:3])
        kept.append("" if dangles else _sound_part(sentence, inventions))
    return " ".join(filter(None, kept[1:]))


def _sound_part(sentence: str, inventions: Inventions) -> str:
    if prose.fault_of(sentence):
        return ""
    heads = [f"{sentence[: found.start()]}." for found in FLOURISH.finditer(sentence)]
    parts = [sentence, *(head for head in reversed(heads) if len(words(head)) >= SHORTEST_HEAD)]
    return next((part for part in parts if not inventions.fault_of(part)), "")
