"""The options that choose a board, and a connection to the board that they choose."""

import argparse
import contextlib
from collections.abc import Iterator

from shakentake_pack import BOARD_NAMES, microbit
from shakentake_tools.board import identity
from shakentake_tools.board.link import Link, connected
from shakentake_tools.errors import UserError


def add_options(parser: argparse.ArgumentParser, default_board: str = "whichever it was flashed as") -> None:
    parser.add_argument("--board", choices=(*BOARD_NAMES, microbit.BOARD), help=f"default: {default_board}")
    parser.add_argument(
        "--port",
        default="auto",
        help="whatever `mpremote connect` takes, such as /dev/ttyACM0 or COM3 (default: the one known board attached)",
    )


@contextlib.contextmanager
def opened(args: argparse.Namespace) -> Iterator[tuple[Link, identity.Runtime]]:
    with connected(args.port, microbit=args.board == microbit.BOARD) as link:
        runtime = identity.read_runtime(link)
        if args.board and runtime.is_microbit != (args.board == microbit.BOARD):
            raise UserError(f"this board is a {runtime.machine!r}, not a {args.board}. Check --board and --port.")
        if runtime.is_microbit:
            link.pace_for_a_microbit()
        yield link, runtime
