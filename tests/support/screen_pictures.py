"""Redraws the manual's pictures of the simulator and the table, by playing them.

cd tests && python -m support.screen_pictures ../docs/pictures
"""

import os
import sys
from pathlib import Path

from PIL import Image

from shakentake_games.shake_n_take.tasks import Task
from shakentake_pack import DEFAULT_BOARD
from shakentake_sim.egg import SimulatedEgg
from shakentake_sim.show.grip import Grip
from shakentake_sim.table.window.shapes_up_controls import OWN_BOARD
from shakentake_sim.window import egg_window
from shakentake_sim.window.display import open_window
from shakentake_tools.options import board_title
from support.person import seated

import pygame  # isort: skip


def save(screen, path, width_px):
    picture = Image.frombytes("RGB", screen.get_size(), pygame.image.tobytes(screen, "RGB"))
    picture.thumbnail((width_px, width_px), Image.Resampling.LANCZOS)
    picture.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4, dither=Image.Dither.NONE).save(path, optimize=True)


def simulator(path):
    """Just after an alien."""
    grip, screen = Grip(1), open_window("", egg_window.SIZE)
    with SimulatedEgg(seed=1, motion=grip, strict=True) as egg:
        window = egg_window.EggWindow(screen, egg, grip, board_title(DEFAULT_BOARD), "green")
        while window.caption.title != "ALIEN!":
            if egg.now_ms % 1600 == 0:
                grip.shake()
            window.advance(20)
        window.advance(60)
        window.draw()
        save(screen, path, 780)


def shake_n_take(path):
    """A Hunter partway round an alien, against another person."""
    with seated("shake-n-take", 4, 2, ("", "")) as pair:
        kit, board = pair.game.sets[0], pair.game.boards[0]
        pair.play_until(
            pair.play_shake_n_take, lambda: len(board.captured) > 7 and pair.scene.tasks[0][0] is Task.CIRCLE
        )
        pair.ring(pair.alien(kit.turn.shape), degrees=270)
        pair.look()
        save(pair.scene.screen, path, 880)


def shapes_up(path):
    """A piece about to go down, with the sand running."""
    with seated("shapes-up", 4) as person:
        scene, game = person.scene, person.game
        person.play_until(person.play_shapes_up, lambda: game.area(0) > 15 and game.taken and scene.held)
        person.move(OWN_BOARD.centre_of(game.open_places(scene.held)[0]))
        person.wait(3500)
        person.look()
        save(scene.screen, path, 880)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    folder = Path(sys.argv[1])
    simulator(folder / "simulator.png")
    shake_n_take(folder / "shake-n-take.png")
    shapes_up(folder / "shapes-up.png")
