"""An egg on the screen: seen, heard, and shaken by a click or by dragging."""

import pygame

from shakentake_art.figures import Point
from shakentake_sim.show.grip import Grip
from shakentake_sim.table.egg_die import EggDie
from shakentake_sim.table.seating import STEP_MS
from shakentake_sim.window.drag import Drag
from shakentake_sim.window.egg_view import draw_egg
from shakentake_sim.window.speaker import Speaker

SWING_PX_PER_MG = 0.006


class Handle:
    def __init__(self, die: EggDie, channel: int) -> None:
        self.die = die
        self.drag = Drag()
        # Where it was last drawn, and its place when nobody is moving it.
        self.rect = pygame.Rect()
        self.home: Point = (0, 0)
        self._grip, self._speaker = Grip(), Speaker(channel)
        die.egg.record_audio = self._speaker.has_device

    def shake(self) -> None:
        """Eager clicks must not run together into one shake that never settles."""
        if not self.die.result_due:
            self.die.shake()

    def move(self, pointer: Point) -> None:
        dragging = self.drag.pointer
        self.drag.move(pointer)
        if self.drag.pointer and not dragging:
            self.die.follow(self._grip)

    def release(self) -> None:
        if self.drag.release():
            self.shake()

    def follow(self, t_ms: int) -> None:
        self.drag.advance(STEP_MS, self.die.in_the_air)
        self._grip.follow(t_ms, self.drag.pointer)
        self._speaker.play(self.die.egg.take_audio())

    def draw(self, screen: pygame.Surface, centre: Point, height_px: int, colour: str, as_die: bool = False) -> None:
        (drag_x, drag_y), (push_x, push_y) = self._grip.offset_px, self.die.push_mg
        at = centre[0] + drag_x - push_x * SWING_PX_PER_MG, centre[1] + drag_y + push_y * SWING_PX_PER_MG
        self.home, self.rect = centre, draw_egg(screen, self.die.egg, at, height_px, colour, as_die).shell
