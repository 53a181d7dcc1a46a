"""A QMI8658's accelerometer, register by register."""

import struct

from shakentake_sim.fakes import MisuseError
from shakentake_sim.fakes.accelerometer import Accelerometer

CTRL1, CTRL2, CTRL5, CTRL7, STATUS0, AX_L, RESET = 0x02, 0x03, 0x06, 0x08, 0x2E, 0x35, 0x60
_RATES_HZ = {3: 1000, 4: 500, 5: 250, 6: 125, 7: 62.5, 8: 31.25}  # with the gyroscope off
_RESET_US = 150_000


class Qmi8658(Accelerometer):
    ADDRESS = 0x6B
    WHO_AM_I, IDENTITY = 0x00, 0x05
    TURN_ON_US = 9000  # 3 ms and three samples, at 500 Hz
    POWER_ON_VALUES = {CTRL1: 0x20, CTRL2: 0, CTRL5: 0, CTRL7: 0, RESET: 0}

    def read(self, now_us: int, register: int, length: int) -> bytes:
        self._catch_up(now_us)
        if register == STATUS0:
            return bytes((1 if self._unread else 0,)) * length
        if register == AX_L:
            self._unread.clear()
            data = struct.pack(">hhh" if self.registers[CTRL1] & 0x20 else "<hhh", *self._last)
            return data[:length] if self.registers[CTRL1] & 0x40 else data[:1] * length
        return super().read(now_us, register, length)

    def _written(self, now_us: int, register: int, value: int) -> None:
        if register == RESET and value == 0xB0:
            self.power_on(now_us, _RESET_US)
        elif register == CTRL2 and self.registers[CTRL7]:
            raise MisuseError("the range or rate was changed while sampling")
        elif register == CTRL7 and value & 0x02:
            raise MisuseError("the gyroscope changes every rate, and is not modelled")

    def _rate_hz(self) -> float:
        if self.registers[CTRL1] & 1 or not self.registers[CTRL7] & 1:
            return 0
        return _RATES_HZ[self.registers[CTRL2] & 0x0F]

    def _scale(self) -> "tuple[float, int]":
        return 1000 / (16384 >> (self.registers[CTRL2] >> 4 & 7)), 0
