"""Plays a trace to a fresh simulated egg."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from shakentake_pack import DEFAULT_BOARD
from shakentake_sim.egg import SimulatedEgg
from shakentake_sim.events import Event
from shakentake_sim.traces import Trace

_STEP_MS = 1000  # events are handed on this often, so none pile up


def replay(
    trace: Trace, board: str = DEFAULT_BOARD, seed: int | None = None, settings: Mapping[str, str] | None = None
) -> Iterator[Event]:
    """The egg boots with the first sample held and stops at the last. Times are on the trace's own clock.

    `settings` overrule those that the trace was recorded with. A crash in the firmware raises FirmwareCrash.
    """
    with SimulatedEgg(board, seed, {**trace.settings, **(settings or {})}, trace.motion(), strict=True) as egg:
        for t_ms in range(0, int(trace.duration_ms) + 1, _STEP_MS):
            for event in egg.run_until(min(t_ms + _STEP_MS, trace.duration_ms)):
                yield replace(event, t_ms=round(trace.start_ms + event.t_ms))
