"""Draws a simulated egg at any size: its shell, display, button and vibration."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from shakentake_art.figures import (
    GOLD,
    INK,
    Colour,
    Drawing,
    Figure,
    Point,
    arc,
    ellipse,
    line,
    mixed,
    moved,
)
from shakentake_sim.egg import SimulatedEgg
from shakentake_sim.fakes.microbit.board import Microbit
from shakentake_sim.window import die_view, microbit_view, paint, panel

SHELLS: dict[str, Colour] = {
    "green": (132, 216, 96),
    "purple": (178, 132, 250),
    "blue": (96, 172, 255),
    "orange": (255, 162, 70),
}

# In egg heights, from its centre.
_HALF_WIDTH = 0.385
_PANEL_SIDE = 0.41
_BUTTON_Y, _BUTTON_RADIUS = 0.35, 0.05

# x, y and radius, on a shell that reaches 1 each way.
_SPOTS = (
    (0.46, -0.68, 0.16),
    (-0.2, -0.88, 0.11),
    (-0.82, -0.16, 0.15),
    (0.83, 0.06, 0.12),
    (-0.46, 0.68, 0.17),
    (0.4, 0.7, 0.1),
    (0.72, 0.52, 0.14),
    (-0.8, 0.36, 0.08),
)

_SOUND_HOLES: Drawing = (
    *(Figure(ellipse((x * 0.036, -0.335 + y * 0.031), 0.009), INK) for y in (-1, 1) for x in (-0.5, 0.5)),
    *(Figure(ellipse((x * 0.036, -0.335), 0.009), INK) for x in (-1, 0, 1)),
)
_BUZZ: Drawing = tuple(
    line(arc((0, 0.05), radius, middle - span, middle + span), 0.014, (255, 226, 110))
    for middle in (0, 180)
    for radius, span in ((0.43, 18), (0.475, 13), (0.52, 8))
)


class Parts(NamedTuple):
    """Where the egg was drawn, for the mouse."""

    shell: pygame.Rect
    # An egg has one, or none. A micro:bit has A and B.
    buttons: tuple[pygame.Rect, ...]


def draw_egg(
    surface: pygame.Surface,
    egg: SimulatedEgg,
    centre: Point,
    height_px: int,
    colour: str = "green",
    as_die: bool = False,
) -> Parts:
    """`colour` is the shell's, one of the `colour` setting's values. `as_die` draws a cube in its place."""
    if is_microbit(egg) and not as_die:
        return _draw_microbit(surface, egg, centre, height_px, SHELLS[colour])
    x, y = centre
    if egg.motor_on:
        paint.draw(surface, _BUZZ, centre, height_px)
        x += 0.01 * height_px * math.sin(egg.now_ms / 7)
        y += 0.005 * height_px * math.cos(egg.now_ms / 5)
    x, y = round(x), round(y)
    if as_die:
        place = paint.draw(surface, die_view.body(SHELLS[colour]), (x, y), height_px)
        panel_at, button_at = moved((die_view.PANEL_CENTRE, die_view.BUTTON_CENTRE), (x, y), height_px)
    else:
        shell = _shell(height_px, SHELLS[colour])
        place = shell.get_rect(center=(x, y))
        surface.blit(shell, place)
        if egg.has_wire("piezo") or egg.has_wire("din"):
            paint.draw(surface, _SOUND_HOLES, (x, y), height_px)
        panel_at, button_at = (x, y), (x, y + _BUTTON_Y * height_px)
    panel.draw(surface, egg, panel_at, _PANEL_SIDE * height_px)
    if not egg.has_wire("button"):
        return Parts(place, ())
    return Parts(place, (paint.draw(surface, _button(egg.button_down), button_at, height_px),))


def is_microbit(egg: SimulatedEgg) -> bool:
    return isinstance(egg.circuit, Microbit)


def _draw_microbit(surface: pygame.Surface, egg: SimulatedEgg, centre: Point, height_px: int, rim: Colour) -> Parts:
    place = paint.draw(surface, microbit_view.front(rim), centre, height_px)
    places = moved(microbit_view.BUTTON_CENTRES, centre, height_px)
    buttons = zip((egg.button_down, egg.button_b_down), places, strict=True)
    panel.draw(surface, egg, (centre[0], centre[1] - 0.04 * height_px), 0.52 * height_px, framed=False)
    return Parts(place, tuple(paint.draw(surface, microbit_view.button(down), at, height_px) for down, at in buttons))


def _button(down: bool) -> Drawing:
    cap = mixed(GOLD, INK, 0.35) if down else GOLD
    lift = 0 if down else -0.008
    return (
        Figure(ellipse((0, 0), _BUTTON_RADIUS, steps=40), INK),
        Figure(ellipse((0, lift), _BUTTON_RADIUS * 0.82, steps=40), cap, INK, 0.005),
    )


@lru_cache(maxsize=16)
def _shell(height_px: int, colour: Colour) -> pygame.Surface:
    """A glossy spotted egg, lit from the top left."""
    width_px = 2 * math.ceil(_HALF_WIDTH * height_px) + 4
    columns, rows = np.indices((width_px, height_px + 2)) + 0.5
    y = (2 * rows - height_px - 2) / height_px
    # An ellipse that narrows towards the top.
    x = (columns - width_px / 2) / (_HALF_WIDTH * height_px) / (0.99 + 0.14 * y)
    out = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - out**2, 0, 1))
    skin = np.ones((*x.shape, 1)) * colour
    for spot_x, spot_y, radius in _SPOTS:
        spot_z = math.sqrt(1 - spot_x**2 - spot_y**2)
        away = np.sqrt((x - spot_x) ** 2 + 1.5 * (y - spot_y) ** 2 + (z - spot_z) ** 2)
        skin += np.clip((radius - away) * height_px / 3, 0, 1)[..., None] * (255 - skin) * 0.45
    facing = (0.5 + 0.5 * np.clip(-0.42 * x - 0.58 * y + 0.7 * z, -1, 1))[..., None]
    # Shade deepens the colour as well as darkening it, or it looks muddy.
    lit = 255 * (skin / 255) ** (2.3 - 1.4 * facing) * (0.62 + 0.38 * facing)
    lit += (255 - lit) * 0.65 * facing**90
    shell = pygame.Surface(x.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(shell)[:] = np.clip(lit, 0, 255)
    pygame.surfarray.pixels_alpha(shell)[:] = 255 * np.clip((1 - out) * height_px * 0.4 + 0.5, 0, 1)
    return shell
