"""`shakentake build wiring`: a diagram for each board."""

import argparse
from pathlib import Path

from shakentake_hardware.wiring.diagram import write_diagram
from shakentake_pack import BOARD_NAMES, board_files
from shakentake_tools.errors import UserError


def write(args: argparse.Namespace, out_dir: Path) -> list[Path]:
    if args.board == "microbit":
        raise UserError("a micro:bit needs no wiring. For its case, run: shakentake build shell --board microbit")
    return [write_diagram(board_files.find(name), out_dir) for name in ([args.board] if args.board else BOARD_NAMES)]
