"""A die for a display to sit in, so that nobody takes it for the egg. Sizes are shares of an egg's height."""

from functools import cache

from shakentake_art import shapes, shapes_up
from shakentake_art.figures import INK, WHITE, Colour, Drawing, Figure, Point, box, mixed, rounded

_FRONT: Point = (-0.085, 0.085)
_HALF_SIDE = 0.345
_DEPTH = 0.17  # how far up and to the right its back is drawn
PANEL_CENTRE: Point = (_FRONT[0], _FRONT[1] - 0.03)
BUTTON_CENTRE: Point = (_FRONT[0], _FRONT[1] + 0.275)


@cache
def body(mode: str, edges: Colour) -> Drawing:
    """A white cube, edged in its set's colour. Its top and side show two of that die's faces."""
    if mode == "shape-die":
        top, side = shapes.symbol("star"), shapes.symbol("heart")
    else:
        top, side = shapes_up.symbol("large-triangle"), shapes_up.symbol("hand")
    half, back = _HALF_SIDE, _DEPTH / 2
    faces = (
        # Each one's drawing, its shade, its middle, and where the drawing's x and y point.
        (top, 0.08, (_FRONT[0] + back, _FRONT[1] - half - back), (half, 0), (-back, back)),
        (side, 0.2, (_FRONT[0] + half + back, _FRONT[1] - back), (back, -back), (0, half)),
        ((), 0, _FRONT, (half, 0), (0, half)),
    )
    figures: list[Figure] = []
    for drawing, shade, middle, across, down in faces:
        blank = Figure(rounded(box(-1, -1, 1, 1), 0.14), mixed(WHITE, INK, shade), edges, 0.02)
        figures += _slanted((blank,), 1, middle, across, down)
        figures += _slanted(tuple(figure._replace(width=figure.width * back) for figure in drawing), 0.75, middle, across, down)
    return tuple(figures)


def _slanted(drawing: Drawing, scale: float, middle: Point, across: Point, down: Point) -> Drawing:
    def place(x: float, y: float) -> Point:
        return middle[0] + scale * (x * across[0] + y * down[0]), middle[1] + scale * (x * across[1] + y * down[1])

    return tuple(figure._replace(points=tuple(place(*point) for point in figure.points)) for figure in drawing)
