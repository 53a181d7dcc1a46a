"""A Shapes Up board on the screen, at any size: drawing its pieces, and finding what is under the mouse."""

import math
from functools import cache
from typing import NamedTuple

import pygame

from shakentake_art import shapes_up as art
from shakentake_art.figures import Colour, Point, Points, line, middle, sides
from shakentake_games.shapes_up.board import CORNERS, SLOTS, Board, Piece, Place
from shakentake_sim.window import paint


@cache
def outline(place: Place) -> Points:
    """The corners in order. A large triangle's slots also meet halfway along its long side, which is no corner."""
    points = tuple({corner for slot in place for corner in CORNERS[slot]})
    x, y = middle(points)
    halfway = {middle((a, b)) for a in points for b in points if a != b}
    return tuple(sorted(set(points) - halfway, key=lambda point: math.atan2(point[1] - y, point[0] - x)))


class PieceBoard(NamedTuple):
    corner: Point
    cell_px: int

    def to_px(self, point: Point) -> Point:
        return self.corner[0] + point[0] * self.cell_px, self.corner[1] + point[1] * self.cell_px

    def centre_of(self, place: Place) -> Point:
        return self.to_px(middle(outline(place)))

    def slot_at(self, pointer: Point) -> str | None:
        if not pygame.Rect(self.corner, (art.CELLS * self.cell_px,) * 2).collidepoint(pointer):
            return None
        # Slots that share a side mirror each other across it, so the nearest centre is that of the slot itself.
        return min(SLOTS, key=lambda slot: math.dist(self.centre_of((slot,)), pointer))

    def place_at(self, board: Board, pointer: Point) -> Place | None:
        slot = self.slot_at(pointer)
        return next((place for place in board if slot in place), None)

    def draw(self, screen: pygame.Surface, board: Board) -> None:
        paint.draw(screen, art.board(), self.corner, self.cell_px)
        for place, piece in board.items():
            self.draw_piece(screen, piece, place)

    def draw_piece(self, screen: pygame.Surface, piece: Piece, place: Place, opacity: float = 1) -> None:
        paint.draw(screen, art.piece(piece.colour, outline(place)), self.corner, self.cell_px, opacity=opacity)

    def draw_edge(self, screen: pygame.Surface, place: Place, colour: Colour) -> None:
        edge = tuple(line(side, 5 / self.cell_px, colour) for side in sides(outline(place)))
        paint.draw(screen, edge, self.corner, self.cell_px)
