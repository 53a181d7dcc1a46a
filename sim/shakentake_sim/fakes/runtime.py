"""MicroPython's other built-in modules, as far as the firmware uses them, for one fake board."""

from shakentake_sim.fakes import MisuseError
from shakentake_sim.fakes.machine import Machine, NeoPixelModule, Rp2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, TextIO

    from shakentake_sim.fakes.circuit import Circuit
    from shakentake_sim.fakes.processor import Processor

_TICKS_MASK = (1 << 30) - 1
_HALF_PERIOD = 1 << 29


class Time:
    def __init__(self, circuit: "Processor") -> None:
        self._circuit = circuit

    def ticks_ms(self) -> int:
        circuit = self._circuit
        return (circuit.ticks_at_boot_ms + (circuit.now_us - circuit.boot_us) // 1000) & _TICKS_MASK

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) & _TICKS_MASK

    def ticks_diff(self, end: int, start: int) -> int:
        return ((end - start + _HALF_PERIOD) & _TICKS_MASK) - _HALF_PERIOD

    def sleep_ms(self, length_ms: int) -> None:
        # Like the real one, it ends when the millisecond count has moved on that far.
        circuit = self._circuit
        circuit.wait(max(0, 1000 * length_ms - (circuit.now_us - circuit.boot_us) % 1000))

    def sleep_us(self, length_us: int) -> None:
        self._circuit.check_running()
        self._circuit.now_us += length_us


class Os:
    def __init__(self, circuit: "Circuit") -> None:
        self.urandom = circuit.entropy
        self.rename = circuit.flash.rename
        self.machine = circuit.wiring.machine

    def uname(self) -> "Os":
        return self


class Poll:
    def register(self, stream: "Any", events: int) -> None:
        self._stream, self._events = stream, events

    def poll(self, timeout_ms: int = -1) -> "tuple[tuple[object, int], ...]":
        if timeout_ms:
            raise MisuseError("this poll would block the loop")
        return ((self._stream, self._events),) if self._stream.ready(self._events) else ()

    def ipoll(self, timeout_ms: int = -1) -> "Iterator[tuple[object, int]]":
        return iter(self.poll(timeout_ms))


class Select:
    POLLIN, POLLOUT = 1, 4
    poll = Poll


class Sys:
    def __init__(self, circuit: "Circuit") -> None:
        self.stdin = self.stdout = circuit.usb
        self.modules: dict[str, object] = {}
        self.path = ["", ".frozen", "/lib"]
        self._circuit = circuit

    def print_exception(self, error: BaseException, file: "TextIO") -> None:
        self._circuit.printed_error = error
        file.write(f"{type(error).__name__}: {error}\n")


class MicroPython:
    def __init__(self, circuit: "Circuit") -> None:
        self._circuit = circuit

    def const(self, value: int) -> int:
        return value

    def kbd_intr(self, character: int) -> None:
        self._circuit.check_running()
        self._circuit.ctrl_c_enabled = character == 3


class Gc:
    def collect(self) -> None:
        pass


def modules(circuit: "Circuit") -> "dict[str, object]":
    """Fake modules by name. The firmware's `open` is `circuit.flash.open`."""
    fakes: dict[str, object] = {
        "gc": Gc(),
        "machine": Machine(circuit),
        "micropython": MicroPython(circuit),
        "neopixel": NeoPixelModule(circuit),
        "os": Os(circuit),
        "select": Select(),
        "sys": Sys(circuit),
        "time": Time(circuit),
    }
    if circuit.wiring.port == "rp2":
        fakes["rp2"] = Rp2(circuit)
    return fakes
