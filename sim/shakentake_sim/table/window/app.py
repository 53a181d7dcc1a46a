"""Opens the window, and goes from the opening screen to one game after another."""

from dataclasses import replace
from typing import Any

import pygame

from shakentake_games.shapes_up.rules import ShapesUp
from shakentake_sim.table import seating
from shakentake_sim.table.setup import TITLES, Setup
from shakentake_sim.table.window.opening import Opening
from shakentake_sim.table.window.scene import Scene
from shakentake_sim.table.window.screen import SIZE, Outcome
from shakentake_sim.table.window.shake_n_take_scene import ShakeNTakeScene
from shakentake_sim.table.window.shapes_up_scene import ShapesUpScene
from shakentake_sim.window.display import open_window


def open_scene(table: seating.Table[Any], screen: pygame.Surface) -> Scene[Any]:
    return ShapesUpScene(screen, table) if isinstance(table.game, ShapesUp) else ShakeNTakeScene(screen, table)


def play(setup: Setup, choose_first: bool) -> bool:
    """False if there is no display. With `choose_first`, `setup` is only what the opening screen suggests."""
    try:
        screen = open_window(TITLES[setup.game], SIZE)
        if screen is None:
            return False
        outcome = Outcome.LEAVE if choose_first else Outcome.PLAY
        while outcome is Outcome.PLAY or (outcome is Outcome.LEAVE and choose_first):
            if outcome is Outcome.LEAVE:
                opening = Opening(screen, setup)
                if opening.run() is not Outcome.PLAY:
                    break
                setup = opening.setup
            outcome = _play_once(screen, setup)
            setup = replace(setup, seed=setup.seed + 1)
        return True
    finally:
        pygame.quit()


def _play_once(screen: pygame.Surface, setup: Setup) -> Outcome:
    pygame.display.set_caption(TITLES[setup.game])
    # Otherwise a held key would open the system's list of accents, or its box for typing Chinese.
    pygame.key.stop_text_input()
    with seating.lay(setup) as table:
        return open_scene(table, screen).run()
