"""Looks for gravity in a trace. It shows the unit where the titles name none, and catches titles that are untrue."""

import math
from collections.abc import Iterator
from itertools import groupby
from statistics import median_low
from typing import NamedTuple

from shakentake_sim.traces.trace import Trace
from shakentake_sim.traces.units import MG_PER_M_S2

_STILL_SPREAD_MG = 150
_CALM_SPREAD_MG = 350  # a hand that has just stopped still trembles
_WEIGHTLESS_MG = 300
_FAINT_MG = 500  # motion without gravity falls below this whenever the hand pauses
_HARD_MG = 6000  # few hands average this for a second
_HARDEST_MG = 10_000  # no hand does


class _Span(NamedTuple):
    samples: int
    mean: float  # the length of the mean reading: strokes cancel in it, and gravity stays
    force: float  # the mean length of the readings: nothing cancels in it
    spread: float  # the widest range of any axis


class Gravity:
    """Judges a trace by its fifths of a second, which show rest, and by its seconds, in which strokes cancel."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._all_fifths = list(_spans(trace, 200))
        self._fifths = [span for span in self._all_fifths if span.samples > 1]  # one sample always looks calm
        self._seconds = list(_spans(trace, 1000))
        self.hardest = max(second.force for second in self._seconds)
        self.typical = median_low(second.mean for second in self._seconds)

    def is_possible(self) -> bool:
        """The loosest test, for a file whose titles name every unit."""
        still_mg = _resting_mg(self._all_fifths, 1, _STILL_SPREAD_MG)
        weightless_share = sum(mg < _WEIGHTLESS_MG for mg in still_mg) / len(self._all_fifths)
        return _averages_1_g(still_mg, self.typical, weightless_share)

    def is_likely(self, mg_per_unit: float = 1) -> bool:
        calm_mg = _resting_mg(self._fifths, mg_per_unit, _CALM_SPREAD_MG)
        return _averages_1_g(calm_mg, self.typical * mg_per_unit, self._faint_share(mg_per_unit))

    def is_sure(self, mg_per_unit: float = 1) -> bool:
        """The strictest test, for choosing a unit. Motion alone in m/s2 often averages 1, as gravity does in g."""
        calm_mg = _resting_mg(self._fifths, mg_per_unit, _CALM_SPREAD_MG)
        at_rest = sum(map(_about_1_g, calm_mg))
        if at_rest >= 2 and at_rest * 2 > len(calm_mg):
            return self.hardest * mg_per_unit < _HARDEST_MG
        if (calm_mg and not at_rest) or self._faint_share(mg_per_unit) > 0.1 or self.hardest * mg_per_unit > _HARD_MG:
            return False
        # With little rest to go by, gravity must show in every second, and keep its direction for three.
        if any(second.mean * 4 < second.force for second in self._seconds[:-1] or self._seconds):
            return False
        return 600 <= median_low(span.mean for span in _spans(self._trace, 3000)) * mg_per_unit <= 2500

    def unit(self, promised: bool) -> float:
        """Milli-g in the one unit that fits, or 0. Likely is enough where a title has promised gravity."""
        every = (1000, MG_PER_M_S2, 1)
        units = list(filter(self.is_sure, every)) or list(filter(self.is_likely, every if promised else ()))
        return units[0] if len(units) == 1 else 0

    def _faint_share(self, mg_per_unit: float) -> float:
        return sum(span.force * mg_per_unit < _FAINT_MG for span in self._fifths) / max(1, len(self._fifths))


def is_gravity_alone(trace: Trace) -> bool:
    """A phone's estimate of gravity turns but never changes its length. A real sensor's reading always does."""
    _, *first = next(iter(trace))
    stretched_mg = turned_mg = 0.0
    for _, *mg in trace:
        if (stretched_mg := max(stretched_mg, abs(math.hypot(*mg) - math.hypot(*first)))) > 3:
            return False
        turned_mg = max(turned_mg, math.dist(mg, first))
    return trace.count > 20 and turned_mg > 10 + 100 * stretched_mg


def _averages_1_g(resting_mg: list[float], typical_mg: float, faint_share: float) -> bool:
    # A fall is weightless too, but things lie still for longer than they fall.
    if (at_rest := sum(map(_about_1_g, resting_mg))) and at_rest * 10 >= sum(mg < _WEIGHTLESS_MG for mg in resting_mg):
        return True
    # In motion, clipping lowers the average and a swinging arm raises it.
    return _about_1_g(typical_mg) if faint_share > 0.2 else 300 <= typical_mg <= 4000


def _about_1_g(mg: float) -> bool:
    return 700 <= mg <= 1300


def _resting_mg(spans: list[_Span], mg_per_unit: float, spread_mg: int) -> list[float]:
    return [span.mean * mg_per_unit for span in spans if span.spread * mg_per_unit < spread_mg]


def _spans(trace: Trace, span_ms: int) -> Iterator[_Span]:
    for _, samples in groupby(trace, lambda sample: (sample[0] - trace.start_ms) // span_ms):
        _, *axes = zip(*samples, strict=True)
        count = len(axes[0])
        mean, force = math.hypot(*map(sum, axes)) / count, sum(map(math.hypot, *axes)) / count
        yield _Span(count, mean, force, max(max(axis) - min(axis) for axis in axes))
