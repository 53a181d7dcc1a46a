"""The paper kit's boards, as board_page.py laid them out when the page was built."""

import math

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shakentake_art.figures import Point

FILE = "shakentake_web/board/layouts.json"
# One for each seat.
BOARDS = 5


class Side:
    """One side of a board, with the aliens that the rules judge and the `picture` that the page draws."""

    def __init__(self, layouts: "dict[str, Any]", number: int, count: int, plain: bool) -> None:
        size = layouts["sizes"][str(count)]
        self.radius_mm: float = size["radius_mm"]
        self.ring_radius_mm: float = size["ring_radius_mm"]
        self.silhouettes: dict[str, list[Point]] = layouts["silhouettes"]
        # On an upright screen the board is given a quarter turn, and each alien is turned back to stand up.
        self.upright = False
        places = size["plain" if plain else "aliens"][number % BOARDS]
        self.aliens: list[Any] = [_Alien(self, *place) for place in places]
        self.picture = {"radius_mm": self.radius_mm, "aliens": places}


class _Alien:
    """As much of shakentake_art.boards.Alien as the rules use."""

    def __init__(self, side: Side, shape: str, drawing: str, x_mm: float, y_mm: float, turn_deg: float) -> None:
        self.shape, self.centre = shape, (x_mm, y_mm)
        self.radius_mm, self.ring_radius_mm = side.radius_mm, side.ring_radius_mm
        self._side, self._drawing, self._turn_deg = side, drawing, turn_deg

    @property
    def outline(self) -> "list[Point]":
        turn = math.radians(self._turn_deg - 90 * self._side.upright)
        cos, sin, (x_mm, y_mm) = self.radius_mm * math.cos(turn), self.radius_mm * math.sin(turn), self.centre
        return [(x_mm + x * cos - y * sin, y_mm + x * sin + y * cos) for x, y in self._side.silhouettes[self._drawing]]
