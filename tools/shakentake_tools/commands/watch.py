"""`shakentake watch`: a playing egg's events, with a meter of its motion."""

import argparse
import contextlib
import shutil
import sys
from collections.abc import Iterable

from shakentake_tools.board import session
from shakentake_tools.board.listener import Sample

_BAR_MG, _BAR_LENGTH = 3000, 20
_SAMPLES_A_REDRAW, _SAMPLES_A_LINE = 5, 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    session.add_options(parser)


def run(args: argparse.Namespace) -> int:
    with session.opened(args) as board:
        heard = board.watch()
        print("# Watching. Ctrl-C stops.", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            _show(heard)
    return 0


def _show(heard: Iterable[Sample | str]) -> None:
    """In a terminal the meter is redrawn in place. In a pipe it is a # line, so the rest stay event lines."""
    in_place = sys.stdout.isatty()
    every = _SAMPLES_A_REDRAW if in_place else _SAMPLES_A_LINE
    meter = ""
    peak_mg = 0
    try:
        for item in heard:
            if isinstance(item, str):
                print(f"\r{item:<{len(meter)}}" if meter else item, flush=True)
                continue
            peak_mg = max(peak_mg, item.level_mg)
            if item.number % every:
                continue
            if in_place:
                meter = _meter(item, peak_mg)[: shutil.get_terminal_size().columns - 1]
                print(f"\r{meter}", end="", flush=True)
            else:
                print(_meter(item, peak_mg), flush=True)
            peak_mg = 0
    finally:
        if meter:
            print()


def _meter(sample: Sample, peak_mg: int) -> str:
    bar = "=" * min(_BAR_LENGTH, peak_mg * _BAR_LENGTH // _BAR_MG)
    axes = f"x {sample.x_mg:5} y {sample.y_mg:5} z {sample.z_mg:5}"
    return f"# {sample.number / 100:6.1f} s  motion {peak_mg:5} mg [{bar:<{_BAR_LENGTH}}]  {axes}"
