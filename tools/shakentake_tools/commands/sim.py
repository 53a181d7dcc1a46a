"""`shakentake sim`: the egg in a window, or one scripted turn in the terminal where there is no display."""

import argparse

from shakentake import settings
from shakentake_tools import options
from shakentake_tools.errors import UserError
from shakentake_tools.terminal import for_drawing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_simulated_egg(parser)


def run(args: argparse.Namespace) -> int:
    changed = options.checked_settings(args.set, args.board)
    chosen = settings.defaults() | changed

    from shakentake_sim.egg import SimulatedEgg
    from shakentake_sim.show import terminal, turn
    from shakentake_sim.show.grip import Grip
    from shakentake_sim.window import display, egg_window

    grip = Grip(args.seed)
    with SimulatedEgg(board=args.board, seed=args.seed, settings=changed, motion=grip, strict=True) as egg:
        screen = display.open_window("Shake 'n Take", egg_window.SIZE)
        if screen is not None:
            egg_window.EggWindow(screen, egg, grip, options.board_title(args.board), chosen["colour"]).run()
            return 0
        print("There is no display, so here is one turn with a modelled hand.\n")
        try:
            terminal.show_turn(egg, grip, chosen["mode"], for_drawing())
        except turn.NoRollError as error:
            for event in error.args:
                options.refuse_a_failed_sensor(event)
            raise UserError("The modelled shake did not roll the egg. Try --set sensitivity=gentle.") from None
    return 0
