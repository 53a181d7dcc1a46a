"""Options that several commands share."""

import argparse
from collections.abc import Iterable

from shakentake import boards, settings
from shakentake_pack import BOARD_NAMES, DEFAULT_BOARD, microbit
from shakentake_sim.fakes import wiring
from shakentake_tools.errors import UserError


def add_simulated_egg(parser: argparse.ArgumentParser) -> None:
    """Adds --board, --seed and --set. Read the last with `checked_settings(args.set, args.board)`."""
    parser.add_argument(
        "--board",
        type=_with_a_fake,
        choices=(*BOARD_NAMES, microbit.BOARD),
        default=DEFAULT_BOARD,
        help="default: %(default)s",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="repeat a run exactly")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a setting of the simulated egg, such as sensitivity=gentle; may be repeated",
    )


def _with_a_fake(board: str) -> str:
    if board in BOARD_NAMES and board not in wiring.BOARDS:
        raise argparse.ArgumentTypeError(f"{board} cannot be simulated yet. Describe it in {wiring.__file__}.")
    return board


def board_title(board: str) -> str:
    return microbit.TITLE if board == microbit.BOARD else boards.load(board).TITLE


def checked_settings(pairs: Iterable[str], board: str) -> dict[str, str]:
    """Each KEY=VALUE in the form in which the egg stores it."""
    checked = {}
    for pair in pairs:
        key, equals, value = (part.strip().lower() for part in pair.partition("="))
        if not equals:
            raise UserError(f"{pair!r} is not a setting. Write KEY=VALUE, such as volume=2.")
        try:
            if board == microbit.BOARD:
                checked[key] = microbit.check_setting(key, value)
            else:
                checked[key] = settings.check(key, value, boards.load(board))
        except ValueError as error:
            raise UserError(str(error)) from None
    return checked
