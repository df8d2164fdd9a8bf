"""Step counts as people and spreadsheets write them."""

import re
from collections.abc import Iterable

NO_DATA = {"", "-", "--", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none"}
_SPACING = re.compile(r"(?<=\d)[\s'’٬](?=\d{3}(?!\d))")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d\d)?([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN = re.compile(r"\d+(?:[.,]\d*)?(?:e[+-]?\d{1,2})?")
_FRACTION = re.compile(r"(?:\d{4,}|0)([.,])\d{3}|\d+([.,])(?:\d{1,2}|\d{4,})")


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Marks that some cell plainly uses for a fraction. Otherwise `8.575` is 8575: steps are whole."""
    found = (_FRACTION.fullmatch(_bare(cell)) for cell in cells if not cell.isdecimal())
    return {match[1] or match[2] for match in found if match}


def parse_count(cell: str, decimals: set[str]) -> float | None:
    text = _bare(cell)
    if len(text) > 40:
        return None
    if (grouped := _GROUPED.fullmatch(text)) and grouped[1] not in decimals:
        text = text.replace(grouped[1], "")
    return float(text.replace(",", ".")) if _PLAIN.fullmatch(text) else None


def as_count(value: object) -> float | None:
    """A count from JSON or XML, where a point is always a decimal point."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        steps = float(value)
    except (ValueError, OverflowError):
        return parse_count(value, {"."}) if isinstance(value, str) else None
    return steps if 0 <= steps < float("inf") else None


def _bare(cell: str) -> str:
    return _SPACING.sub("", cell.casefold().removesuffix("steps").strip().lstrip("'+"))
