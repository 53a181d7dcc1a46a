"""Keeps coloured lights within their limits: a budget for the whole frame, and at most three flashes a second."""

from shakentake import const
from shakentake.cues import FULL, ORANGE, SOFT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shakentake.cues import Colour

_REDRAW_MS = const(1000)  # mends a frame that noise on a data line has spoilt
_DIM_PERCENT = const(6)
_LEAST_SCALE = const(3)  # in 256ths; any dimmer, and a picture would lose its colour or vanish
# A rise of more than this share of the budget may be a flash, so such rises are kept apart.
_RISE_PERCENT = const(7)
_RISE_EVERY_MS = const(360)


class Lights:
    def __init__(self, paint: "Callable[[bytes, int, int, int], None]", budget: int, level_cap: int) -> None:
        """`paint(frame, red, green, blue)` gets the levels of a fully lit pixel.

        No level exceeds `level_cap`, and all the levels of a frame add up to `budget` at most.
        """
        self._paint, self._budget, self._level_cap = paint, budget, level_cap
        self._frame = self.notice = b""
        self._colour = WHITE
        self._light_percent, self._ceiling_percent = SOFT, FULL
        self._lowest_percent = self._rise_in_ms = self._draw_in_ms = 0
        self._changed = False
        self.busy = self.lost = False  # a frame goes out whole, and nothing answers it

    def show(self, frame: bytes, colour: "Colour", light_percent: int) -> None:
        """The picture is painted at the next `update`."""
        if frame != self._frame or colour != self._colour or light_percent != self._light_percent:
            self._frame = frame
            self._colour = colour
            self._light_percent = light_percent
            self._changed = True

    def cover(self, notice: bytes = b"") -> None:
        """Puts an orange notice over the picture, or takes it away."""
        if notice != self.notice:
            self.notice = notice
            self._changed = True

    def dim(self, dimmed: bool) -> None:
        self._ceiling_percent = _DIM_PERCENT if dimmed else FULL
        self._changed = True

    def restart(self) -> None:
        """The lights have been dark, so the next picture is a rise."""
        self._lowest_percent = 0
        self._changed = True

    def update(self, elapsed_ms: int) -> bool:
        """Returns whether the light has just risen, which is a step in the load on the cells."""
        if self._rise_in_ms > 0:
            self._rise_in_ms -= elapsed_ms
        self._draw_in_ms -= elapsed_ms
        return (self._changed or self._draw_in_ms <= 0) and self._draw_without_flashing()

    def draw(self, frame: bytes, colour: "Colour", light_percent: int) -> int:
        """Paints at once, sharing that much of the budget among the lit pixels. Returns the share that they took."""
        red, green, blue = colour
        quarters = sum(frame)
        demand = (red + green + blue) * quarters // 4 + 1
        scale = self._budget * light_percent // 100 * 256 // demand
        scale = max(_LEAST_SCALE, min(scale, self._level_cap + 1))
        red = red * scale >> 8
        green = green * scale >> 8
        blue = blue * scale >> 8
        self._paint(frame, red, green, blue)
        return (red + green + blue) * quarters * 25 // self._budget

    def _draw_without_flashing(self) -> bool:
        self._changed = False
        self._draw_in_ms = _REDRAW_MS
        percent = min(SOFT if self.notice else self._light_percent, self._ceiling_percent)
        if self._rise_in_ms > 0 and percent > self._lowest_percent + _RISE_PERCENT:
            percent = self._lowest_percent + _RISE_PERCENT
            self._draw_in_ms = self._rise_in_ms
        percent = self.draw(self.notice or self._frame, ORANGE if self.notice else self._colour, percent)
        if percent > self._lowest_percent + _RISE_PERCENT:
            self._lowest_percent, self._rise_in_ms = percent, _RISE_EVERY_MS
            return True
        self._lowest_percent = min(self._lowest_percent, percent)
        return False
