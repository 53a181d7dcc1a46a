"""The units of time and acceleration, and what a user may say outright about a file's units and columns."""

import csv
import re
import unicodedata
from typing import NamedTuple

MG_PER_M_S2 = 1000 / 9.80665

# Units as they read with only their letters and digits left.
_PREFIXES = {"": 1000.0, "m": 1.0, "milli": 1.0, "u": 1e-3, "μ": 1e-3, "micro": 1e-3, "n": 1e-6, "nano": 1e-6}
MS_PER_UNIT = {
    **{prefix + word: ms for prefix, ms in _PREFIXES.items() for word in ("s", "sec", "secs", "second", "seconds")},
    "min": 60_000.0,
    "minutes": 60_000.0,
    "hours": 3_600_000.0,
    "days": 86_400_000.0,
}
MG_PER_UNIT = {
    "g": 1000.0,
    **dict.fromkeys(("mg", "millig"), 1.0),
    **dict.fromkeys(("ms2", "mps2", "mss", "msec2"), MG_PER_M_S2),
    "cms2": MG_PER_M_S2 / 100,
    "fts2": MG_PER_M_S2 * 0.3048,
}


def words_in(text: str) -> list[str]:
    """In small letters without accents, parted also where a capital or a number begins."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return re.findall(r"[^\W\d_]+|\d+", re.sub("(?<=[a-z])(?=[A-Z])", " ", plain).lower())


class Told(NamedTuple):
    """What the user says about a file, which overrules its titles. What is left empty is worked out."""

    columns: tuple[str, ...] = ()  # titles, or numbers from 1: time, x, y, z, or only the axes
    ms_per_unit: float = 0
    mg_per_unit: float = 0
    rate_hz: float = 0  # of evenly spaced rows, in place of a time column

    @classmethod
    def parse(cls, columns: str | None, units: str | None) -> "Told":
        """Raises a ValueError that says what to write."""
        told = cls()
        if columns is not None:
            names = tuple(name.strip() for name in next(csv.reader([" ".join(columns.splitlines())]), []))
            if len(names) not in (3, 4) or len(set(names) - {"", "0"}) < len(names):
                raise ValueError(
                    f"--columns cannot be {columns!r}. Give time, x, y and z by title or by number, such as 1,2,3,4."
                )
            told = told._replace(columns=names)
        for unit in units.split(",") if units is not None else ():
            name, timed = "".join(words_in(unit)), told.ms_per_unit or told.rate_hz
            counted = re.fullmatch(r" *(\d{1,9}(?:\.\d{1,9})?) *(hz|/g) *", unit.lower())
            count = float(counted[1]) if counted else 0
            if not timed and name in MS_PER_UNIT and "/" not in unit:
                told = told._replace(ms_per_unit=MS_PER_UNIT[name])
            elif not timed and count and name.endswith("hz"):
                told = told._replace(rate_hz=count)
            elif not told.mg_per_unit and (name in MG_PER_UNIT or (count and name.endswith("g"))):
                told = told._replace(mg_per_unit=1000 / count if count else MG_PER_UNIT[name])
            else:
                raise ValueError(
                    f"--units cannot be {units!r}. Give one for time (s, ms, us, ns, or a rate such as 50Hz), "
                    "one for acceleration (g, mg, m/s2, or counts such as 4096/g), or both: ms,g."
                )
        return told
