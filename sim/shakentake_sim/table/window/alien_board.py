"""One player's Shake 'n Take board on the screen, and the marker that draws on it."""

from collections.abc import Sequence
from functools import cache

import pygame

from shakentake_art.boards import HEIGHT_MM, WIDTH_MM
from shakentake_art.figures import INK, WHITE, Colour, Drawing, Figure, Point, box, mixed, moved, placed, rounded
from shakentake_games.shake_n_take.rules import Board
from shakentake_sim.window import paint

PX_PER_MM = 3.05
RECT = pygame.Rect(16, 172, WIDTH_MM * PX_PER_MM, HEIGHT_MM * PX_PER_MM)
PEN_PX = 4
RING: Colour = (108, 62, 200)
CAPTURED_OPACITY = 0.2


def to_px(mm: Point) -> Point:
    return RECT.left + mm[0] * PX_PER_MM, RECT.top + mm[1] * PX_PER_MM


def to_mm(px: Point) -> Point:
    return (px[0] - RECT.left) / PX_PER_MM, (px[1] - RECT.top) / PX_PER_MM


@cache
def marker(colour: Colour) -> Drawing:
    """Its tip is at (0, 0), and it is about 1 long. It has no alien on top, which players mistook for one to ring."""
    upright = (
        Figure(((0, 0), (-0.06, -0.16), (0.06, -0.16)), RING, INK, 0.025),
        Figure(rounded(box(-0.1, -0.98, 0.1, -0.14), 0.06), colour, INK, 0.025),
        Figure(box(-0.1, -0.52, 0.1, -0.36), WHITE, INK, 0.025),
        Figure(rounded(box(-0.12, -1.04, 0.12, -0.72), 0.05), mixed(colour, INK, 0.35), INK, 0.025),
    )
    return placed(upright, turn_deg=32)


class AlienBoard:
    """Seventy aliens are slow to paint, so the picture is kept, and only new captures are added to it."""

    def __init__(self, board: Board, paper: Colour) -> None:
        self._board, self._paper = board, paper
        self._picture = pygame.Surface(RECT.size, pygame.SRCALPHA)
        self._shown: set[int] = set()
        paint.panel(self._picture, self._picture.get_rect(), paper, 16)
        for index in range(len(board.aliens)):
            self._paint_alien(index, 1)

    def draw(self, screen: pygame.Surface) -> None:
        for index in self._board.captured.keys() - self._shown:
            self._shown.add(index)
            outline = moved(self._board.aliens[index].outline, scale=PX_PER_MM)
            paint.draw(self._picture, (Figure(outline, self._paper, self._paper, 8),), (0, 0), 1)
            self._paint_alien(index, CAPTURED_OPACITY)
            paint.stroke(self._picture, moved(self._board.captured[index], scale=PX_PER_MM), RING, PEN_PX)
        screen.blit(self._picture, RECT, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _paint_alien(self, index: int, opacity: float) -> None:
        alien = self._board.aliens[index]
        at = alien.centre[0] * PX_PER_MM, alien.centre[1] * PX_PER_MM
        paint.draw(self._picture, alien.drawing, at, alien.radius_mm * PX_PER_MM, alien.turn_deg, opacity)


def draw_mark(screen: pygame.Surface, mark: Sequence[Point], colour: Colour = RING) -> None:
    paint.stroke(screen, [to_px(point) for point in mark], colour, PEN_PX)
