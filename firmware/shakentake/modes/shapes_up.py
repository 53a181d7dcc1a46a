"""Shapes Up's die, and its sand glass."""

from shakentake import const
from shakentake.modes import Die

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shakentake.modes import Settings

_USUAL_MS = const(10_000)  # U11
_WARNING_MS = const(3000)
_TIME_UP_MS = const(2000)


def timer_ms(settings: "Settings") -> int:
    """The length of the sand glass, or 0 where the table plays without it (U12)."""
    seconds = settings["timer"]
    return 0 if seconds == "off" else _USUAL_MS if seconds == "on" else 1000 * int(seconds)


class Mode(Die):
    FACES = ("small-triangle", "small-triangle", "large-triangle", "large-triangle", "square", "hand")  # U6

    def _set_up(self) -> None:
        self._timer_ms = 0  # the length of the sand that is running
        self._has_piece = False  # it has been rolled since the sand last ran
        self._left_ms = 0  # negative while the end signal shows

    def tumble(self) -> None:
        self._stop()
        super().tumble()

    def roll(self) -> None:
        self._has_piece = True
        super().roll()

    def press(self) -> bool:
        """Where a press can also roll, the presses go in the order of a turn: roll, start the sand, stop it."""
        if self._left_ms > 0:
            self._stop()
        elif timer_ms(self._settings) and (self._has_piece or self._settings["press_to_roll"] == "off"):
            self._has_piece = False
            self._left_ms = self._timer_ms = timer_ms(self._settings)
            self.holds_lights = True
            self._emit("timer", "start")
        else:
            return False
        return True

    def sand_left_ms(self) -> int:
        return max(0, self._left_ms)

    def update(self, elapsed_ms: int, shaking: bool, in_menu: bool) -> None:
        if not self.holds_lights:
            return
        before_ms = self._left_ms
        self._left_ms = left_ms = before_ms - elapsed_ms
        if left_ms > 0:
            low = left_ms < _WARNING_MS
            self._emit("sand", "low" if low else "plenty", (self._timer_ms - left_ms) * 100 // self._timer_ms)
            if low and left_ms // 1000 != before_ms // 1000:
                self._emit("hurry")
        elif before_ms > 0:
            self._emit("timer", "end")
        elif left_ms <= -_TIME_UP_MS:
            self._stop()
            self._emit("timer-over")

    def _draw(self) -> str:
        return self.FACES[self._side(len(self.FACES) - (self._settings["hand"] == "off"))]

    def _stop(self) -> None:
        if self._left_ms > 0:
            self._emit("timer", "stop")
        self._left_ms = 0
        self.holds_lights = False
