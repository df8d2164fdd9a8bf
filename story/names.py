"""How typed names are compared."""

import re
import unicodedata

_GAPS = re.compile(r"[\s\-\u2010\u2011]+")


def fold(text: str) -> str:
    """`text` without case, diacritics or hyphens, so that 'JARN GUSTAF' finds 'Järn-Gustaf'."""
    if text.isascii():
        return _GAPS.sub(" ", text.lower()).strip()
    # Twice, because folding case can yield letters that come apart, and the other way round.
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _GAPS.sub(" ", bare).strip()
