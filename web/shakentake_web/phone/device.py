"""Joins the game to the page. The page's messages come in as JSON, and what it must show or play goes back as JSON."""

import json

from shakentake import settings
from shakentake.cues import BRIGHT, FULL, book
from shakentake.cues.lights import Lights
from shakentake.dice import load_die
from shakentake.game import Game
from shakentake.modes.shapes_up import timer_ms
from shakentake_games.captions import Narrator
from shakentake_web.phone.motion import SAMPLE_MS, Resampler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shakentake.cues import Colour
    from shakentake.cues.sounds import Buzz, Score

_SIZE = 8
_WHITE_LEVELS = 3 * 255
_HELD_DOWN_LEVELS = _WHITE_LEVELS // 10
_LIT = b"\x04"
_LET_GO_MS = 350  # after a shake, a touch is still the hand that holds the phone
_LONGEST_RECORDING_MS = 60_000


class Phone:
    def __init__(self, random_byte: "Callable[[], int]") -> None:
        self._random_byte = random_byte
        self._outputs: list[tuple[str, object]] = []
        self._told: dict[str, object] = {}
        self._settings = settings.defaults()
        self._motion = Resampler(self._feed, lambda: self._game.skip_motion(), lambda: self._game.pause_motion())
        self._face = Lights(self._paint_face, _SIZE * _SIZE * _WHITE_LEVELS, 255)
        # The rest of the screen is one more light, so it keeps to the same limit on flashing.
        self._sky = Lights(self._paint_sky, _WHITE_LEVELS, 255)
        self._now_ms = self._let_go_at_ms = 0
        self._recording: list[str] | None = None
        self._start_game()

    def receive(self, message: str) -> str:
        """Takes [time in ms, name, value], and returns a list of [name, value]. page/messages.d.ts lists them all."""
        t_ms, name, value = json.loads(message)
        if name == "motion":
            self._motion.take(t_ms, value)
        elif name == "start":
            self._now_ms = int(t_ms)
            self._settings.update(_for_the_game(value))
            self._start_game()
            self._game.announce()
        elif name == "choose":
            self._change(value)
        elif name == "toss":
            self._game.toss()
        elif name == "press":
            self._game.press()
        elif name == "hide":
            self._motion.stop()
        elif name == "record":
            self._record(value)
        self._motion.wait(t_ms)
        self._step(max(0, int(t_ms) - self._now_ms))
        outputs, self._outputs = self._outputs, []
        return json.dumps(outputs)

    # The game's outputs.

    def event(self, name: str, value: str) -> None:
        line = name + " " + value if value else name
        self._outputs.append(("line", line))
        self._narrator.hear(line)
        if name in ("ready", "roll", "pick", "timer"):
            self._line = line
        if name in ("ready", "roll", "pick", "timer", "cancel", "near-miss"):
            caption = self._narrator.caption
            self._outputs.append(("say", " ".join(caption) if caption[0][-1] == "!" else ". ".join(caption)))

    def show(self, frame: bytes, colour: "Colour", light_percent: int) -> None:
        self._face.show(frame, colour, light_percent)
        # What is bright on the egg, such as the alien, fills the screen here.
        self._sky.show(_LIT if light_percent >= BRIGHT else b"", colour, FULL)

    def play(self, score: "Score") -> None:
        volume = int(self._settings["volume"]) / int(settings.choices("volume")[-1])
        if volume:
            self._outputs.append(("sound", {"notes": score, "volume": volume}))

    def buzz(self, pattern_ms: "Buzz") -> None:
        if self._settings["vibration"] == "on":
            self._outputs.append(("buzz", pattern_ms))

    def save(self, changes: "dict[str, str]") -> None:
        """The egg's own menu is never opened here. The page has its own, and stores the choices itself."""

    def _change(self, choices: "dict[str, str]") -> None:
        before = dict(self._settings)
        self._game.change(_for_the_game(choices))
        if before != self._settings and before["mode"] == self._settings["mode"]:
            self.play(book.score("BLIP"))

    def _start_game(self) -> None:
        self._narrator = Narrator()
        self._line = ""  # of the face on top, or of the timer
        self._game = Game("web", self._settings, self, self._random_byte, lambda values: load_die(values, _SIZE), ())

    def _button(self) -> str:
        """What a press would do, or nothing."""
        if self._line == "roll any":
            return "Pick a shape"
        if self._line.startswith("pick") and not (self._game.is_quiet() or self._game.shaking):
            return "Next shape"
        if self._settings["mode"] == "shapes-up" and timer_ms(self._settings):
            return "Stop timer" if self._line == "timer start" else "Start timer"
        return ""

    def _feed(self, x_mg: int, y_mg: int, z_mg: int) -> None:
        self._game.feed(x_mg, y_mg, z_mg)
        if self._recording is not None:
            t_ms = len(self._recording) * SAMPLE_MS
            self._recording.append(f"{t_ms},{x_mg},{y_mg},{z_mg}\n")
            if t_ms >= _LONGEST_RECORDING_MS:
                self._record(False)

    def _record(self, starts: bool) -> None:
        """It keeps what the detector hears, so that `replay` hears the same."""
        if starts:
            self._recording = []
        elif self._recording is not None:
            rows, self._recording = self._recording, None
            self._outputs.append(("trace", "t_ms,x_mg,y_mg,z_mg\n" + "".join(rows) if len(rows) > 1 else ""))

    def _step(self, elapsed_ms: int) -> None:
        game = self._game
        self._now_ms += elapsed_ms
        game.step(elapsed_ms)
        self._face.update(elapsed_ms)
        self._sky.update(elapsed_ms)
        if game.detector.shaking:
            self._let_go_at_ms = self._now_ms + _LET_GO_MS
        self._tell("gripped", self._now_ms < self._let_go_at_ms)
        self._tell("idle", game.idle_ms >= int(self._settings["sleep_minutes"]) * 60_000)
        self._tell("caption", tuple(self._narrator.caption))
        self._tell("button", self._button())

    def _paint_face(self, frame: bytes, red: int, green: int, blue: int) -> None:
        self._tell("face", {"quarters": list(frame), "levels": (red, green, blue)})

    def _paint_sky(self, frame: bytes, red: int, green: int, blue: int) -> None:
        # The page's burst is bright in any colour, so it stays off while the limit holds this light down.
        self._tell("sky", (red, green, blue) if frame and red + green + blue > _HELD_DOWN_LEVELS else None)

    def _tell(self, name: str, state: object) -> None:
        """Sends a state only when it changes."""
        if state != self._told.get(name):
            self._told[name] = state
            self._outputs.append((name, state))


def _for_the_game(choices: "dict[str, str]") -> "dict[str, str]":
    """The page has a button of its own for rolling, so a press never has to."""
    return {key: choices[key] for key in choices if key != "press_to_roll"}
