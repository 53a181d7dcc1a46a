"""Sorts what a playing egg prints into lines and, if it was started by `play_aloud`, samples."""

import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from shakentake_tools.board import link as links
from shakentake_tools.errors import UserError

# See shakentake.system.stream. A frame can land in the middle of a line, and is cut short if the port was full.
_FRAME = re.compile(rb"\x1e([-\d,]*)(?:(\x1f)|(?=[^-\d,]))")
_END_OF_OUTPUT = b"\x04"
START_S = 30.0  # a held button adds five seconds, and a boot.py that joins a network may add more
_AFTER_FAULT_S = 1.0  # for the lines that explain it


class Sample(NamedTuple):
    number: int  # from 0, counting those that could not be sent
    waited_ms: int  # since the one before
    x_mg: int
    y_mg: int
    z_mg: int
    level_mg: int


class Splitter:
    def __init__(self) -> None:
        self._unread = self._line = b""

    def feed(self, data: bytes) -> Iterator[Sample | str]:
        self._unread += data
        while frame := _FRAME.search(self._unread):
            yield from self._lines(self._unread[: frame.start()])
            self._unread = self._unread[frame.end() :]
            if frame[2] and re.fullmatch(rb"(-?\d+,){5}\d+", frame[1]):
                yield Sample(*map(int, frame[1].split(b",")))
        text, opening, rest = self._unread.partition(b"\x1e")
        self._unread = opening + rest
        yield from self._lines(text)

    def _lines(self, text: bytes) -> Iterator[str]:
        *lines, self._line = (self._line + text).split(b"\n")
        for line in lines:
            if printable := re.sub(rb"[^ -~]", b"", line).rstrip():  # nothing that could steer a terminal
                yield printable.decode()


def play_aloud(link: links.Link) -> Iterator[Sample | str]:
    """Starts the game, and yields each sample that its detector hears and each line that it prints, for ever."""
    link.run("from shakentake.system.stream import Stream")
    link.start("builtins.print = say\nboot.run(Stream().tap)")
    return until_it_stops(link)


def overhear(link: links.Link) -> Iterator[Sample | str]:
    """Restarts the board, and yields each line that its main.py prints, for ever."""
    link.restart()
    splitter = Splitter()
    while True:
        yield from splitter.feed(link.read())


def until_it_stops(link: links.Link) -> Iterator[Sample | str]:
    """Yields what code that was left running prints."""
    splitter = Splitter()
    heard_at = time.monotonic()
    while True:
        data = link.read()
        yield from splitter.feed(data)
        if data:
            heard_at = time.monotonic()
        if _END_OF_OUTPUT in data or time.monotonic() - heard_at > links.PATIENCE_S:
            raise UserError("the egg stopped playing. Run `shakentake doctor`.")


def first_lines(link: links.Link) -> list[str]:
    """What a restarted egg prints until it is ready, or plainly never will be."""
    splitter = Splitter()
    lines: list[str] = []
    deadline = time.monotonic() + START_S
    while time.monotonic() < deadline:
        for line in map(str, splitter.feed(link.read())):
            lines.append(line)
            if line.startswith("ready "):
                return lines
            if line.startswith(("fault sensor", "fault crash", "fault board", "Traceback")):
                deadline = min(deadline, time.monotonic() + _AFTER_FAULT_S)
    return lines
