"""Finds, among all the sensors in a recording, the one that feels what an egg would: motion and gravity together."""

import math
import re
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import groupby
from pathlib import PurePath

from shakentake_sim.traces.clock import FASTEST_HZ, GIVE_RATE
from shakentake_sim.traces.csv_file import CsvFile
from shakentake_sim.traces.exports import SEVERAL, files_in, reading
from shakentake_sim.traces.gravity import Gravity, is_gravity_alone
from shakentake_sim.traces.header import NAME_THEM
from shakentake_sim.traces.samples import samples_of, trace_of
from shakentake_sim.traces.series import MOST_SENSORS, Series, Unfit, series_in, with_file_name
from shakentake_sim.traces.titles import LONE_AXIS, PLAYABLE, Sensor, sensor_named
from shakentake_sim.traces.trace import Playback, Trace, TraceError
from shakentake_sim.traces.units import MG_PER_M_S2, Told

_WITH_GRAVITY = 'Record acceleration with gravity ("with g", "g-force" or "total"), or give the app\'s whole zip.'
_TELL_UNIT = "give the unit, as in replay --units m/s2, or --units 4096/g for counts."
_MAIN_FILES = ("raw data", "accelerometer", "acceleration")
# The order in which an export's files are tried. The empty name stands for any other, such as a watch's.
_FILE_ORDER = ("total acceleration", *_MAIN_FILES, "accelerometer uncalibrated", "")
_SAME_MOTION_MG = 100
_IN_M_S2 = [MG_PER_M_S2] * 3


def read_trace(name: str, told: Told | None = None) -> Trace:
    """Reads and checks the whole of it, or raises a TraceError."""
    with reading(name), ExitStack() as stack:
        files = files_in(name, stack)
        found: list[Series] = []
        unread = []
        for file_name, open_file in files.items():
            try:
                found += [*map(with_file_name, series_in(CsvFile(file_name, open_file), told or Told(), name))]
            except TraceError as error:
                if len(files) == 1 or sensor_named(PurePath(file_name).stem) in (Sensor.TOTAL, Sensor.ACCELERATION):
                    unread.append(error)
        if candidates := _candidates(found):
            return _best(candidates, found)
    no_axes = TraceError(name, None, "none of its files names three axes. Unpack it, and name the right one.")
    raise unread[0] if unread else _wrong_sensor(found[0]) if found else no_axes


def _candidates(found: list[Series]) -> list[Series]:
    # Beside other files, one named for gravity holds their gravity, and is no recording of its own.
    found = [series for series in found if series.file.words != "gravity" or series.is_ours] or found
    known = [series for series in found if series.sensor in {*PLAYABLE, Sensor.LINEAR} - {Sensor.UNKNOWN}]
    # "Acceleration + gravity x (g)" and "gyro_x_g" seem to name other sensors, but their unit is acceleration's.
    misnamed = [series for series in found if series.axes[0].sensor in (Sensor.GRAVITY, Sensor.GYROSCOPE)]
    misnamed = [each for each in misnamed if each.names_its_units and not each.axes[0].name.startswith("gravity")]
    return known or [series for series in found if series.sensor is Sensor.UNKNOWN] or misnamed


def _best(candidates: list[Series], found: list[Series]) -> Trace:
    """The first that reads with no warning. Failing that, the first one's warning or refusal stands."""
    flawed: list[Trace | Unfit] = []
    for _, equals in groupby(sorted(candidates, key=_rank)[:MOST_SENSORS], _rank):
        sound: tuple[Series, Trace] | None = None
        for series in equals:
            try:
                trace = _checked(series, _read(series, found))
            except Unfit as refusal:
                flawed.append(refusal)
                continue
            if trace.warning:
                flawed.append(trace)
            elif not sound:
                sound = series, trace
            elif not _same_motion(sound[1], trace):
                if sound[0].file is not series.file:
                    raise TraceError(series.recording, None, SEVERAL)
                cure = "Give each its own file." if series.only else NAME_THEM
                raise series.error(f"both {sound[0]} and {series} hold acceleration, and they differ. {cure}")
        if sound:
            return sound[1]
    if isinstance(flawed[0], Unfit):
        raise flawed[0]
    return flawed[0]


def _rank(series: Series) -> tuple[int, ...]:
    """Lowest first. A file's name can put it before another, and so can what its titles promise."""
    name, axis = series.file.words, series.axes[0]
    return (
        _FILE_ORDER.index(name if name in _FILE_ORDER else ""),
        series.sensor is Sensor.LINEAR,
        series.sensor is not Sensor.TOTAL,
        not axis.scale,
        "uncal" in f"{name} {axis.name} {series.only}".lower(),
        not re.search(r"\bacc(\b|el)", name),  # such as mag.csv, beside acc.csv
        name in _MAIN_FILES and name != series.file.stem.lower(),  # a copy, such as "Raw Data (1)"
        not (axis.scale and LONE_AXIS.search(axis.title)),  # such as smoothX_mg, beside x_mg
    )


def _read(series: Series, found: list[Series]) -> Trace:
    """The series by itself if it has gravity, or else with the recording's gravity added."""
    if series.sensor not in (Sensor.TOTAL, Sensor.GRAVITY) and (gravity := _gravity_for(series, found)):
        gravity_units = _units(gravity, promised=True)
        units = series.units or gravity_units  # motion alone cannot show its unit
        added = trace_of(series, units, samples_of(gravity, gravity_units))
        if series.sensor is Sensor.LINEAR:
            return added
        # The titles do not say whether it has gravity already, so the reading nearer to 1 g wins.
        return min(trace_of(series, units), added, key=lambda trace: abs(Gravity(trace).typical - 1000))
    if series.sensor is Sensor.LINEAR:
        # Where only the file's name says that gravity is missing, the samples may prove it wrong.
        by_name = series.axes[0].sensor is Sensor.UNNAMED and not series.only
        if by_name and Gravity(alone := trace_of(series, series.units or _IN_M_S2)).is_sure():
            return alone
        raise _wrong_sensor(series)
    try:
        return trace_of(series, _units(series, promised=series.sensor is Sensor.TOTAL))
    except Unfit:
        if not series.is_sensor_loggers or not Gravity(alone := trace_of(series, _IN_M_S2)).is_possible():
            raise
        alone.warning = f"{series.file.name}: it may lack gravity, or be another sensor's. It is played as m/s2."
        return alone


def _gravity_for(motion: Series, found: list[Series]) -> Series | None:
    partners = [series for series in found if series.sensor is Sensor.GRAVITY and series.file is motion.file]
    if motion.file.words in _MAIN_FILES or Sensor.LINEAR in (motion.sensor, sensor_named(motion.file.words)):
        others = [series for series in found if series.file.words == "gravity" and series.file is not motion.file]
        partners = partners or [series for series in others if series.sensor in (*PLAYABLE, Sensor.GRAVITY)]
    return next(filter(Series.has_readings, partners), None)


def _units(series: Series, promised: bool) -> Sequence[float]:
    """Milli-g in one unit of each axis. `promised` means that a title or a name says that gravity is there."""
    if series.units:
        return series.units
    gravity = Gravity(trace_of(series, [1] * 3))
    if unit := gravity.unit(promised):
        return [unit] * 3
    if gravity.typical > max(gravity.hardest / 5, 0.6):  # something steady is there, as gravity would be
        why = f"it should rest at 1, 9.8 or 1000, and averages {gravity.typical:.5g}"
        raise series.unfit(f"the unit of {series} is unclear: {why}. If it is acceleration with gravity, {_TELL_UNIT}")
    other = "" if series.sensor in (Sensor.TOTAL, Sensor.ACCELERATION) else ", or it is a gyroscope's"
    raise series.unfit(f"gravity is missing from {series}{other}. {_WITH_GRAVITY} If it is there, {_TELL_UNIT}")


def _checked(series: Series, trace: Trace) -> Trace:
    """Odd gravity is only a warning in our own format, and where the titles name every unit and could be true."""
    if not trace.duration_ms:
        raise series.error(f"no time passes in it. Record it again, or {GIVE_RATE}")
    if (trace.count - 1) * 1000 > FASTEST_HZ * trace.duration_ms:
        problem = f"{trace.count} samples in {trace.duration_ms:.3g} ms is too fast to be true."
        raise series.error(f"{problem} Give the time's unit, as in replay --units s.")
    gravity = Gravity(trace)
    if not gravity.is_likely():
        if gravity.typical > 1000:
            problem, cure = f"gravity reads {gravity.typical / 1000:.1f} g, not 1 g", f"To mend that, {_TELL_UNIT}"
        else:
            problem = "gravity is missing, or the unit is not the header's"
            cure = f"{_WITH_GRAVITY} If it is there, {_TELL_UNIT}"
        plays = series.is_ours or (series.names_its_units and gravity.is_possible())
    elif not series.is_ours and is_gravity_alone(trace):
        problem, cure = "the strength never changes, as if it were gravity alone", _WITH_GRAVITY
        plays = series.names_its_units and series.file.stem != "Gravity"
    else:
        return trace
    if not plays:
        raise series.unfit(f"in {series}, {problem}. {cure}")
    trace.warning = f"{series.file.name}: {problem}. It is played as it is."
    return trace


def _same_motion(one: Trace, other: Trace) -> bool:
    other_at = Playback(other)
    return sum(math.dist(mg, other_at(t_ms)) for t_ms, *mg in one) < _SAME_MOTION_MG * one.count


def _wrong_sensor(series: Series) -> Unfit:
    holder = series if series.axes[0].sensor is series.sensor or series.only else "by its name, this file"
    problem = f"{holder} holds {series.sensor.value}, not motion and gravity together."
    return series.unfit(f"{problem} {_WITH_GRAVITY} If the name is wrong, use replay --columns.")
