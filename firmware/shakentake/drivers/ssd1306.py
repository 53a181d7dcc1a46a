"""A 128x64 OLED on Solomon's SSD1306. The picture is a square in the middle, with a dot of 7x7 for each pixel.

A whole screen would hold the sensor's bus for 24 ms, so it is sent a page at a time: eight lines, or one row of dots.
An OLED wears where it is lit, so the square wanders from side to side, and the screen is dark while the egg rests.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C, Pin

ROLES = ()

_COMMANDS = const(0x00)
_PIXELS = const(0x40)
# Clock, 64 lines, no offset or scroll, upright, alternate lines, light on dark, page by page, charge pump on.
_SETUP = b"\xd5\x80\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\xa4\xa6\x20\x02\x8d\x14"
_OFF = b"\xae"
_CONTRASTS = (1, 30, 70, 140, 255)  # by brightness

# A page is a margin, 72 columns for the square to wander in, and a margin. That makes an SH1106's 132 columns.
# An SSD1306 has 128, and wraps the last four into a margin.
_MARGIN = bytes(30)
_LEFT_MARGIN_AT = const(0)
_SQUARE_AT = const(30)
_RIGHT_MARGIN_AT = const(102)
_GAPS = tuple(bytes(width) for width in range(9))
_DOT, _NO_DOT = b"\x7f" * 7 + b"\x00", bytes(8)
_WANDER_AFTER = const(30)  # times that all is sent afresh, which is once a second

# Jobs of about 2 ms each, in the order in which they are done. A new face thus goes ahead of the margins.
_SET_UP = const(0)
_FIRST_ROW = const(1)
_FIRST_MARGINS = const(9)
_SWITCH_ON = const(17)
_EVERY_JOB = const((1 << 18) - 1)


class Display:
    COLUMN_BITS = (0, 1, 2, 3, 4, 5, 6, 7)
    BURNS_IN = True

    def __init__(self, pins: "dict[str, Pin]", i2c: "I2C") -> None:
        self._i2c = i2c
        self._address = 0x3C
        self._rows = bytearray(8)
        self._jobs = self._refreshes = 0  # a bit for each job that is still to do
        self._page = [bytes((_PIXELS,))] + [_NO_DOT] * 10  # a gap, eight dots and a gap
        self._commands = bytearray(3)

    def show(self, rows: bytearray, brightness: int, afresh: bool) -> bool:
        if not brightness:
            if afresh:
                self._find_and_send(_OFF)
            return False
        if afresh:
            self._jobs = _EVERY_JOB
            self._wander()
        if rows != self._rows:
            for row in range(8):
                if rows[row] != self._rows[row]:
                    self._rows[row] = rows[row]
                    self._jobs |= 1 << (_FIRST_ROW + row)
        if self._jobs:
            job = 0
            while not self._jobs >> job & 1:
                job += 1
            self._do(job, brightness)
            self._jobs ^= 1 << job
        return self._jobs > 0

    def _wander(self) -> None:
        self._refreshes = (self._refreshes + 1) % (16 * _WANDER_AFTER)
        left = abs((self._refreshes // _WANDER_AFTER + 5) % 16 - 8)  # to and fro, from near the middle
        self._page[1] = _GAPS[left]
        self._page[10] = _GAPS[8 - left]

    def _do(self, job: int, brightness: int) -> None:
        if job == _SET_UP:
            self._find_and_send(_SETUP)
        elif job < _FIRST_MARGINS:
            bits = self._rows[job - _FIRST_ROW]
            for column in range(8):
                self._page[2 + column] = _DOT if bits >> column & 1 else _NO_DOT
            self._go_to(job - _FIRST_ROW, _SQUARE_AT)
            self._i2c.writevto(self._address, self._page)
        elif job < _SWITCH_ON:
            for column in (_LEFT_MARGIN_AT, _RIGHT_MARGIN_AT):
                self._go_to(job - _FIRST_MARGINS, column)
                self._i2c.writeto_mem(self._address, _PIXELS, _MARGIN)
        else:
            self._send(0x81, _CONTRASTS[brightness - 1], 0xAF)  # last, since its memory holds noise at power-on

    def _find_and_send(self, commands: bytes) -> None:
        try:
            self._i2c.writeto_mem(self._address, _COMMANDS, commands)
        except OSError:
            self._address ^= 1  # a resistor on the module chooses 0x3C or 0x3D
            self._i2c.writeto_mem(self._address, _COMMANDS, commands)

    def _go_to(self, page: int, column: int) -> None:
        self._send(0xB0 | page, column & 15, 0x10 | column >> 4)

    def _send(self, first: int, second: int, third: int) -> None:
        commands = self._commands
        commands[0] = first
        commands[1] = second
        commands[2] = third
        self._i2c.writeto_mem(self._address, _COMMANDS, commands)
