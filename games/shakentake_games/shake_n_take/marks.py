"""Which alien a mark of the marker rings, if any (T19 to T21). Points are in millimetres on the board."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from shakentake_art.boards import Alien
from shakentake_art.figures import Point, Points

# The ends of a ring need not meet, but a C is not yet a ring.
LEAST_TURNS = 0.85
SAMPLES_ACROSS = 16
RING_POINTS = 20

# Points as x + iy, which makes the angle between two of them one multiplication.
Plane = NDArray[np.complex128]


def ring_round(alien: Alien, random: Random) -> list[Point]:
    """A good ring, as a hand draws it: a little wobbly, with RING_POINTS to the turn, and ends that overlap."""
    start, wobble = (random.uniform(0, math.tau) for _ in range(2))
    ring = []
    for step in range(RING_POINTS + 2):
        angle = start - math.tau * step / RING_POINTS
        radius_mm = alien.ring_radius_mm * (0.95 + 0.05 * math.sin(1.7 * angle + wobble))
        ring.append((alien.centre[0] + radius_mm * math.cos(angle), alien.centre[1] + radius_mm * math.sin(angle)))
    return ring


def ringed(aliens: Sequence[Alien], mark: Sequence[Point]) -> list[int]:
    """The aliens that the mark goes round, and of which it encloses more than half."""
    if len(mark) < 3:
        return []
    path = _plane(mark)
    turns = _turns(path, _plane([alien.centre for alien in aliens]))
    return [
        index
        for index, alien in enumerate(aliens)
        if abs(turns[index]) >= LEAST_TURNS and _inside(path, _body(alien.outline)).mean() > 0.5
    ]


def touched(aliens: Sequence[Alien], mark: Sequence[Point]) -> list[int]:
    """The aliens of which the mark encloses any part."""
    path = _plane(mark)
    middle = path.mean()
    reach_mm = abs(path - middle).max() + max(alien.radius_mm for alien in aliens)
    near = abs(_plane([alien.centre for alien in aliens]) - middle) <= reach_mm
    outlines = {index: _plane(alien.outline) for index, alien in enumerate(aliens) if near[index]}
    return [index for index, edge in outlines.items() if _inside(path, edge).any() or _inside(edge, path).any()]


def _plane(points: Sequence[Point]) -> Plane:
    return np.array([complex(x, y) for x, y in points])


def _turns(path: Plane, points: Plane) -> NDArray[np.float64]:
    """How many times the path goes round each point."""
    rays = path - points[:, np.newaxis]
    return np.asarray(np.angle(rays[:, 1:] * rays[:, :-1].conj()).sum(axis=1) / math.tau)


def _inside(path: Plane, points: Plane) -> NDArray[np.bool_]:
    return abs(_turns(np.append(path, path[0]), points)) > 0.5


@lru_cache(maxsize=1024)
def _body(outline: Points) -> Plane:
    """Points spread evenly over an alien, which stand for its area."""
    edge = _plane(outline)
    across, down = (np.linspace(part.min(), part.max(), SAMPLES_ACROSS) for part in (edge.real, edge.imag))
    grid = (across + 1j * down[:, np.newaxis]).ravel()
    return np.asarray(grid[_inside(edge, grid)])
