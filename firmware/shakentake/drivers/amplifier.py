"""A MAX98357A amplifier on I2S. Each note is a few cycles of a wavetable, sent over and over."""

import select
from array import array

from machine import I2S
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin

    from shakentake.cues.sounds import Score

ROLES = ("i2s_data", "i2s_clock", "i2s_select")
RATE_HZ = const(16000)
_QUEUE_BYTES = const(1920)  # 60 ms: how late the loop may be, and how long a new sound may wait
_TONE_SAMPLES = const(80)
_CLICK_SAMPLES = const(128)
_SILENCE_SAMPLES = const(240)
# By volume, of 32768. Half of full scale is 2.5 V: with this tone, 0.5 W in 8 ohms at the amplifier's 9 dB.
_PEAKS = (0, 2000, 4000, 7200, 11400, 16000)
# One cycle of a sine with a third of its third harmonic, which carries better on a small speaker.
_TONE = (0, 44, 64, 60, 45, 60, 64, 44, 0, -44, -64, -60, -45, -60, -64, -44)
# A die striking the shell: clashing resonances near 2 and 3 kHz, faded out over each 8 ms bounce.
_CLICK = (0, 58, 49, 2, -22, -15, -17, -33, -20, 31, 64, 32, -33, -60, -31, 12, 21, 14, 24, 30, -7, -56, -47)


class Speaker:
    def __init__(self, pins: "dict[str, Pin]") -> None:
        self._clock, self._select, self._data = pins["i2s_clock"], pins["i2s_select"], pins["i2s_data"]
        self._i2s: I2S | None = None
        self._loop = self._tone = array("h", bytes(2 * _TONE_SAMPLES))
        self._silence = array("h", bytes(2 * _SILENCE_SAMPLES))
        self._click = array("h", bytes(2 * _CLICK_SAMPLES))
        self._click_gain = 0
        self._loop_bytes = self._sent_bytes = self._repeats = 0
        self._score: Score = ()
        self._next_note = self._peak = 0
        self.busy = False

    def open(self) -> None:
        self._i2s = I2S(
            0,
            sck=self._clock,
            ws=self._select,
            sd=self._data,
            mode=I2S.TX,
            bits=16,
            format=I2S.MONO,
            rate=RATE_HZ,
            ibuf=_QUEUE_BYTES,
        )
        # Once polled, it takes what fits and returns at once, as it does for asyncio. The other way
        # not to block needs a callback, and a Ctrl-C that lands in a callback is lost.
        poll = select.poll()
        poll.register(self._i2s, select.POLLOUT)
        poll.poll(0)

    def play(self, score: "Score", volume: int) -> None:
        self._score = score
        self._peak = _PEAKS[volume]
        self._next_note = 0
        self._repeats = 1 if self._sent_bytes else 0  # finish a cycle that has begun, or it would click
        self.busy = True

    def update(self, elapsed_ms: int) -> None:
        i2s = self._i2s
        while i2s and (self._repeats or self._load_note()):
            sent = self._sent_bytes
            sent += i2s.write(self._loop, sent, self._loop_bytes - sent)  # type: ignore[call-arg]  # as any stream
            if sent < self._loop_bytes:
                self._sent_bytes = sent
                return
            self._sent_bytes = 0
            self._repeats -= 1
        self.busy = False

    def _load_note(self) -> bool:
        if self._next_note == len(self._score):
            return False
        hz, length_ms, eighths = self._score[self._next_note]
        self._next_note += 1
        gain = self._peak * eighths >> 9
        # Rests and clicks come ten times a second in a shake, too often to be worked out each time.
        if not eighths:
            self._loop, count = self._silence, _SILENCE_SAMPLES
        elif not hz:
            self._loop, count = self._click, _CLICK_SAMPLES
            if gain != self._click_gain:
                self._click_gain = gain
                for at in range(_CLICK_SAMPLES):
                    self._click[at] = _CLICK[at % len(_CLICK)] * gain * (_CLICK_SAMPLES - at) // _CLICK_SAMPLES
        else:
            period = (RATE_HZ + hz // 2) // hz
            self._loop = tone = self._tone
            count = _TONE_SAMPLES // period * period
            for at in range(period):
                level = _TONE[at * 16 // period] * gain
                while at < count:
                    tone[at] = level
                    at += period
        self._loop_bytes = 2 * count
        self._repeats = (length_ms * (RATE_HZ // 1000) + count - 1) // count
        return True

    def close(self) -> None:
        self.busy = False
        self._sent_bytes = 0
        if self._i2s:
            self._i2s.deinit()
            self._i2s = None
        for pin in (self._clock, self._select, self._data):
            pin.init(pin.OUT, value=0)
