"""An 8x8 LED matrix on Maxim's MAX7219. The chip never answers, so nothing can tell whether it is there."""

from machine import SoftSPI
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C, Pin

ROLES = ("clock", "data", "select")

_DECODE_MODE = const(0x09)
_INTENSITY = const(0x0A)
_SCAN_LIMIT = const(0x0B)
_RUNNING = const(0x0C)
_LAMP_TEST = const(0x0F)


class Display:
    COLUMN_BITS = (7, 6, 5, 4, 3, 2, 1, 0)

    def __init__(self, pins: "dict[str, Pin]", i2c: "I2C") -> None:
        data = pins["data"]
        # SoftSPI works on any pins, but insists on an input. It is given the data pin, which is then turned back.
        self._spi = SoftSPI(baudrate=500_000, sck=pins["clock"], mosi=data, miso=data)
        data.init(data.OUT)
        self._select = pins["select"]
        self._word = bytearray(2)

    def show(self, rows: bytearray, brightness: int, afresh: bool) -> bool:
        for row in range(8):
            self._write(1 + row, rows[row])
        if afresh:
            self._write(_LAMP_TEST, 0)
            self._write(_DECODE_MODE, 0)
            self._write(_SCAN_LIMIT, 7)
            self._write(_INTENSITY, brightness)  # 5 is 11/32 of full, about 110 mA with every LED lit
            self._write(_RUNNING, brightness > 0 or any(rows))
        return False

    def _write(self, register: int, value: int) -> None:
        self._word[0] = register
        self._word[1] = value
        self._spi.write(self._word)
        # The chip takes the last 16 bits on this rising edge.
        self._select.value(1)
        self._select.value(0)
