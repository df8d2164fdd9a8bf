"""Totals and days as people type them."""

import re
import unicodedata
from datetime import date, timedelta
from fractions import Fraction

_WHOLE = re.compile(r"-?(?:\d{1,12}|[1-9]\d{,2}(?:[,. '’٬]\d{3}){1,3})")
_THOUSANDS = re.compile(r"(-?\d{1,6}(?:[.,]\d{1,3})?) ?k")
_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)")


def total_in(typed: str) -> int | None:
    """`4210`, `4,210`, `4 210`, `4k`, `4.2k`, in the digits of any script."""
    text = " ".join(typed.lower().split()).removesuffix("steps").strip()
    text = "".join(str(unicodedata.decimal(sign, sign)) for sign in text)
    if thousands := _THOUSANDS.fullmatch(text):
        return int(Fraction(thousands[1].replace(",", ".")) * 1000)
    return int(re.sub(r"[^-\d]", "", text)) if _WHOLE.fullmatch(text) else None


def day_in(word: str, today: date) -> date | None:
    if not (written := _DATE.fullmatch(word)):
        return {"today": today, "yesterday": today - timedelta(days=1)}.get(word.lower())
    try:
        return date(*map(int, written.groups()))
    except ValueError:
        return None


def entry_in(typed: str, today: date) -> tuple[date, int] | None:
    """A total, with its day before or after it, or with none for today."""
    words = typed.split() or [""]
    readings = (
        (day_in(words[0], today), words[1:]),
        (day_in(words[-1], today), words[:-1]),
        (today, words),
    )
    for day, rest in readings:
        if day and (total := total_in(" ".join(rest))) is not None:
            return day, total
    return None
