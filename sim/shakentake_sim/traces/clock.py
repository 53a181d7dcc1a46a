"""Chooses a series' time column, and works out how to read it: as a count in some unit, or as a time of day."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice, pairwise
from statistics import median, median_high

from shakentake_sim.traces.cells import NOT_THERE, number_in
from shakentake_sim.traces.header import NAME_THEM
from shakentake_sim.traces.series import HEAD_ROWS, Series
from shakentake_sim.traces.titles import PLAYABLE, Column, Sensor, axes_among
from shakentake_sim.traces.trace import TraceError

FASTEST_HZ = 20_000
GIVE_RATE = "give the rows' rate, as in replay --units 100Hz."
_SLOWEST_HZ = 0.8
_LIKELY_FROM_HZ = 3  # below this, a thousand times the rate is as likely
_HOUR_MS = 3_600_000
_TIME_OF_DAY = re.compile(r"(?<![\d.:/-])(\d\d?)([-:.])(\d\d?)\2(\d\d?)(?:([-.,:_])(\d+))?(?!\d)")
_STOPWATCH = re.compile(r"(\d+):(\d\d(?:[.,]\d+)?)")


@dataclass
class Clock:
    column: Column
    ms_per_unit: float  # 0 for a time of day
    counts_ms: bool = False  # 12:00:58:20 is 20 ms past the second, where 12:00:58.20 is 200
    start_ms: float = 0
    span_ms: float = 0  # of the first rows
    tick_ms: float = 0  # the clock's step, if it is so coarse that most rows repeat the time before
    rows_per_tick: int = 1

    def time_of_day_ms(self, cell: str, last_ms: float) -> float:
        """Not-a-number if the cell holds none. It goes on counting when the clock starts a new hour or day."""
        if found := _TIME_OF_DAY.findall(cell):
            hours, _, minutes, seconds, _, digits = found[-1]  # a date before it may have the same form
            t_ms, turn_ms = 1000.0 * ((int(hours) * 60 + int(minutes)) * 60 + int(seconds)), 12 * _HOUR_MS
            t_ms += float(digits or 0) if self.counts_ms else 1000 * float(f"0.{digits}")
        elif stopwatch := _STOPWATCH.fullmatch(cell):
            t_ms, turn_ms = 1000 * (float(stopwatch[1]) * 60 + number_in(stopwatch[2])), _HOUR_MS
        else:
            return math.nan
        return t_ms + round((last_ms - t_ms) / turn_ms) * turn_ms if last_ms - t_ms > turn_ms / 2 else t_ms


def clock_of(series: Series) -> Clock:
    head = [cells for _, cells in islice(series.rows(), HEAD_ROWS)]
    clocks, refusals = [], []
    for column in series.times:
        if not NOT_THERE.issuperset(map(str.lower, cells := [row[column.place].strip() for row in head])):
            try:
                clocks.append(_clock(series, column, cells))
            except TraceError as refusal:
                refusals.append(refusal)
    if not clocks:
        raise refusals[0] if refusals else series.error(f"it has no time. {NAME_THEM} Or {GIVE_RATE}")

    x, *_, z = sorted(axis.place for axis in series.axes)
    after_other_axes = max((axis.place for axis in axes_among(series.header.titles) if axis.place < x), default=-1)

    def rank(clock: Clock) -> tuple[bool, ...]:
        """False is better, and the first difference decides."""
        return (
            clock.span_ms <= 0,  # it stands still
            clock.column.sensor not in (*PLAYABLE, series.sensor),  # it is another sensor's
            bool(clock.tick_ms),  # it is coarse
            not clock.column.scale,  # its title has no unit
            clock.column.sensor is not Sensor.ACCELERATION,
            not after_other_axes < clock.column.place < z,  # it stands apart from these axes
        )

    best, *rivals = sorted(clocks, key=lambda clock: (rank(clock), abs(clock.start_ms)))
    for rival in rivals:
        if rank(rival) == rank(best) and not math.isclose(rival.span_ms, best.span_ms, rel_tol=0.1):
            titles = f"{best.column.title!r} and {rival.column.title!r}"
            raise series.error(f"both {titles} could be time, and they disagree. {NAME_THEM}")
    return best


def _clock(series: Series, column: Column, cells: list[str]) -> Clock:
    counts = [count for cell in cells if math.isfinite(count := number_in(cell))]
    if len(counts) * 2 >= sum(map(bool, cells)):  # counts come first, because 1.234.567 could pass for a time of day
        clock = Clock(column, series.told.ms_per_unit or column.scale or _unit_of(series, column, counts))
        times_ms = [count * clock.ms_per_unit for count in counts]
    else:
        endings = [found[-1][-2:] for cell in cells if (found := _TIME_OF_DAY.findall(cell))]
        clock = Clock(column, 0, counts_ms=all(mark == ":" and float(digits) < 1000 for mark, digits in endings))
        times_ms = []
        for cell in cells:
            if math.isfinite(t_ms := clock.time_of_day_ms(cell, times_ms[-1] if times_ms else math.nan)):
                times_ms.append(t_ms)

    if ticks_ms := [b - a for a, b in pairwise(times_ms) if b > a]:
        clock.start_ms = times_ms[0]
        # A column that often falls holds something else, such as the time since the last row.
        if sum(b < a for a, b in pairwise(times_ms)) * 2 < len(ticks_ms):
            clock.span_ms = times_ms[-1] - times_ms[0]
        if len(ticks_ms) * 2 < len(times_ms) - 1:
            clock.tick_ms, clock.rows_per_tick = median(ticks_ms), median_high(Counter(times_ms).values())
    return clock


def _unit_of(series: Series, column: Column, counts: list[float]) -> float:
    """Milliseconds in the one unit (s, ms, us or ns) in which the rows come at a likely rate."""
    if len(set(counts)) < 2:
        raise series.error(f"no time passes in column {column.title!r}. {NAME_THEM} Or {GIVE_RATE}")
    # Rows may come in bursts and with pauses, so the step is a median, and each is taken over many rows.
    stride = max(1, len(counts) // 8)
    step = median(abs(b - a) for a, b in zip(counts, counts[stride:], strict=False)) / stride
    step = step or (max(counts) - min(counts)) / len(counts)
    possible = [unit for unit in (1000.0, 1.0, 1e-3, 1e-6) if _SLOWEST_HZ <= 1000 / step / unit <= FASTEST_HZ]
    if epochs := [unit for unit in possible if 1e12 < counts[0] * unit < 4e12]:  # the years 2001 to 2096
        return epochs[0]
    if (hz := 1000 / step / possible[0] if possible else 0) >= _LIKELY_FROM_HZ:
        return possible[0]
    why = f"the rows could come {hz:.2g} or {1000 * hz:.0f} times a second" if hz else "none gives a likely rate"
    problem = f"the unit of column {column.title!r} is unclear: {why}."
    raise series.error(f"{problem} Give it, as in replay --units ms, or {GIVE_RATE}")
