"""The board's 32 slots, where each kind of piece can lie, and the colour rule.

The board is 4 x 4 cells, each cut by one diagonal. Slot `b2n` is the half of cell b2 (column b, row 2) that has the
cell's top edge, and `b2s` has its bottom edge. Points are in cells, from the top left corner.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from shakentake_art.shapes_up import CELLS

SMALL, LARGE, SQUARE = KINDS = ("small-triangle", "large-triangle", "square")
AREA = {SMALL: 1, LARGE: 2, SQUARE: 2}

Corner = tuple[int, int]
# The slots under one piece, in alphabetical order.
Place = tuple[str, ...]


class Piece(NamedTuple):
    kind: str
    colour: str


Board = dict[Place, Piece]


def _slots() -> Iterator[tuple[str, frozenset[Corner]]]:
    for x, column in enumerate("abcd"):
        for y in range(CELLS):
            falling = (x + y) % 2 == 0
            yield f"{column}{y + 1}n", frozenset({(x, y), (x + 1, y), (x + 1 if falling else x, y + 1)})
            yield f"{column}{y + 1}s", frozenset({(x, y + 1), (x + 1, y + 1), (x if falling else x + 1, y)})


CORNERS = dict(_slots())
SLOTS = tuple(CORNERS)
NEIGHBOURS = {slot: tuple(other for other in SLOTS if len(CORNERS[slot] & CORNERS[other]) == 2) for slot in SLOTS}
# On this pattern any two slots that share a side make a piece: a square within a cell, else a large triangle.
_PAIRS = [(a, b) for a, b in combinations(SLOTS, 2) if b in NEIGHBOURS[a]]
PLACES: dict[str, list[Place]] = {
    SMALL: [(slot,) for slot in SLOTS],
    LARGE: [(a, b) for a, b in _PAIRS if a[:2] != b[:2]],
    SQUARE: [(a, b) for a, b in _PAIRS if a[:2] == b[:2]],
}
# The slots that share a side with each place.
AROUND = {
    place: frozenset(other for slot in place for other in NEIGHBOURS[slot]) - set(place)
    for places in PLACES.values()
    for place in places
}


def on_border(place: Place) -> bool:
    """U22: a whole side on the border, which is the side that has no neighbour."""
    return any(len(NEIGHBOURS[slot]) < 3 for slot in place)


def covered(board: Board) -> set[str]:
    return {slot for place in board for slot in place}


def free_places(board: Board, kind: str) -> list[Place]:
    """U13, U14: on the lines, inside the board and over no other piece."""
    taken = covered(board)
    return [place for place in PLACES[kind] if taken.isdisjoint(place)]


def clashes(board: Board, place: Place, colour: str) -> list[Place]:
    """U15: the pieces of `colour` that share a side with `place`."""
    return [other for other, piece in board.items() if piece.colour == colour and not AROUND[place].isdisjoint(other)]


def legal_places(board: Board, piece: Piece) -> list[Place]:
    barred = covered(board).union(*(AROUND[place] for place, other in board.items() if other.colour == piece.colour))
    return [place for place in PLACES[piece.kind] if barred.isdisjoint(place)]


def is_complete(board: Board) -> bool:
    """U27: full, with no clash of colours."""
    full = len(covered(board)) == len(SLOTS)
    return full and not any(clashes(board, place, piece.colour) for place, piece in board.items())
