"""An ADXL345, register by register."""

import struct

from shakentake_sim.fakes import MisuseError
from shakentake_sim.fakes.accelerometer import Accelerometer

OFFSETS, BW_RATE, POWER_CTL, DATA_FORMAT = (0x1E, 0x1F, 0x20), 0x2C, 0x2D, 0x31
DATAX0, FIFO_CTL, FIFO_STATUS = 0x32, 0x38, 0x39
_WRITABLE = list(range(0x1D, 0x2B)) + [BW_RATE, POWER_CTL, 0x2E, 0x2F, DATA_FORMAT, FIFO_CTL]
_MEASURE, _SLEEPS = 0x08, 0x14
_FULL_RESOLUTION, _SELF_TEST_OR_JUSTIFY = 0x08, 0x84
_STREAM = 2


class Adxl345(Accelerometer):
    ADDRESS = 0x53
    WHO_AM_I, IDENTITY = 0x00, 0xE5
    TURN_ON_US = 11_100  # 1.1 ms and one sample, at 100 Hz
    POWER_ON_VALUES = {register: 0x0A if register == BW_RATE else 0 for register in _WRITABLE}

    def read(self, now_us: int, register: int, length: int) -> bytes:
        self._catch_up(now_us)
        if register == FIFO_STATUS and length == 1:
            return bytes((len(self._unread) if self._depth() > 1 else 0,))
        if DATAX0 <= register <= DATAX0 + 6 - length:
            # Even one byte moves the FIFO on. Unlike the other chips', the counts are in the low bits.
            counts = self._unread.pop(0) if self._unread else self._last
            return struct.pack("<hhh", *(count >> self._scale()[1] for count in counts))[register - DATAX0 :][:length]
        return super().read(now_us, register, length)

    def _written(self, now_us: int, register: int, value: int) -> None:
        registers = self.registers
        if register == FIFO_CTL and self._depth() == 1:
            self._unread.clear()
        if not registers[POWER_CTL] & _MEASURE:
            return
        if registers[POWER_CTL] & _SLEEPS or registers[DATA_FORMAT] & _SELF_TEST_OR_JUSTIFY:
            raise MisuseError("sampling with sleep, a self-test or left-justified counts")
        if any(registers[offset] for offset in OFFSETS):
            raise MisuseError("sampling with an offset that an earlier program left")

    def _rate_hz(self) -> float:
        return 3200 / (1 << 15 - (self.registers[BW_RATE] & 0x0F)) if self.registers[POWER_CTL] & _MEASURE else 0

    def _scale(self) -> "tuple[float, int]":
        doublings = self.registers[DATA_FORMAT] & 3
        if self.registers[DATA_FORMAT] & _FULL_RESOLUTION:
            return 1000 / 256, 6 - doublings
        return 1000 / (256 >> doublings), 6

    def _depth(self) -> int:
        return 33 if self.registers[FIFO_CTL] >> 6 == _STREAM else 1  # the output registers hold one
