"""Reads the numbers in cells, with a decimal point or a decimal comma."""

import math
import re
import unicodedata

NOT_THERE = {"", "nan", "na", "n/a", "null", "none", "undefined", "-"}
LIKE_THOUSANDS = re.compile(r"[-+\N{MINUS SIGN}]?[1-9]\d{0,2}[.,]\d{3}")  # 1,250 may be 1.25 or 1250
# Digit grouping that cannot be a decimal mark: it is a space or an apostrophe, it repeats, or the other mark follows.
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,'\s\N{RIGHT SINGLE QUOTATION MARK}])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")


def number_in(cell: str) -> float:
    """Not-a-number if the cell holds none."""
    try:
        return math.nan if "_" in cell else float(cell.replace(",", "."))
    except ValueError:
        plain = unicodedata.normalize("NFKC", cell).strip().replace("\N{MINUS SIGN}", "-")
    if (grouped := _GROUPED.fullmatch(plain)) and not LIKE_THOUSANDS.fullmatch(plain):
        plain = plain.replace(grouped[1], "")
    return math.nan if plain == cell else number_in(plain)
