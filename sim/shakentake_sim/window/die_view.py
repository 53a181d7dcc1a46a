"""A die for a display to sit in, so that nobody takes it for the egg. Sizes are shares of an egg's height."""

from functools import cache

from shakentake_art.figures import INK, WHITE, Colour, Drawing, Figure, Point, Points, box, ellipse, mixed, rounded

_FRONT: Point = (-0.085, 0.085)
_HALF_SIDE = 0.345
_DEPTH = 0.17  # how far up and to the right its back is drawn
PANEL_CENTRE: Point = (_FRONT[0], _FRONT[1] - 0.03)
BUTTON_CENTRE: Point = (_FRONT[0], _FRONT[1] + 0.275)


@cache
def body(edges: Colour) -> Drawing:
    """A white cube, edged in its set's colour. Its top and side have spots: a shape there could pass for the roll."""
    half, back = _HALF_SIDE, _DEPTH / 2
    top_middle, side_middle = (_FRONT[0] + back, _FRONT[1] - half - back), (_FRONT[0] + half + back, _FRONT[1] - back)
    return (
        *_slanted(_face(0.08, edges, ((-0.5, -0.5), (0, 0), (0.5, 0.5))), top_middle, (half, 0), (-back, back)),
        *_slanted(_face(0.2, edges, ((-0.45, 0.45), (0.45, -0.45))), side_middle, (back, -back), (0, half)),
        *_slanted(_face(0, edges, ()), _FRONT, (half, 0), (0, half)),
    )


def _face(shade: float, edges: Colour, spots: Points) -> Drawing:
    blank = Figure(rounded(box(-1, -1, 1, 1), 0.14), mixed(WHITE, INK, shade), edges, 0.02)
    return blank, *(Figure(ellipse(spot, 0.2), INK) for spot in spots)


def _slanted(drawing: Drawing, middle: Point, across: Point, down: Point) -> Drawing:
    """`across` and `down` are where one unit of the drawing's x and y then lead."""

    def place(x: float, y: float) -> Point:
        return middle[0] + x * across[0] + y * down[0], middle[1] + x * across[1] + y * down[1]

    return tuple(figure._replace(points=tuple(place(*point) for point in figure.points)) for figure in drawing)
