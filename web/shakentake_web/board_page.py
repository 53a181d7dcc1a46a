"""Builds the board's page: its boards are laid out here, so that a phone never has to."""

import functools
import json
from itertools import starmap
from pathlib import Path
from typing import Any

from markupsafe import Markup

from shakentake_art import aliens, boards, props, shapes
from shakentake_art.figures import Drawing
from shakentake_games import game, shake_n_take
from shakentake_web import board, pictures
from shakentake_web.board import commentary, layouts, saved

# The paper kit's sizes, and three more for small phones.
COUNTS = (5, 10, 15, 25, 40, 55, 70)
_MOST_GROWTH = 2.6


@functools.cache
def _cast() -> dict[Drawing, str]:
    """The name of each drawing that a board may hold."""
    numbers = range(aliens.EACH_SHAPE)
    named = {aliens.alien(shape, number): f"{shape}-{number}" for shape in shapes.SHAPES for number in numbers}
    return named | {shapes.plain(shape): shape for shape in shapes.SHAPES}


def _side(number: int, count: int, plain: bool) -> tuple[boards.Alien, ...]:
    return boards.board(number, count, plain, big=True, most_growth=_MOST_GROWTH).aliens


def _places(count: int, plain: bool) -> list[list[list[object]]]:
    return [
        [
            [alien.shape, _cast()[alien.drawing], *(round(value, 1) for value in (*alien.centre, alien.turn_deg))]
            for alien in _side(number, count, plain)
        ]
        for number in boards.NUMBERS[: layouts.BOARDS]
    ]


@functools.cache
def laid_out() -> dict[str, Any]:
    """What board/layouts.py reads."""
    return {
        "silhouettes": {
            name: [(round(x, 3), round(y, 3)) for x, y in boards.silhouette(drawing)]
            for drawing, name in _cast().items()
        },
        "sizes": {
            str(count): {
                "radius_mm": _side(1, count, False)[0].radius_mm,
                "ring_radius_mm": _side(1, count, False)[0].ring_radius_mm,
                "aliens": _places(count, False),
                "plain": _places(count, True),
            }
            for count in COUNTS
        },
    }


def python_paths() -> list[Path]:
    """What the worker needs besides the egg's own Python."""
    engine = Path(shake_n_take.__file__).parent
    return [
        Path(game.__file__),
        *(engine / f"{name}.py" for name in ("__init__", "rules", "marks", "pen")),
        *Path(board.__file__).parent.glob("*.py"),
    ]


def layouts_file() -> bytes:
    """As page/worker.js unpacks it."""
    return json.dumps({layouts.FILE: json.dumps(laid_out(), separators=(",", ":"))}).encode()


def template_values() -> dict[str, object]:
    drawings = {name: drawing for drawing, name in _cast().items() if name not in shapes.SHAPES}
    drawings |= {"ring": props.ring(), "burst": props.burst(), "cup": props.cup(props.ordinary_die(6))}
    return {
        "symbols": pictures.symbols() + Markup().join(starmap(pictures.symbol, drawings.items())),
        "shapes": shapes.SHAPES,
        # Each seat's mascot and colour.
        "seats": [
            (f"{shape}-{number}", pictures.css_colour(aliens.SKINS[number]))
            for shape, number in pictures.CAST[: layouts.BOARDS]
        ],
        "names": commentary.NAMES,
        "sizes": {count: 2 * size["radius_mm"] for count, size in laid_out()["sizes"].items()},
        "board_mm": (boards.WIDTH_MM, boards.HEIGHT_MM),
        "longest_name": saved.LONGEST_NAME,
    }
