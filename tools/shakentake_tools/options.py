"""Options that several commands share."""

import argparse

from shakentake_pack import BOARD_NAMES, DEFAULT_BOARD
from shakentake_sim.fakes import wiring
from shakentake_tools.board import session


def add_simulated_egg(parser: argparse.ArgumentParser) -> None:
    """Adds --board, --seed and --set. Read the last with `checked_settings(args.set, args.board)`."""
    parser.add_argument(
        "--board",
        type=_with_a_fake,
        choices=session.EVERY_BOARD,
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
    return session.kind_of(board).title(board)


def checked_settings(pairs: list[str], board: str) -> dict[str, str]:
    return session.kind_of(board).checked_settings(pairs, board)
