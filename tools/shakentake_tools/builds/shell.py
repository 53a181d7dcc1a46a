"""`shakentake build shell`: STL files and assembly views."""

import argparse
from collections.abc import Callable
from pathlib import Path

from shakentake_hardware.shell import files
from shakentake_hardware.shell.dimensions import Dimensions, MicrobitDimensions, SizeError, parse
from shakentake_tools.errors import UserError

_SHELLS: dict[str, Callable[[list[str], Path], list[Path]]] = {
    "propmaker": lambda sizes, out_dir: files.write_egg(parse(Dimensions, sizes), out_dir),
    "microbit": lambda sizes, out_dir: files.write_microbit_case(parse(MicrobitDimensions, sizes), out_dir),
}


def write(args: argparse.Namespace, out_dir: Path) -> list[Path]:
    board = args.board or "propmaker"
    if board not in _SHELLS:
        raise UserError(f"there is no shell for {board}. Leave --board out for the full egg, or give microbit.")
    try:
        return _SHELLS[board](args.set, out_dir)
    except SizeError as error:
        raise UserError(str(error)) from None
