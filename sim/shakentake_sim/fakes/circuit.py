"""One fake board's state: its processor, pins and parts. Tests look at it and break it through these attributes."""

from shakentake_sim.fakes import MisuseError
from shakentake_sim.fakes.flash import Flash
from shakentake_sim.fakes.processor import Processor
from shakentake_sim.fakes.speaker import Speaker
from shakentake_sim.fakes.usb import Usb
from shakentake_sim.fakes.wiring import BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shakentake_sim.fakes.i2c import Chip

    Pixels = list[list[tuple[int, int, int]]]

_FED_BY_THE_RAIL = ("leds", "din", "bclk", "lrclk", "motor")


class Circuit(Processor):
    def __init__(self, board: str, entropy: "Callable[[int], bytes]", panel_size: int = 0) -> None:
        super().__init__()
        self.wiring = BOARDS[board]
        self.entropy = entropy
        self.on_frame: Callable[[], None] | None = None

        self.sensor = self.wiring.sensor()
        self.chips: list[Chip] = []  # the others on the sensor's bus
        self.speaker = Speaker()
        self.usb = Usb(self, self.wiring.port)
        self.flash = Flash(self, self.speaker)
        self.panel_size = panel_size or self.wiring.panel_size
        self.frame = bytes(3 * self.panel_size**2)
        self.frame_end_us = -1000
        self.button_down = False
        self.battery_mv = 4500

        self.transfers = 0
        self.failing_transfers: dict[int, int] = {}  # a transfer's number: its errno
        self.sda_held_clocks = 0  # a chip cut off in mid-byte holds SDA low until it is clocked this often
        self.sda_driven_low = False
        self.stray_writes = 0  # bytes that such a chip took from the clocks that followed
        self._clocks_to_ack = 0
        self.broken: set[str] = set()  # "speaker", "motor": using it raises; "bus": a transfer never returns
        self.naps_end_at_once = False
        self.napped_us = 0
        self.restart()

    def restart(self) -> None:
        """Resets the processor. The sensor keeps its registers, and the LEDs their picture if they have power."""
        super().restart()
        self.levels = dict.fromkeys(self.wiring.nets.values(), 0)
        self.speaker.stop(self.now_us)
        if not self.rail_on:
            self._show(bytes(len(self.frame)))

    @property
    def rail_on(self) -> bool:
        return bool(self.levels.get("rail", 1))

    @property
    def motor_on(self) -> bool:
        return bool(self.levels.get("motor")) and self.rail_on

    def drive(self, net: str, level: int) -> None:
        self.check_running()
        if level and net in self.broken:
            raise OSError(5)
        if net == "sda":
            if level and self.sda_driven_low and self.levels["scl"]:  # a STOP
                self._clocks_to_ack = 0
            self.sda_driven_low = not level
            return
        if net == "scl" and level and not self.levels[net]:
            self._clock_the_sensor()
        self.levels[net] = level
        if not self.rail_on:
            if net == "rail":
                self._show(bytes(len(self.frame)))
            if self.speaker.is_open or any(self.levels[fed] for fed in _FED_BY_THE_RAIL):
                raise MisuseError("a data pin feeds a part whose rail is off")

    def _clock_the_sensor(self) -> None:
        """The worst case: it was being written to, so until a STOP it takes eight bits and holds SDA again."""
        if self.sda_held_clocks:
            self.sda_held_clocks -= 1
            self._clocks_to_ack = 0 if self.sda_held_clocks else 8
        elif self._clocks_to_ack:
            self._clocks_to_ack -= 1
            if not self._clocks_to_ack:
                self.sda_held_clocks = 1
                self.stray_writes += 1

    def send_frame(self, net: str, data: bytes) -> None:
        self.check_running()
        if net != "leds" or len(data) != len(self.frame):
            raise MisuseError(f"sent {len(data)} bytes to the {net} pin")
        if not self.rail_on:
            raise MisuseError("sent a frame to LEDs whose rail is off")
        if self.now_us - self.frame_end_us < 280:
            raise MisuseError("sent a frame before the last had latched")
        length_us = 10 * len(data)
        if self.speaker.refill_us and length_us > self.speaker.refill_us // 2:
            raise MisuseError("a frame keeps interrupts off for too much of the I2S refill time")
        self.now_us = self.frame_end_us = self.now_us + length_us
        self._show(data)

    def pixels(self) -> "Pixels":
        """Rows of red, green, blue, as a person sees them."""
        size, frame = self.panel_size, self.frame
        red, green, blue = (self.wiring.panel_order.index(channel) for channel in "rgb")
        rows = []
        for start in range(0, len(frame), 3 * size):
            row = [(frame[at + red], frame[at + green], frame[at + blue]) for at in range(start, start + 3 * size, 3)]
            rows.append(row[::-1] if self.wiring.panel_mirrored else row)
        return rows

    def _show(self, frame: bytes) -> None:
        if frame != self.frame:
            self.frame = frame
            if self.on_frame:
                self.on_frame()
