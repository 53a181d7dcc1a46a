"""The marker in a person's hand. It follows a mouse or a finger, or rings by itself each alien that is tapped."""

import math

from shakentake_games.shake_n_take.marks import ring_round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from shakentake_art.figures import Point
    from shakentake_games.shake_n_take.marks import Chance
    from shakentake_games.shake_n_take.rules import Board, Set, ShakeNTake

SHORTEST_STEP_MM = 1
# A mark that stays this close to where it began is a tap. On a board of big aliens, a small finger may slide further.
TAP_MM = 4
TAP_RADII = 0.5
# A longer mark keeps every second point, so that no scribble is slow to judge.
MOST_POINTS = 128


class Pen:
    """Each call is given the sets whose markers the person holds."""

    def __init__(self, game: "ShakeNTake", random: "Chance") -> None:
        self._game, self._random = game, random
        # The set whose marker is on the board, and the latest mark.
        self.kit: Set | None = None
        self.mark: list[Point] = []
        # The aliens that were tapped and are not yet ringed.
        self.waiting: list[int] = []
        self._pressed_at: Point | None = None
        self._step_mm = SHORTEST_STEP_MM
        self._still_to_draw: list[Point] = []

    def press(self, at: "Point") -> None:
        self._pressed_at = at

    def move(self, markers: "Sequence[Set]", to: "Point") -> None:
        if self._pressed_at and _apart_mm(to, self._pressed_at) > _tap_mm(self._board(markers)):
            start = self._pressed_at
            self.drop()
            self.kit, self.mark, self._step_mm = markers[0], [start], SHORTEST_STEP_MM
        if self.kit and not self._still_to_draw and _apart_mm(to, self.mark[-1]) >= self._step_mm:
            if len(self.mark) >= MOST_POINTS:
                self.mark, self._step_mm = self.mark[::2], 2 * self._step_mm
            self._extend(markers, to)

    def release(self, markers: "Sequence[Set]") -> bool:
        """False for a tap that was on no alien."""
        at, self._pressed_at = self._pressed_at, None
        if at:
            board = self._board(markers)
            index = _nearest_alien(board, at)
            if _apart_mm(board.aliens[index].centre, at) > board.aliens[index].ring_radius_mm:
                return False
            self.tap(markers, index)
        elif self.kit and not self._still_to_draw:
            self._lift(self.kit)
        return True

    def tap(self, markers: "Sequence[Set]", index: int) -> None:
        """A double tap is one tap."""
        if index not in self.waiting and index not in self._board(markers).captured:
            self.waiting.append(index)

    def step(self, markers: "Sequence[Set]") -> None:
        """Draws one more point. So a tap takes about as long as a ring, and the marker can be taken meanwhile."""
        if self.waiting and not self.kit:
            alien = self._board(markers).aliens[self.waiting[0]]
            self.kit, self.mark, self._still_to_draw = markers[0], [], ring_round(alien, self._random)
        if self.kit and self._still_to_draw:
            self._extend(markers, self._still_to_draw.pop(0))
            if not self._still_to_draw:
                self.waiting.pop(0)
                self._lift(self.kit)

    def drop(self) -> None:
        """Wipes off an unfinished mark, and forgets the taps."""
        if self.kit:
            self._game.draw(self.kit, ())
        self.kit = self._pressed_at = None
        self.waiting.clear()
        self._still_to_draw.clear()

    def _board(self, markers: "Sequence[Set]") -> "Board":
        return self._game.boards[markers[0].turn.hunter]

    def _extend(self, markers: "Sequence[Set]", to: "Point") -> None:
        """With both markers (T41), the pen is whichever suits the alien in the middle of the mark."""
        assert self.kit
        self.mark.append(to)
        if len(markers) > 1:
            self._game.draw(self.kit, ())
            board = self._board(markers)
            x, y = (sum(part) / len(self.mark) for part in zip(*self.mark))
            shape = board.aliens[_nearest_alien(board, (x, y))].shape
            self.kit = next((kit for kit in [self.kit] + list(markers) if kit.turn.shape == shape), self.kit)
        self._game.draw(self.kit, self.mark)

    def _lift(self, kit: "Set") -> None:
        self._game.lift(kit)
        self.kit = None


def _tap_mm(board: "Board") -> float:
    return max(TAP_MM, TAP_RADII * board.aliens[0].radius_mm)


def _nearest_alien(board: "Board", to: "Point") -> int:
    return min(range(len(board.aliens)), key=lambda index: _apart_mm(board.aliens[index].centre, to))


def _apart_mm(one: "Point", other: "Point") -> float:
    return math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2)
