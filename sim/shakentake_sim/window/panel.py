"""Draws a simulated egg's display as it would look: a square of glowing LEDs, or an OLED."""

import math
from functools import lru_cache

import numpy as np
import pygame

from shakentake_art.figures import WHITE, Colour, Drawing, Figure, Point, box, ellipse, rounded
from shakentake_sim.egg import SimulatedEgg
from shakentake_sim.fakes.circuit import Circuit
from shakentake_sim.fakes.ws2812 import Ws2812
from shakentake_sim.show.lights import is_a_screen, on_screen
from shakentake_sim.window import paint

_BEZEL: Colour = (12, 11, 22)
_UNLIT: Colour = (30, 28, 46)
_OLED_WHITE = np.array((215, 238, 255))
# In sides of the LEDs' square.
_BORDER = 0.07
_SCREEN_HEIGHT = 0.72
_SQUARE_LENS: Drawing = (Figure(rounded(box(-0.4, -0.4, 0.4, 0.4), 0.3), _UNLIT),)
_ROUND_LENS: Drawing = (Figure(ellipse((0, 0), 0.4), _UNLIT),)


def draw(surface: pygame.Surface, egg: SimulatedEgg, centre: Point, side_px: float, framed: bool = True) -> None:
    """`side_px` is the side of a square of LEDs. An OLED is wider than that, and lower."""
    pixels = egg.pixels
    across, down = (_SCREEN_HEIGHT, _SCREEN_HEIGHT / 2) if is_a_screen(pixels) else (0.5, 0.5)
    if framed:
        edge = box(-across - _BORDER, -down - _BORDER, across + _BORDER, down + _BORDER)
        paint.draw(surface, (Figure(rounded(edge, 0.17), _BEZEL, WHITE, 0.034),), centre, side_px)
    if is_a_screen(pixels):
        _draw_screen(surface, pixels, centre, 2 * down * side_px)
    else:
        is_round = isinstance(egg.circuit, Circuit) and not isinstance(egg.circuit.display, Ws2812)
        _draw_leds(surface, on_screen(pixels), centre, side_px, is_round)


def _draw_screen(surface: pygame.Surface, pixels: list[list[Colour]], centre: Point, height_px: float) -> None:
    light = np.sqrt(np.array([[level for level, _, _ in row] for row in pixels]).T / 255)
    screen = pygame.surfarray.make_surface((light[..., None] * _OLED_WHITE).astype(np.uint8))
    screen = pygame.transform.smoothscale_by(screen.convert(32), height_px / len(pixels))
    surface.blit(screen, screen.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


def _draw_leds(
    surface: pygame.Surface, rows: list[list[Colour]], centre: Point, side_px: float, is_round: bool
) -> None:
    pitch_px = side_px / len(rows)
    middle = (len(rows) - 1) / 2
    leds = [
        ((round(centre[0] + (x - middle) * pitch_px), round(centre[1] + (y - middle) * pitch_px)), colour)
        for y, row in enumerate(rows)
        for x, colour in enumerate(row)
    ]
    for at, _ in leds:
        paint.draw(surface, _ROUND_LENS if is_round else _SQUARE_LENS, at, pitch_px)
    for at, colour in leds:
        if any(colour):
            glow = _glow(pitch_px, colour, is_round)
            surface.blit(glow, glow.get_rect(center=at), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=256)
def _glow(pitch_px: float, colour: Colour, is_round: bool) -> pygame.Surface:
    """One LED's light, to be added to the picture: a lit lens with a pale heart, and a halo."""
    half = math.ceil(1.5 * pitch_px)
    x, y = (np.indices((2 * half, 2 * half)) - half + 0.5) / pitch_px
    round_ = np.hypot(x, y)
    from_middle = round_ if is_round else (x**4 + y**4) ** 0.25
    lens = np.clip((0.41 - from_middle) * pitch_px / 1.5 + 0.5, 0, 1)
    halo = 0.3 * np.clip(1 - round_ / 1.5, 0, 1) ** 2
    heart = 0.16 * max(colour) * np.exp(-((round_ / 0.24) ** 2))
    light = (0.66 * lens + halo)[..., None] * colour + heart[..., None]
    return pygame.surfarray.make_surface(np.clip(light, 0, 255).astype(np.uint8))
