"""The marker in a person's hand. It follows the mouse, or rings by itself each alien that is clicked."""

import math
from collections import deque
from collections.abc import Sequence
from random import Random

from shakentake_art.figures import Point, middle
from shakentake_games.shake_n_take.marks import ring_round
from shakentake_games.shake_n_take.rules import Set, ShakeNTake

SHORTEST_STEP_MM = 1
# A mark that stays this close to where it began is a click.
CLICK_MM = 4


class Pen:
    """Each call is given the sets whose markers the person holds."""

    def __init__(self, game: ShakeNTake) -> None:
        self._game = game
        self._random = Random(0)
        # The set whose marker is on the board, and the latest mark.
        self.kit: Set | None = None
        self.mark: list[Point] = []
        # The aliens that were clicked and are not yet ringed.
        self.waiting: deque[int] = deque()
        self._pressed_at: Point | None = None
        self._still_to_draw: deque[Point] = deque()

    def press(self, at: Point) -> None:
        self._pressed_at = at

    def move(self, markers: Sequence[Set], to: Point) -> None:
        if self._pressed_at and math.dist(to, self._pressed_at) > CLICK_MM:
            start = self._pressed_at
            self.drop()
            self.kit, self.mark = markers[0], [start]
        if self.kit and not self._still_to_draw and math.dist(to, self.mark[-1]) >= SHORTEST_STEP_MM:
            self._extend(markers, to)

    def release(self, markers: Sequence[Set]) -> bool:
        """False for a click that was on no alien."""
        at, self._pressed_at = self._pressed_at, None
        if at:
            board = self._game.boards[markers[0].turn.hunter]
            index = self._nearest_alien(markers, at)
            if math.dist(board.aliens[index].centre, at) > board.aliens[index].ring_radius_mm:
                return False
            # A double click is one click.
            if index not in self.waiting and index not in board.captured:
                self.waiting.append(index)
        elif self.kit and not self._still_to_draw:
            self._lift(self.kit)
        return True

    def step(self, markers: Sequence[Set]) -> None:
        """Draws one more point. So a click takes about half a second, and the marker can be taken meanwhile."""
        if self.waiting and not self.kit:
            alien = self._game.boards[markers[0].turn.hunter].aliens[self.waiting[0]]
            self.kit, self.mark, self._still_to_draw = markers[0], [], deque(ring_round(alien, self._random))
        if self.kit and self._still_to_draw:
            self._extend(markers, self._still_to_draw.popleft())
            if not self._still_to_draw:
                self.waiting.popleft()
                self._lift(self.kit)

    def drop(self) -> None:
        """Wipes off an unfinished mark, and forgets the clicks."""
        if self.kit:
            self._game.draw(self.kit, ())
        self.kit = self._pressed_at = None
        self.waiting.clear()
        self._still_to_draw.clear()

    def _extend(self, markers: Sequence[Set], to: Point) -> None:
        """With both markers (T41), the pen is whichever suits the alien in the middle of the mark."""
        assert self.kit
        self.mark.append(to)
        self._game.draw(self.kit, ())
        alien = self._game.boards[self.kit.turn.hunter].aliens[self._nearest_alien(markers, middle(self.mark))]
        self.kit = next((kit for kit in (self.kit, *markers) if kit.turn.shape == alien.shape), self.kit)
        self._game.draw(self.kit, self.mark)

    def _lift(self, kit: Set) -> None:
        self._game.lift(kit)
        self.kit = None

    def _nearest_alien(self, markers: Sequence[Set], to: Point) -> int:
        aliens = self._game.boards[markers[0].turn.hunter].aliens
        return min(range(len(aliens)), key=lambda index: math.dist(aliens[index].centre, to))
