"""Reads a program's printout, such as `X: 0.1, Y: 0.2, Z: 9.8 m/s^2`, as rows of the numbers in its lines."""

import re
from collections import Counter
from collections.abc import Iterator

from shakentake_sim.traces.csv_file import STAMP, TIME_OF_DAY, CsvFile, Header, Row

_DECIMAL_COMMA = r"(?<![,-])-?\d+,\d+(?![\d.]|,-?\d)"  # but not two numbers of a list, as in 1,2,3
# A time of day, or a number that is no part of a word or a unit, as those in MPU6050 and m/s^2 are.
_VALUE = re.compile(rf"({STAMP}|(?<![\w.^])(?:{_DECIMAL_COMMA}|-?\d+(?:\.\d+)?(?:e[-+]?\d+)?))")
_FEWEST_LINES = 5


class Log(CsvFile):
    """Lines with the same words hold the same columns. The words before each number are its title."""

    def wordings(self) -> Iterator[Header]:
        """One for each kind of line that keeps coming and holds three numbers or more, the commonest first."""
        lines = [(number, _parts(line)[0]) for number, line in self.top]
        for titles, count in Counter(tuple(titles) for _, titles in lines).most_common():
            if count >= _FEWEST_LINES and len(titles) >= 3:
                yield Header(next(number for number, other in lines if tuple(other) == titles), list(titles), "")

    def rows(self, header: Header, comments: bool = False) -> Iterator[Row]:
        for number, line in self._lines():
            titles, values = _parts(line)
            if titles == header.titles:
                yield number, values


def _parts(line: str) -> tuple[list[str], list[str]]:
    """A line's titles and values. A value with no words before it is titled by its place."""
    *parts, _ = _VALUE.split(line)
    titles: list[str] = []
    for words, value in zip(parts[::2], parts[1::2], strict=True):
        # A unit may trail the value before, so a title starts after the last separator.
        title = re.split(r"[,;|]|->", words)[-1].strip(' \t:="')
        if ":" in value:
            title = TIME_OF_DAY
        elif not any(map(str.isalpha, title)):
            title = str(len(titles) + 1)
        elif titles and (titles[-1][-1] + title[-1]).lower() in ("xy", "yz"):
            title = titles[-1][:-1] + title[-1]  # "Gyro X: 1, Y: 2" names its sensor only once
        titles.append(title)
    return titles, parts[1::2]
