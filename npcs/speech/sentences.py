"""Cuts plain text into sentences and asides (`*an action*`, `(a note)`), one character at a time."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

CLOSERS = "\"'”’»)」』"
STOPS = ".!?…؟۔।॥։።"
WIDE_STOPS = "。！？"  # these scripts put no space after a sentence
ENDING = re.compile(rf"([{STOPS}{WIDE_STOPS}]+)([{CLOSERS}]*)( ?)$")
SHORTENED = re.compile(
    r"(?:\b(?:St|S:t|Ste|Mr|Mrs|Ms|Dr|Rev|Capt|Col|Gen|Lt|Sgt|Prof|Gov|Jr|Sr|Mt|Ft|Messrs|Hr|vs|e\.g|i\.e|t\.ex)"
    r"|(?<![\w'’])[A-HJ-ZÅÄÖ]|^\W*\d{1,2})\. ?$"
)
MAY_GO_ON = re.compile(r"\b(?:No|Co|Bros|Ave|Minn|etc|lbs?|oz|ft|[ap]\.m|Oct|Nov)\. ?$")
PAIRS = {"(": ")", "[": "]", "*": "*", "_": "_"}


@dataclass(frozen=True)
class Sentence:
    text: str
    opens_line: bool = False
    aside: bool = False


class Sentences:
    def __init__(self, is_action: Callable[[str], bool]) -> None:
        self._is_action = is_action
        self._text = self._aside = ""
        self._opens_line = False
        self._last = ""

    @property
    def pending(self) -> str:
        return self._text + self._aside

    def feed(self, character: str) -> Iterator[Sentence]:
        doubled, self._last = character == self._last == "*", character
        if self._aside:
            yield from self._within_aside(character, doubled)
        elif not doubled:
            yield from self._within_speech(character)

    def finish(self, keep_fragment: bool) -> Iterator[Sentence]:
        if keep_fragment or (ENDING.search(self._text) and not SHORTENED.search(self._text)):
            yield from self._cut()

    def _within_speech(self, character: str) -> Iterator[Sentence]:
        if self._ends_before(character):
            yield from self._cut()
        if character == "\n" and not self._text.rstrip().endswith((",", ";")):
            yield from self._cut()
            self._opens_line = True
        elif self._opens_aside(character):
            self._aside = character
        elif not character.isspace():
            self._text += character
        elif self._text and not self._text.endswith(" "):
            self._text += " "

    def _opens_aside(self, character: str) -> bool:
        if character == "*":
            return not self._text[-1:].isalpha()  # inside a word it masks an oath, for the filter to find
        return character in PAIRS and self._between_sentences()

    def _between_sentences(self) -> bool:
        return not self._text.strip("\"“' ") or self._text.rstrip().endswith(":")

    def _ends_before(self, character: str) -> bool:
        ending = ENDING.search(self._text)
        if not ending or SHORTENED.search(self._text):
            return False
        stops, closers, space = ending.groups()
        if space:  # the cases that the next word had to settle
            return not (character.islower() or character.isdigit() or character == " ")
        if stops[-1] in WIDE_STOPS or character == "*":
            return character not in CLOSERS + WIDE_STOPS
        doubtful = closers or stops.endswith(("..", "…")) or MAY_GO_ON.search(self._text)
        return character == " " and not doubtful

    def _within_aside(self, character: str, doubled: bool) -> Iterator[Sentence]:
        if self._aside == "*" and character.isspace():  # a bullet, or a stray
            self._aside = ""
            yield from self._within_speech(character)
        elif character == PAIRS[self._aside[0]] and not (doubled and self._aside.strip("*") == ""):
            aside, self._aside = self._aside, ""
            yield from self._close(aside)
        else:
            self._aside += " " if character == "\n" else character

    def _close(self, aside: str) -> Iterator[Sentence]:
        words = aside.lstrip(aside[0]).strip()
        action = self._is_action(words)
        stressed = aside.startswith("**") or not self._between_sentences() or len(words.split()) < 3
        if action or aside[0] in "([" or not stressed:
            yield Sentence(words, aside=True)
        else:
            for character in words:
                yield from self._within_speech(character)

    def _cut(self) -> Iterator[Sentence]:
        text, self._text = self._text.strip(), ""
        if text:
            yield Sentence(text, self._opens_line)
            self._opens_line = False
