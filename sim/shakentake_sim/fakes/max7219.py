"""A fake MAX7219 on an 8x8 matrix. Each digit register is a row, with bit 7 on the left."""

from shakentake_sim.fakes import MisuseError
from shakentake_sim.fakes.display import Display

_DECODE_MODE, _INTENSITY, _SCAN_LIMIT, _RUNNING, _LAMP_TEST = 0x09, 0x0A, 0x0B, 0x0C, 0x0F


class Max7219(Display):
    NETS = ("clock", "data", "select")

    def power_on(self) -> None:
        super().power_on()
        self.registers = bytearray(b"\0" + b"\x5a" * 8 + bytes(7))  # the rows hold noise
        self._word = self._bits = 0

    def rose(self, net: str) -> None:
        if net == "clock":
            self._word = (self._word << 1 | self._circuit.levels["data"]) & 0xFFFF
            self._bits += 1
        elif net == "select":
            register, bits, self._bits = self._word >> 8 & 15, self._bits, 0
            if bits % 16 or register in (0x0D, 0x0E):
                raise MisuseError(f"a MAX7219 cannot take {bits} bits that end in 0x{self._word:04x}")
            self.registers[register] = self._word & 255
            self._circuit.show(self._frame())

    def _frame(self) -> bytes:
        registers = self.registers
        if registers[_LAMP_TEST] & 1:
            return b"\xff" * 64
        if not registers[_RUNNING] & 1:
            return bytes(64)
        if registers[_DECODE_MODE] or registers[_SCAN_LIMIT] & 7 != 7:
            raise MisuseError("a MAX7219 was switched on while set for digits, or for fewer than eight rows")
        level = 8 * (2 * (registers[_INTENSITY] & 15) + 1)
        return bytes(level * (row >> (7 - column) & 1) for row in registers[1:9] for column in range(8))
