"""What a column's title, or a file's name, says: which sensor, which axis, which unit."""

import re
import unicodedata
from enum import Enum
from typing import NamedTuple

from shakentake_sim.traces.units import MG_PER_UNIT, MS_PER_UNIT, words_in


class Sensor(Enum):
    TOTAL = "acceleration with gravity"
    ACCELERATION = "acceleration"  # apps use the word both with gravity and without
    UNNAMED = "x, y and z"
    UNKNOWN = "a sensor of some other name"
    LINEAR = "motion without gravity"
    GRAVITY = "gravity alone"
    GYROSCOPE = "a gyroscope's rotation"
    MAGNETOMETER = "a magnetometer's field"
    POSE = "an orientation, a position or a speed"


PLAYABLE = (Sensor.TOTAL, Sensor.ACCELERATION, Sensor.UNNAMED, Sensor.UNKNOWN)
_WITH = r"\b(with|inc\w*|mit|avec|con|com|met)"
_WITHOUT = r"\b(without|no|excl\w*|minus|ohne|sans|sin|sem|senza|zonder)"
_G_FOR_GRAVITY = re.compile(f"({_WITH}|{_WITHOUT}) g$")  # in "with g", the g is not a unit
# The first that matches a title's words decides.
_SENSOR_WORDS = {
    Sensor.GYROSCOPE: r"gyr|giro|\brot\w* rate|angular|\bang ?vel|omega|^[wω]$|гироскоп|陀螺|角速度|ジャイロ",
    Sensor.MAGNETOMETER: r"magn(et|\b)|\bmag\b|compass|^[bm]$|магнит|磁",
    Sensor.LINEAR: r"linea|\blin ?acc|\blin\b|\bl ?acc|user|without|\bfree ?acc|линеин|线性|線形"
    rf"|{_WITHOUT} (g\b|gra[vw])",
    Sensor.TOTAL: rf"total|^g ?f$|\bg ?force|{_WITH} ?(g\b|gra[vw])",
    Sensor.GRAVITY: r"\bgra[vw]|schwerkraft|重力",
    Sensor.POSE: r"orient|\brot(\b|at)|quat|^q$|euler|angle|attitude|\bvel(\b|oc)|speed|\bpos(\b|it)|bias|角度",
    Sensor.ACCELERATION: r"\bac[ce]|accel|^a$|beschl|versnel|przysp|zrychl|ускор|加速度",
    Sensor.UNNAMED: r"^((axis|value|val|raw|data|sensor) ?)*$",
}
_OTHER_UNITS = {
    Sensor.GYROSCOPE: r"(rad|deg|°) ?/ ?s|(?<![a-z])(m?dps|rpm)\b",
    Sensor.MAGNETOMETER: r"(?<![a-z])[uµμn]t\b|\(t\)|gauss|tesla",
    Sensor.POSE: r"[(\[_ ](m/s|[cm]?m|rad|deg|°)[)\]]?$",
}
_TIME_WORDS = re.compile(
    r"time|elapsed|epoc|\b(t|ts|date|clock|stamp|zeit\w*|temps|tiempo|tempo|tijd|tid|czas|cas|aika|zaman)\b"
    r"|время|时间|時間|時刻"
)
LONE_AXIS = re.compile(r"(?<![^\W_])(?:a|acc|accel|acceleration|gf)?([xyz])(?![^\W_])", re.IGNORECASE)


class Column(NamedTuple):
    title: str
    place: int
    sensor: Sensor
    scale: float  # the milli-g or milliseconds in its unit, or 0 if the title names none
    letter: str = ""  # of an axis
    name: str = ""  # an axis's words, without the letter and the unit


def sensor_named(text: str) -> Sensor:
    words = " ".join(words_in(text))
    return next((sensor for sensor, pattern in _SENSOR_WORDS.items() if re.search(pattern, words)), Sensor.UNKNOWN)


def axes_among(titles: list[str]) -> list[Column]:
    """An axis is an x, y or z that stands alone, or the one letter in which three titles differ, in any language."""
    known = {title.lower() for title in titles}
    axes = []
    for place, title in enumerate(titles):
        spots = [at for at, letter in enumerate(title) if letter in "xyzXYZ"]
        spots = [at for at in spots if known >= {f"{title[:at]}{other}{title[at + 1 :]}".lower() for other in "xyz"}]
        for at in spots[:1] or [lone.start(1) for lone in LONE_AXIS.finditer(title)][:1]:
            axes.append(axis_titled(title, place, title[at].lower(), title[:at], title[at + 1 :]))
    return axes


def axis_titled(title: str, place: int, letter: str, before: str, after: str) -> Column:
    """`before` and `after` are the title's text on each side of the axis's letter."""
    head, tail = words_in(before), words_in(after)
    mg_per_unit = 0.0
    if not _G_FOR_GRAVITY.search(" ".join(head + tail)):
        tail, mg_per_unit = _without_unit(tail, MG_PER_UNIT)
        if not mg_per_unit and len(head) > 1:
            head, mg_per_unit = _without_unit(head, MG_PER_UNIT)  # as in "Acceleration (g) x", but not in "gx"
    name = " ".join(head + tail)
    sensor = sensor_named(name)
    if not mg_per_unit:
        sensor = next((other for other, unit in _OTHER_UNITS.items() if re.search(unit, after.lower())), sensor)
    elif sensor in (Sensor.UNKNOWN, Sensor.POSE):
        sensor = Sensor.ACCELERATION
    return Column(title, place, sensor, mg_per_unit, letter, name)


def columns_among(titles: list[str]) -> tuple[list[Column], list[Column]]:
    """The axes, and the columns that may be time: those with a word for it, then those with its unit, as "Aeg (s)"."""
    axes = {axis.place: axis for axis in axes_among(titles)}
    others = [time_titled(title, place) for place, title in enumerate(titles) if place not in axes]
    named = [other for other in others if _TIME_WORDS.search(" ".join(words_in(other.title)))]
    by_unit = [other for other in others if other.scale and other not in named and len(words_in(other.title)) <= 2]
    return list(axes.values()), named + by_unit


def time_titled(title: str, place: int) -> Column:
    words = words_in(title)
    # The unit comes last, or first as in "seconds_elapsed".
    ms_per_unit = _without_unit(words, MS_PER_UNIT)[1] or (MS_PER_UNIT.get(words[0], 0) if words else 0)
    # A speed in m/s is no time, and a garbled sign before the s may have been a µ.
    if re.search(r"\w/s|[^\x00-\x7fμ]s\W*$", unicodedata.normalize("NFKC", title).lower()):
        ms_per_unit = 0
    return Column(title, place, sensor_named(title), ms_per_unit)


def _without_unit(words: list[str], units: dict[str, float]) -> tuple[list[str], float]:
    """The longest ending that is a unit decides, so that milli-g is not read as g."""
    for start in range(len(words)):
        if scale := units.get("".join(words[start:])):
            return words[:start], scale
    return words, 0
