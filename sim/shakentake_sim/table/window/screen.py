"""What the window's screens share: the frame loop, buttons, and a pointer that the mouse or the keys can move."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

import pygame

from shakentake_art.figures import GOLD, INK, Colour, Point
from shakentake_sim.table.window import widgets
from shakentake_sim.window import paint, text

SIZE = 1280, 720
FRAMES_PER_S = 50
ARROWS = {pygame.K_LEFT: -1 + 0j, pygame.K_RIGHT: 1 + 0j, pygame.K_UP: -1j, pygame.K_DOWN: 1j}
ENTERS = pygame.K_RETURN, pygame.K_KP_ENTER
# Only these repeat while they are held. Space must not, or holding it would win the race.
_REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_BACKSPACE)
_FIRST_REPEAT_MS, _REPEAT_MS = 350, 120


class Outcome(Enum):
    PLAY = auto()
    LEAVE = auto()
    QUIT = auto()  # the window was closed


class Button(NamedTuple):
    rect: pygame.Rect
    action: Callable[[], None]


class Screen(ABC):
    def __init__(self, screen: pygame.Surface) -> None:
        self.screen = screen
        # Those that the latest frame drew.
        self.buttons: dict[str, Button] = {}
        self.pointer: Point = screen.get_rect().center
        self.outcome: Outcome | None = None
        self._held_key: pygame.Event | None = None
        self._repeat_in_ms = 0

    @abstractmethod
    def on_input(self, event: pygame.Event) -> None: ...

    @abstractmethod
    def draw(self) -> None: ...

    def run(self) -> Outcome:
        clock = pygame.time.Clock()
        while not self.outcome:
            self.frame(clock.tick(FRAMES_PER_S))
        return self.outcome

    def frame(self, elapsed_ms: int) -> None:
        self.update(elapsed_ms)
        self.buttons = {}
        self.screen.blit(paint.space(SIZE))
        self.draw()
        pygame.display.flip()

    def update(self, elapsed_ms: int) -> None:
        self._repeat_in_ms -= elapsed_ms
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.outcome = Outcome.QUIT
            elif not self.outcome:
                self.on_input(event)
            if event.type == pygame.KEYDOWN and event.key in _REPEATING:
                self._held_key, self._repeat_in_ms = event, _FIRST_REPEAT_MS
        if self._held_key and self._repeat_in_ms <= 0 and pygame.key.get_pressed()[self._held_key.key]:
            self._repeat_in_ms = _REPEAT_MS
            self.on_input(self._held_key)

    def end(self, outcome: Outcome) -> None:
        self.outcome = outcome

    def press_button(self) -> bool:
        """Returns whether there is one under the pointer."""
        button = next((button for button in self.buttons.values() if button.rect.collidepoint(self.pointer)), None)
        if button:
            button.action()
        return bool(button)

    def draw_blank_button(self, name: str, rect: pygame.Rect, action: Callable[[], None], colour: Colour) -> None:
        self.buttons[name] = Button(rect, action)
        widgets.button(self.screen, rect, colour, rect.collidepoint(self.pointer))

    def draw_button(self, label: str, rect: pygame.Rect, action: Callable[[], None], colour: Colour = GOLD) -> None:
        self.draw_blank_button(label, rect, action, colour)
        text.write(self.screen, label, rect.move(0, 2).center, 20, INK, "center")


def is_click(event: pygame.Event, kind: int = pygame.MOUSEBUTTONDOWN) -> bool:
    return bool(event.type == kind and event.button == pygame.BUTTON_LEFT)


def nearest(targets: Sequence[Point], to: Point) -> Point:
    return min(targets, key=lambda target: math.dist(target, to), default=to)


def stepped(targets: Sequence[Point], start: Point, key: int) -> Point:
    """The target that an arrow key leads to. Tab goes round them all in order."""
    if key == pygame.K_TAB:
        return targets[(targets.index(start) + 1) % len(targets)] if start in targets else nearest(targets, start)
    # The real part is how far a target lies in the arrow's direction, and the imaginary part how far to one side.
    ways = {target: (complex(*target) - complex(*start)) / ARROWS[key] for target in targets}
    ahead = [target for target, way in ways.items() if way.real > 1]
    # The nearest within 45 degrees comes first. With that rule, the four arrows lead from any target to any other.
    return min(ahead, key=lambda at: (abs(ways[at].imag) > ways[at].real, abs(ways[at])), default=start)
