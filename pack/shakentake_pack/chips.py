"""What each chip's pins can do, as MicroPython's ports and the chips' makers give it."""

from collections.abc import Collection
from typing import NamedTuple


class Chip(NamedTuple):
    gpios: Collection[int]  # without those that its flash memory and its REPL need
    analogue: Collection[int]
    i2c_buses: int
    bare_inputs: Collection[int] = ()  # they cannot drive a wire, and have no pull-up


CHIPS = {
    "RP2040": Chip(range(30), range(26, 30), 2),
    "RP2350": Chip(range(30), range(26, 30), 2),
    "ESP32": Chip(
        (0, 2, 4, 5, *range(12, 24), 25, 26, 27, *range(32, 40)),
        (0, 2, 4, *range(12, 16), 25, 26, 27, *range(32, 40)),
        2,
        range(34, 40),
    ),
    "ESP32-C3": Chip((*range(11), 20, 21), range(5), 1),
    "ESP32-C6": Chip((*range(12), *range(14, 24)), range(7), 1),
    "ESP32-S2": Chip((*range(19), 21, *range(33, 47)), range(1, 19), 2, (46,)),
    "ESP32-S3": Chip((*range(19), 21, *range(33, 49)), range(1, 19), 2),
}


def chip_of(name: str) -> Chip | None:
    """MicroPython writes the ESP32s' names both with and without a hyphen."""
    return {each.replace("-", ""): chip for each, chip in CHIPS.items()}.get(name.replace("-", ""))
