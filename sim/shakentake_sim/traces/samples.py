"""Turns a series' rows into a trace, one sample at a time."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise
from pathlib import PurePath

from shakentake import settings
from shakentake_sim.traces.cells import LIKE_THOUSANDS, number_in
from shakentake_sim.traces.clock import GIVE_RATE, Clock, clock_of
from shakentake_sim.traces.series import Series
from shakentake_sim.traces.trace import Playback, Sample, Trace
from shakentake_sim.traces.units import MG_PER_M_S2

_LONGEST_HOURS = 2
_LONGEST_GAP_MS = 1000  # in one axis
_JITTER_MS = 50  # a phone may hand over a sample this much out of order
_CURE_FOR_EMPTY = "Record it again, or choose other columns with replay --columns."
_UNIT_NAMES = {1: "mg", MG_PER_M_S2: "m/s2", 1000: "g"}
_SENSITIVITY = re.compile(rf'(?im)^"?#\s*sensitivity *= *({"|".join(settings.choices("sensitivity"))})\b')


def samples_of(series: Series, mg_per_unit: Sequence[float]) -> Iterator[Sample]:
    """One or more, in order of time, or raises a TraceError."""
    if not any(series.rows()):
        raise series.unfit("there are no samples after the header. Record it again.")
    clock = None if series.told.rate_hz else clock_of(series)
    samples = _read(series, clock, mg_per_unit)
    return _spread(samples, clock) if clock and clock.tick_ms else samples


def trace_of(series: Series, mg_per_unit: Sequence[float], gravity: Iterator[Sample] | None = None) -> Trace:
    samples = samples_of(series, mg_per_unit)
    trace = Trace(_added(samples, Playback(gravity)) if gravity else samples)
    if noted := _SENSITIVITY.search("\n".join(line for _, line in series.file.top)):
        trace.settings["sensitivity"] = noted[1].lower()
    file = "" if series.file.name == series.recording else f" of {PurePath(series.file.name).name}"
    if file or not series.is_ours:
        unit = _UNIT_NAMES.get(mg_per_unit[0]) or f"units of {mg_per_unit[0]:.4g} mg"
        titles = ", ".join(repr(axis.title) for axis in series.axes)
        trace.source = f"{titles}{file} in {unit}{', with gravity added' if gravity else ''}"
    return trace


def _read(series: Series, clock: Clock | None, mg_per_unit: Sequence[float]) -> Iterator[Sample]:
    numbers = _Numbers(series)
    has_gaps = not series.is_ours
    mg = [0.0] * 3
    read_ms = [math.nan] * 3  # when each axis last had a reading
    first_ms = last_ms = math.nan  # until the first row, so that no comparison holds
    for row, (line, cells) in enumerate(series.rows()):
        if clock is None:
            t_ms = row * (1000 / series.told.rate_hz)
        elif not (cell := cells[clock.column.place].strip()) and has_gaps and not cells[series.axes[0].place]:
            continue  # where each axis has its own times, x may end a row before the others
        elif clock.ms_per_unit:
            t_ms = numbers.read(cell, line, clock.column.title, clock.ms_per_unit, largest=1e15)
        elif math.isnan(t_ms := clock.time_of_day_ms(cell, last_ms)):
            problem = f"{cell[:40]!r} is not a time, in column {clock.column.title!r}."
            raise series.error(f"{problem} Mend the row, or {GIVE_RATE}", line)
        t_ms = round(t_ms, 4)  # 0.07 s is 70 ms, not a hair more
        if t_ms < last_ms:
            if has_gaps and last_ms - t_ms <= _JITTER_MS:
                continue
            numbers.raise_doubts()
            problem = f"time runs backwards, from {last_ms:.15g} to {t_ms:.15g} ms."
            raise series.error(f"{problem} Sort the rows, or give each recording its own file.", line)
        first_ms, last_ms = min(t_ms, first_ms), t_ms
        if t_ms - first_ms > _LONGEST_HOURS * 3_600_000:
            problem = f"longer than the limit of {_LONGEST_HOURS} hours."
            raise series.error(f"{problem} Split it, or give the time's unit, as in replay --units ms.", line)

        for at, axis in enumerate(series.axes):
            if (cell := cells[axis.place].strip()) or not has_gaps:
                mg[at], read_ms[at] = numbers.read(cell, line, axis.title, mg_per_unit[at], largest=1e9), t_ms
            elif t_ms - max(first_ms, read_ms[at]) > _LONGEST_GAP_MS:
                raise series.error(f"column {axis.title!r} has been empty for a second. {_CURE_FOR_EMPTY}", line)
        if not math.isnan(sum(read_ms)):
            yield t_ms, mg[0], mg[1], mg[2]
    if empty := [axis.title for axis, t_ms in zip(series.axes, read_ms, strict=True) if math.isnan(t_ms)]:
        raise series.unfit(f"column {empty[0]!r} is empty. {_CURE_FOR_EMPTY}")
    numbers.raise_doubts()


class _Numbers:
    """Reads one series' numbers. One such as 1,250 is in doubt until another shows its mark to be a decimal one."""

    def __init__(self, series: Series) -> None:
        self._series = series
        self._doubts: dict[str, tuple[str, int] | None] = {}  # by mark: the first problem and its line, until cleared

    def read(self, cell: str, line: int, title: str, scale: float, largest: float) -> float:
        if not abs(value := number_in(cell) * scale) < largest:
            what = f"{cell[:40]!r} is not a usable number" if cell else "a number is missing"
            raise self._series.error(f"{what} in column {title!r}. Mend or remove the row.", line)
        if (mark := "," if "," in cell else ".") in cell and self._doubts.get(mark, True):
            if scale <= 1 and LIKE_THOUSANDS.fullmatch(cell):
                self._doubts.setdefault(mark, (f"{cell!r} in column {title!r} could be a decimal or thousands.", line))
            elif cell.count(",") + cell.count(".") == 1:
                self._doubts[mark] = None
        return value

    def raise_doubts(self) -> None:
        for problem, line in filter(None, self._doubts.values()):
            raise self._series.error(f"{problem} Save it without digit grouping.", line)


def _spread(samples: Iterable[Sample], clock: Clock) -> Iterator[Sample]:
    """Spaces evenly the rows that share one tick of a coarse clock. The first and last ticks may be partly filled."""
    ticks = ((t_ms, list(rows)) for t_ms, rows in groupby(samples, lambda sample: sample[0]))
    for tick, ((t_ms, rows), (next_ms, _)) in enumerate(pairwise(chain(ticks, [(math.inf, [])]))):
        places = max(len(rows), clock.rows_per_tick) if tick == 0 or next_ms == math.inf else len(rows)
        step_ms = min(clock.tick_ms, next_ms - t_ms) / places
        for place, (_, x, y, z) in enumerate(rows, places - len(rows) if tick == 0 else 0):
            yield t_ms + place * step_ms, x, y, z


def _added(motion: Iterable[Sample], gravity_at: Playback) -> Iterator[Sample]:
    for t_ms, x, y, z in motion:
        gx, gy, gz = gravity_at(t_ms)
        yield t_ms, x + gx, y + gy, z + gz
