"""Somebody at the table with a simulated egg, who notes all that it does."""

from shakentake import load
from shakentake_sim.egg import SimulatedEgg
from shakentake_sim.hand import Hand

BOARDS = ("esp32-s3-matrix", "pico", "propmaker")  # the others have the same parts: see tests/firmware/test_boards.py
ALIEN, BLANK = 0, 1  # entropy bytes that give these faces


class Player:
    def __init__(self, board="propmaker", *, draws=None, prepare=None, clock_error=0.0, seed=1, **settings):
        """`draws` are the bytes that the chip's entropy gives, the last for ever."""
        self.frames = []  # (t_ms, pixels)
        self.events = []
        self.egg = None

        def prepare_all(circuit):
            if draws:
                left = list(draws)
                circuit.entropy = lambda count: bytes([left.pop(0) if len(left) > 1 else left[0]])
            if prepare:
                prepare(circuit)

        settings = {key: str(value) for key, value in settings.items()}
        self.egg = SimulatedEgg(board, seed, settings, clock_error=clock_error, prepare=prepare_all)
        self.circuit = self.egg.circuit
        self.sensor = self.circuit.sensor
        self.circuit.on_frame = lambda: self.frames.append((self.egg.board_ms, self.egg.pixels))
        self.events += self.egg.run_for(0)

    def wait(self, ms):
        """Returns the events of that time, as lines."""
        events = self.egg.run_for(ms)
        self.events += events
        return [str(event) for event in events]

    def stall(self, ms):
        """The loop loses that long, as it may to a collection or an import."""
        self.circuit.now_us += 1000 * ms
        return self.wait(ms)

    def begin(self, hand):
        start_ms = self.egg.now_ms
        self.egg.motion = lambda t_ms: hand(t_ms - start_ms)

    def do(self, hand):
        self.begin(hand)
        return self.wait(hand.duration_ms)

    def wait_for(self, name, most_ms=5000):
        """Stops within 10 ms after the event, and returns its time."""
        seen = len(self.events)
        for _ in range(0, most_ms, 10):
            self.wait(10)
            for event in self.events[seen:]:
                if event.name == name:
                    return event.t_ms
        raise AssertionError(f"no {name} in {[str(event) for event in self.events[seen:]]}")

    def roll(self):
        """Shakes, and stops just after the roll."""
        self.begin(shake(800).hold(3000))
        return self.wait_for("roll")

    def press(self, down_ms=100, then_ms=100):
        self.egg.button_down = True
        lines = self.wait(down_ms)
        self.egg.button_down = False
        return lines + self.wait(then_ms)

    def lines(self, name=None):
        return [str(event) for event in self.events if name in (None, event.name)]

    @property
    def picture(self):
        return picture_of(self.egg.pixels)

    def art(self, name):
        return frames_of(name, self.circuit.panel_size)

    def shows(self, name, frame=None):
        return self.picture in (self.art(name) if frame is None else [self.art(name)[frame]])

    def is_all_off(self):
        circuit = self.circuit
        outputs = {net: level for net, level in circuit.levels.items() if net != "scl"}
        speaker = circuit.speaker
        return not (any(circuit.frame) or any(outputs.values()) or speaker.is_open or speaker.sounding(circuit.now_us))


def shake(ms=800, hand=None):
    return (hand or Hand(seed=1)).shake(ms, peak_mg=3000, hz=5, along=(1, 0, 0.2))


def picture_of(pixels):
    """As the art files write it."""
    brightest = max(sum(pixel) for row in pixels for pixel in row)
    return tuple("".join(".+#"[any(pixel) + (2 * sum(pixel) > brightest)] for pixel in row) for row in pixels)


def frames_of(name, size):
    """Read apart from the firmware's own reader, so that a slip in that shows."""
    text = getattr(load(f"cues.art{size}"), name)
    return list(zip(*(row.split() for row in text.strip().split("\n")), strict=True))
