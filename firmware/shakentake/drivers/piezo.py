"""A passive piezo sounder on a PWM pin."""

from machine import PWM
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin

    from shakentake.cues.sounds import Score

ROLES = ("piezo",)

_DUTIES = (0, 600, 1600, 5000, 13000, 32768)  # by volume, of 65536; a piezo is loudest at one half
_CLICK_HZ = const(330)  # far below resonance, each edge is a click


class Speaker:
    def __init__(self, pins: "dict[str, Pin]") -> None:
        self._pin = pins["piezo"]
        self._pwm: PWM | None = None
        self._score: Score = ()
        self._next_note = self._left_ms = self._duty = 0
        self.busy = False

    def open(self) -> None:
        self._pwm = PWM(self._pin, freq=_CLICK_HZ, duty_u16=0)

    def play(self, score: "Score", volume: int) -> None:
        self._score = score
        self._duty = _DUTIES[volume]
        self._next_note = self._left_ms = 0
        self.busy = True

    def update(self, elapsed_ms: int) -> None:
        self._left_ms -= elapsed_ms
        if self._left_ms > 0 or not self._pwm:
            return
        if self._next_note == len(self._score):
            self.busy = False
            return
        hz, self._left_ms, eighths = self._score[self._next_note]
        self._next_note += 1
        if eighths:
            self._pwm.freq(2 * hz if hz else _CLICK_HZ)  # an octave up, nearer to its resonance
        self._pwm.duty_u16(self._duty * eighths >> 3)

    def close(self) -> None:
        self.busy = False
        if self._pwm:
            self._pwm.deinit()
            self._pwm = None
        self._pin.init(self._pin.OUT, value=0)
