"""Finds the titles of a file's columns."""

import math
import re
from itertools import islice, takewhile, zip_longest

from shakentake_sim.traces.cells import NOT_THERE, number_in
from shakentake_sim.traces.csv_file import COMMENT, MOST_TITLE_LINES, NOT_TEXT, CsvFile, Header
from shakentake_sim.traces.log import Log
from shakentake_sim.traces.titles import axes_among, columns_among
from shakentake_sim.traces.trace import TraceError
from shakentake_sim.traces.units import words_in

EXAMPLE = "t_ms,x_mg,y_mg,z_mg"
NAME_THEM = "Name time, x, y and z by title or number, as in replay --columns 1,2,3,4."
_BINARY = re.compile("[\x01-\x06\x0e-\x1a]")


def headers_in(file: CsvFile, columns: tuple[str, ...]) -> tuple[CsvFile, list[Header]]:
    """A file's one header, or else one for each kind of line in a log. `columns` are those that the user named."""
    by_number = bool(columns) and all(name.isdecimal() for name in columns)

    def has_columns(titles: list[str]) -> bool:
        return all(0 <= place_of(name, titles) < len(titles) for name in columns)

    def fits(titles: list[str]) -> bool:
        by_title = columns and not by_number
        return has_columns(titles) and bool(by_title or len({axis.letter for axis in axes_among(titles)}) > 1)

    # A line of prose may look like a header, so the header is the one that numbers follow. It may be a comment.
    found = list(file.headers(lambda titles: fits(titles) and _count_numbers(titles) < 3))
    found = [header for header in found if not COMMENT.match(header.titles[0])] or found
    real = []
    for header, following in zip_longest(found, found[1:]):
        rows = islice(file.rows(header), following.line - header.line if following else MOST_TITLE_LINES)
        if any(_count_numbers(cells) >= 3 for line, cells in rows if not following or line < following.line):
            real.append(_with_unit_rows(file, header))
    if real:  # one with no time may head a block of settings, such as offsets
        return file, [min(real, key=lambda header: not columns_among(header.titles)[1])]

    if by_number:
        for first in file.headers(
            lambda cells: has_columns(cells) and _count_numbers([cells[int(name) - 1] for name in columns[-3:]]) == 3
        ):
            titles = [str(place + 1) for place in range(len(first.titles))]
            return file, [Header(first.line - 1, titles, first.delimiter)]
    log = Log(file.name, file.open_file)
    if wordings := [header for header in log.wordings() if (has_columns if columns else fits)(header.titles)]:
        return log, wordings
    if found:
        return file, [_with_unit_rows(file, found[-1])]
    if any(_BINARY.search(line) for _, line in file.top):
        raise TraceError(file.name, None, NOT_TEXT)
    if columns:
        raise TraceError(file.name, None, f"it does not have the columns {','.join(columns)!r}. {NAME_THEM}")
    raise TraceError(file.name, file.top[0][0], f"no header names the time and axes, as {EXAMPLE} does. {NAME_THEM}")


def place_of(name: str, titles: list[str]) -> int:
    """-1 unless exactly one column has that title or number."""
    if name.isdecimal():
        return int(name) - 1
    places = [place for place, title in enumerate(titles) if words_in(title.lower()) == words_in(name.lower())]
    return places[0] if len(places) == 1 else -1


def _count_numbers(cells: list[str]) -> int:
    return sum(not math.isnan(number_in(cell)) for cell in cells)


def _with_unit_rows(file: CsvFile, header: Header) -> Header:
    """Rows of words just under the titles, such as "s,g,g,g", are part of them."""
    for line, cells in takewhile(lambda row: not _count_numbers(row[1]), islice(file.rows(header), 3)):
        words = [cell.strip() for cell in cells] + [""] * len(header.titles)
        if sum(word.lower() not in NOT_THERE for word in words) < 3:
            break
        titles = [f"{title} {word}".strip() for title, word in zip(header.titles, words, strict=False)]
        header = Header(line, titles, header.delimiter)
    return header
