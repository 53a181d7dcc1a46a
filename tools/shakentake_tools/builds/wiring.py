"""`shakentake build wiring`: a diagram for each board."""

import argparse
from pathlib import Path

from shakentake import boards
from shakentake_hardware.wiring.diagram import write_diagram
from shakentake_pack import BOARD_NAMES
from shakentake_tools.errors import UserError


def write(args: argparse.Namespace, out_dir: Path) -> list[Path]:
    if args.board == "microbit":
        raise UserError("a micro:bit needs no wiring. For its case, run: shakentake build shell --board microbit")
    return [write_diagram(boards.load(name), out_dir) for name in ([args.board] if args.board else BOARD_NAMES)]
