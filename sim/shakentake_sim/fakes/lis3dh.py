"""A LIS3DH, register by register. Set `identity` for the SC7A20."""

import struct

from shakentake_sim.fakes import MisuseError
from shakentake_sim.fakes.accelerometer import Accelerometer

CTRL_REG0, CTRL_REG1, CTRL_REG2, CTRL_REG3, CTRL_REG4, CTRL_REG5 = 0x1E, 0x20, 0x21, 0x22, 0x23, 0x24
OUT_X_L, FIFO_CTRL, FIFO_SRC, ACT_THS = 0x28, 0x2E, 0x2F, 0x3E
_WRITABLE = list(range(0x1E, 0x27)) + [0x2E, 0x30, 0x32, 0x33, 0x34, 0x36, 0x37, 0x38] + list(range(0x3A, 0x40))
_RATES_HZ = (0, 1, 10, 25, 50, 100, 200, 400)
_MG_A_12_BIT_STEP = (1, 2, 4, 12)  # by range. The last is not 8.
_STREAM = 2


class Lis3dh(Accelerometer):
    ADDRESS = 0x18
    WHO_AM_I, IDENTITY = 0x0F, 0x33
    POWER_ON_VALUES = {register: {CTRL_REG0: 0x10, CTRL_REG1: 0x07}.get(register, 0) for register in _WRITABLE}

    def read(self, now_us: int, register: int, length: int) -> bytes:
        self._catch_up(now_us)
        if register == FIFO_SRC and length == 1:
            count = len(self._unread) if self._depth() > 1 else 0
            return bytes((min(count, 31) | (0x40 if count == 32 else 0) | (0 if count else 0x20),))
        if register & 0x7F == OUT_X_L:
            data = struct.pack("<hhh", *(self._unread.pop(0) if self._unread else self._last))
            # Without bit 7 the address does not step on.
            return data[:length] if register & 0x80 else data[:1] * length
        return super().read(now_us, register, length)

    def _written(self, now_us: int, register: int, value: int) -> None:
        registers = self.registers
        if registers[CTRL_REG0] & 0x7F != 0x10:
            raise MisuseError("CTRL_REG0's low bits must stay 0x10")
        if register == CTRL_REG0 and self.identity != self.IDENTITY:
            raise MisuseError("on an SC7A20, register 0x1e unlocks the calibration")
        if registers[CTRL_REG0] & 0x80 and self.address != self.ADDRESS:
            raise MisuseError("without its pull-up, an open address pin floats")
        if register in (FIFO_CTRL, CTRL_REG5) and self._depth() == 1:
            self._unread.clear()
        if register != CTRL_REG1 or not value >> 4:
            return
        if value & registers[CTRL_REG4] & 0x08:
            raise MisuseError("low power and high resolution are both set")
        if value & 7 != 7 or registers[CTRL_REG2] & 0x08 or registers[CTRL_REG4] & 0x4E or registers[ACT_THS]:
            raise MisuseError("sampling with an axis off, a filter, a self-test, swapped bytes or sleep-to-wake")

    def _rate_hz(self) -> float:
        return _RATES_HZ[self.registers[CTRL_REG1] >> 4]

    def _scale(self) -> "tuple[float, int]":
        bits = 8 if self.registers[CTRL_REG1] & 0x08 else 10
        return _MG_A_12_BIT_STEP[self.registers[CTRL_REG4] >> 4 & 3] << (12 - bits), 16 - bits

    def _depth(self) -> int:
        return 32 if self.registers[CTRL_REG5] & 0x40 and self.registers[FIFO_CTRL] >> 6 == _STREAM else 1
