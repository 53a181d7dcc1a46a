"""Finds each sensor's three axes under a file's header."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from shakentake_sim.traces.cells import NOT_THERE, number_in
from shakentake_sim.traces.csv_file import CsvFile, Header, Row
from shakentake_sim.traces.header import EXAMPLE, NAME_THEM, headers_in, place_of
from shakentake_sim.traces.titles import PLAYABLE, Column, Sensor, axis_titled, columns_among, sensor_named, time_titled
from shakentake_sim.traces.trace import TraceError
from shakentake_sim.traces.units import Told, words_in

HEAD_ROWS = 500  # enough to tell what a column holds
_MOST_COLUMNS = 500
MOST_SENSORS = 20  # that are tried, since each try reads the whole file
# Sensor Logger and phyphox title every sensor's axes alike, so only these names of theirs tell the files apart.
_APPS_FILES = re.compile("(Gravity|Gyroscope|Magnetometer)(Uncalibrated)?|Linear Acceler(ation|ometer)")


class Unfit(TraceError):
    """This series does not hold motion and gravity together, though another in the recording may."""


@dataclass(frozen=True)
class Series:
    """One sensor's columns in one file."""

    recording: str  # what the user named: this file, or its zip or folder
    told: Told
    file: CsvFile
    header: Header
    axes: list[Column]  # x, y, z
    times: list[Column]  # each column that may be its time
    sensor: Sensor
    only: tuple[int, str] | None = None  # where sensors take turns, the place and text of the cell that marks its rows

    def __str__(self) -> str:
        return f"sensor {self.only[1]!r}" if self.only else f"column {self.axes[0].title!r}"

    @property
    def is_ours(self) -> bool:
        return [axis.title.lower() for axis in self.axes] == EXAMPLE.split(",")[1:]

    @property
    def is_sensor_loggers(self) -> bool:
        """That app titles no unit, but documents m/s2."""
        return any(words_in(time.title) == ["seconds", "elapsed"] for time in self.times)

    @property
    def units(self) -> list[float]:
        """Milli-g in one unit of each axis, if that is stated. An axis with no unit of its own shares the others'."""
        units = [self.told.mg_per_unit or axis.scale for axis in self.axes]
        return [unit or max(units) for unit in units] if any(units) else []

    @property
    def names_its_units(self) -> bool:
        return self.is_sensor_loggers or bool(self.axes[0].scale and any(time.scale for time in self.times))

    def error(self, problem: str, line: int = 0) -> TraceError:
        return TraceError(self.file.name, line or self.header.line, problem)

    def unfit(self, problem: str) -> Unfit:
        return Unfit(self.file.name, self.header.line, problem)

    def rows(self) -> Iterator[Row]:
        """Those that hold its readings. Other apps leave gaps, which become empty cells; our own format has none."""
        titles = self.header.titles
        places = [axis.place for axis in self.axes]
        may_lack = [] if self.is_ours else places
        for line, cells in self.file.rows(self.header):
            if "".join(cells[len(titles) :]).strip():
                cells = self._with_commas_rejoined(line, cells)
            cells += [""] * (len(titles) - len(cells))
            is_header = cells[places[0]].strip() == titles[places[0]]  # a logger writes it again when it restarts
            is_anothers = self.only and cells[self.only[0]].strip() != self.only[1]
            gaps = [place for place in may_lack if cells[place].strip().lower() in NOT_THERE]
            if not is_header and not is_anothers and gaps != places:
                for place in gaps:
                    cells[place] = ""
                yield line, cells

    def has_readings(self) -> bool:
        """An app fills the columns of a sensor that the phone lacks with nothing, or with zeros."""
        return any(abs(number_in(cells[axis.place])) > 0 for _, cells in self.rows() for axis in self.axes)

    def _with_commas_rejoined(self, line: int, cells: list[str]) -> list[str]:
        """Decimal commas between commas are safe to read only if every number has one."""
        titles = self.header.titles
        numbers = re.findall(r"(-?\d+,\d+)(?:,|$)", text := ",".join(cells).rstrip(","))
        if self.header.delimiter == "," and len(numbers) == sum(map(bool, titles)) and ",".join(numbers) == text:
            return numbers
        problem = f"{len(cells)} cells under {len(titles)} titles."
        raise self.error(f"{problem} With decimal commas, separate the cells by semicolons.", line)


def series_in(file: CsvFile, told: Told, recording: str) -> Iterator[Series]:
    """One or more, or raises a TraceError."""
    file, headers = headers_in(file, told.columns)
    for header in headers:
        titles = header.titles
        if sum(map(bool, titles)) > _MOST_COLUMNS:
            raise TraceError(file.name, header.line, f"over the limit of {_MOST_COLUMNS} columns. Remove some.")
        axes, times = columns_among(titles)
        if not told.columns:
            for group in _groups(file, header, axes):
                yield from _by_marked_rows(Series(recording, told, file, header, group, times, group[0].sensor))
            continue
        places = [place_of(name, titles) for name in told.columns]
        if len(set(places)) < len(places):
            raise TraceError(file.name, header.line, f"--columns names one column twice. {NAME_THEM}")
        titled = {axis.place: axis for axis in axes}
        axes = [titled.get(at) or axis_titled(titles[at], at, "", "", titles[at]) for at in places[-3:]]
        times = [time_titled(titles[at], at) for at in places[:-3]] or times
        yield from _by_marked_rows(Series(recording, told, file, header, axes, times, Sensor.ACCELERATION))


def with_file_name(series: Series) -> Series:
    """Where the titles name no sensor, a file's name may speak for it. Only an app's exact name speaks against it."""
    stem, sensor = series.file.stem, sensor_named(series.file.words)
    if series.sensor is not Sensor.UNNAMED or series.is_ours:
        return series
    if series.is_sensor_loggers and stem == "Accelerometer":  # the app documents that this file never has gravity
        return replace(series, sensor=Sensor.LINEAR)
    # A unit of acceleration rules out the other sensors. Outside Sensor Logger, it outweighs "Gravity" too.
    fits_unit = not series.axes[0].scale or sensor is Sensor.LINEAR or (series.is_sensor_loggers and stem == "Gravity")
    is_named = (fits_unit and _APPS_FILES.fullmatch(stem)) or (sensor is Sensor.TOTAL and "acc" in series.file.words)
    return replace(series, sensor=sensor) if is_named else series


def _groups(file: CsvFile, header: Header, every_axis: list[Column]) -> Iterator[list[Column]]:
    """Axes belong together if their titles match. Those left over may be one sensor's, titled carelessly."""
    alike: dict[object, list[Column]] = defaultdict(list)
    for axis in every_axis:
        alike[axis.name, axis.sensor, axis.scale].append(axis)
    groups = list(filter(_has_xyz, alike.values()))
    odd = [axis for axes in alike.values() if axes not in groups for axis in axes]
    with_units = [axis for axis in odd if axis.scale and axis.sensor in PLAYABLE]
    if _has_xyz(with_units):
        groups.append(with_units)
    elif not groups:
        groups.append([axis for axis in odd if axis.sensor in PLAYABLE] or odd)
    else:  # a second x of the same sensor joins its group, to be refused below
        for axes in groups:
            axes += [axis for axis in with_units if axis.name == axes[0].name and axes[0].scale]

    # Beside acceleration with a unit, bare titles that repeat (x, y, z, x, y, z) are other sensors', and do no harm.
    if any(axes[0].scale and axes[0].sensor in PLAYABLE for axes in groups if axes):
        groups = [axes for axes in groups if axes[0].scale or len(axes) == 3]
    for axes in groups:
        for letter in "xyz":
            same = [axis.title for axis in axes if axis.letter == letter]
            if not same or (len(same) > 1 and axes[0].sensor in PLAYABLE):
                problem = f"both {same[0]!r} and {same[1]!r} could be" if same else "there is no column for"
                raise TraceError(file.name, header.line, f"{problem} {letter}. {NAME_THEM}")
        yield [next(axis for axis in axes if axis.letter == letter) for letter in "xyz"]


def _has_xyz(axes: list[Column]) -> bool:
    return len({axis.letter for axis in axes}) == 3


def _by_marked_rows(series: Series) -> list[Series]:
    """Some loggers put all their sensors under one x, y and z, and say in another column whose each row is."""
    for place, title in enumerate(map(str.lower, series.header.titles)):
        if not re.search("sensor|type|source|device|name|tag", title):
            continue
        marks = [cells[place].strip() for _, cells in islice(series.rows(), HEAD_ROWS)]
        sensors = {mark: sensor_named(mark) for mark in marks}
        if len(sensors) > min(MOST_SENSORS, len(marks) / 2) or "" in sensors:
            continue
        take_turns = sum(a != b for a, b in pairwise(marks)) > len(marks) / 10 + len(sensors)
        are_named = "sensor" in title and set(sensors.values()) - {Sensor.UNKNOWN, Sensor.UNNAMED}
        if (are_named and not series.axes[0].scale) or (take_turns and not series.is_ours):
            return [replace(series, sensor=sensor, only=(place, mark)) for mark, sensor in sensors.items()]
    return [series]
