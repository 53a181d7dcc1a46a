"""A maker's board file and drivers."""

from shakentake_pack import board_files

FIVE_LINES = {
    "NAME": "my-egg",
    "CHIP": "RP2040",
    "SENSOR": "auto",
    "DISPLAY": "max7219",
    "PINS": {"sda": 4, "scl": 5, "button": 14, "clock": 18, "data": 19, "select": 17},
}
# As the manuals of 1.0.0 and 1.1.0 had it: every value, and no DISPLAY.
RELEASED = """\
NAME, TITLE, IMAGE, PLATFORM, CHIP = "my-board", "Mine", "RPI_PICO", "rp2", "RP2040"
SENSOR, SPEAKER, I2C_BUS = "mpu6050", "piezo", 0
SDA = 4
PINS = {"sda": SDA, "scl": SDA + 1, "button": 14, "piezo": 15, "leds": 16, "status": 25}
LED_SIZES, LED_ORDER, LED_LAYOUT, LED_LEVEL_CAP, LED_BUDGET_MA, SLEEPS = (8,), "grb", "rows", 255, 120, False
"""
OWN_SENSOR = """\
from shakentake.drivers import mpu6050


class Sensor(mpu6050.Sensor):
    def reset(self):
        super().reset()
        return "the maker's own driver runs"
"""


def write_board(folder, pins=None, **changes):
    """The five lines, with changes. None takes a value or a pin out."""
    values = FIVE_LINES | {"PINS": _given(FIVE_LINES["PINS"] | (pins or {}))} | changes
    path = folder / "egg file.py"
    path.write_text("".join(f"{name} = {value!r}\n" for name, value in _given(values).items()))
    return str(path)


def _given(values):
    return {name: value for name, value in values.items() if value is not None}


def values_of(path):
    return {name: value for name, value in vars(board_files.find(path)).items() if name.isupper()}
