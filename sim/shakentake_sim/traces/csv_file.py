"""Reads rows of cells from delimited text, as apps and spreadsheets save it. Traces and indexes both come this way."""

import csv
import io
import re
from codecs import BOM_UTF8, BOM_UTF32
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import chain, islice, tee
from pathlib import PurePath
from typing import IO, NamedTuple

from bs4 import UnicodeDammit

from shakentake_sim.traces.trace import TraceError
from shakentake_sim.traces.units import words_in

MOST_TITLE_LINES = 200
_MOST_LINES = 10_000_000
_MOST_IDLE_LINES = 100_000  # blank lines and comments, in a row
_MOST_CELL_LINES = 100
_LONGEST_LINE = 10_000
_SAMPLE_BYTES = 1 << 17
_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]  # the first that fits, unless a byte-order mark names another
_DELIMITERS = ";\t,| "  # comma and space come late, because a title such as "Time, s" holds them
_NOTHING_BUT = _DELIMITERS + '"`\n\x1a\N{NO-BREAK SPACE}\N{BYTE ORDER MARK}'
COMMENT = re.compile(r'[ "]*#(?!N/A|[A-Z/0]+[!?])')  # but not a spreadsheet's #N/A or #VALUE!
STAMP = r"\d\d:\d\d:\d\d(?:[.:]\d+)?"
_STAMPED = re.compile(rf"\[?({STAMP})(?: ->|\]) +")  # Arduino's serial monitor can put the time before each line
TIME_OF_DAY = "time of day"
NOT_TEXT = "this is not CSV text. Export it as CSV."

Opener = Callable[[], IO[bytes]]
Row = tuple[int, list[str]]  # the line's number, and its cells


class Header(NamedTuple):
    line: int
    titles: list[str]
    delimiter: str


class CsvFile:
    """Keeps only its top lines in memory, and reads the file again for each pass over the rows."""

    def __init__(self, name: str, open_file: Opener) -> None:
        self.name = name
        self.stem = PurePath(name.replace("\\", "/")).stem
        self.words = " ".join(word for word in words_in(self.stem) if not word.isdecimal())  # its name, with no date
        self.open_file = open_file
        with open_file() as file:
            sample = file.read(_SAMPLE_BYTES)
        if len(sample) == _SAMPLE_BYTES:
            # A character that is cut in two would rule out the right encoding.
            sample = sample[: next((end for end in range(len(sample), 0, -4) if sample[end - 1] < 0x80), 0)]
        is_empty = not sample.strip(BOM_UTF8 + BOM_UTF32)
        self._encoding = "utf-8" if is_empty else UnicodeDammit(sample, user_encodings=_ENCODINGS).original_encoding
        # A header is sought in these lines. Comments do not use up the count, so any number may come first.
        self.top = list(islice(self._lines(), MOST_TITLE_LINES))
        if comments := sum(bool(COMMENT.match(line)) for _, line in self.top):
            self.top += islice(self._lines(after=self.top[-1][0], comments=False), comments)
        if is_empty or not self.top:
            raise TraceError(name, 1, "the file is empty. It needs a header, and rows under that.")

    def headers(self, fits: Callable[[list[str]], object]) -> Iterator[Header]:
        """Each line near the top that some delimiter splits into titles that fit."""
        for number, line in self.top:
            for delimiter in _DELIMITERS:
                if delimiter not in line or (delimiter == "\t" and ",\t" in line):
                    continue
                titles = [title.strip() for title in _cells(line, delimiter)[0]]
                if _STAMPED.match(line):
                    titles[0] = TIME_OF_DAY
                if fits(titles):
                    yield Header(number, titles, delimiter)
                    break

    def rows(self, header: Header, comments: bool = False) -> Iterator[Row]:
        """The rows under a header, without the blank ones."""
        (lines,) = tee(self._lines(header.line, comments), 1)  # unlike a generator, a tee can be copied to look ahead
        for number, line in lines:
            ahead = (f"\n{text}" for _, text in islice(copy(lines), _MOST_CELL_LINES)) if '"' in line else ()
            cells, more = _cells(line, header.delimiter, ahead)
            # A quoted cell may hold a line break. If it holds a whole row, its quotation mark was a stray one.
            if more and any("\n" in cell and cell.count(header.delimiter) >= len(header.titles) - 1 for cell in cells):
                cells, more = _cells(line, header.delimiter)
            for _ in range(more):
                next(lines)
            yield number, cells

    def _lines(self, after: int = 0, comments: bool = True) -> Iterator[tuple[int, str]]:
        last_full = 0
        with io.TextIOWrapper(self.open_file(), self._encoding, "replace") as text:
            for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
                if len(line) == _LONGEST_LINE:
                    raise TraceError(self.name, number, f"{NOT_TEXT} A line's limit is {len(line):,} characters.")
                if number > _MOST_LINES:
                    raise TraceError(self.name, number, f"longer than the limit of {_MOST_LINES:,} lines. Split it.")
                if number - last_full > _MOST_IDLE_LINES:
                    problem = f"over the limit of {_MOST_IDLE_LINES:,} blank lines or comments in a row. Remove them."
                    raise TraceError(self.name, number, problem)
                line = line.replace("\0", "")  # serial noise, a memory card's padding, or half of UTF-16 with no mark
                if is_full := line.strip(_NOTHING_BUT) and not COMMENT.match(line):
                    last_full = number
                if number > after and (is_full or (comments and line.strip(_NOTHING_BUT))):
                    yield number, line.strip(" \n\N{BYTE ORDER MARK}")


def _cells(line: str, delimiter: str, ahead: Iterable[str] = ()) -> tuple[list[str], int]:
    """A row's cells, and how many of the lines ahead it runs into."""
    if stamp := _STAMPED.match(line):
        line = f"{stamp[1]}{delimiter}{line[stamp.end() :]}"
    if '"' not in line and " " not in line:  # most rows, and several times quicker
        return line.split(delimiter), 0
    reader = csv.reader(chain([line], ahead), delimiter=delimiter, skipinitialspace=True)
    return next(reader), reader.line_num - 1
