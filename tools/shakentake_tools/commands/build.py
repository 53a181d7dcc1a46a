"""`shakentake build`: the files that a maker prints, solders from, serves or drags onto a micro:bit."""

import argparse
import importlib
import tempfile
from pathlib import Path

from shakentake_hardware.shell.dimensions import Dimensions, MicrobitDimensions, names
from shakentake_tools.board.session import board_option
from shakentake_tools.errors import UserError, pip_command, writing
from shakentake_tools.signals import uninterrupted

_BUILDS = {
    "microbit": "a .hex file for each part that a micro:bit can play",
    "print": "the games on paper, as PDFs",
    "shell": "STL files and assembly views",
    "web": "the phone's page, as a static folder",
    "wiring": "an SVG diagram for each board",
}
_EXTRA_LIBRARIES = ("manifold3d", "PIL", "schemdraw", "trimesh")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "what",
        choices=_BUILDS,
        help="; ".join(f"{name}: {summary}" for name, summary in _BUILDS.items()),
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("build"),
        metavar="DIR",
        help="where to write, replacing an earlier build (default: %(default)s)",
    )
    parser.add_argument(
        "--board",
        type=board_option,
        help="shell: propmaker (the default) or microbit; wiring: draw only this board, or this board file",
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="NAME=MM",
        help="shell: a size that you measured, such as speaker_thickness=4.6; may be repeated. "
        f"Sizes: {names(Dimensions)}. With --board microbit: {names(MicrobitDimensions)}",
    )


def run(args: argparse.Namespace) -> int:
    if args.set and args.what != "shell":
        raise UserError(f"--set changes the shell's sizes. Leave it out of `build {args.what}`.")
    if args.board and args.what not in ("shell", "wiring", args.board):
        raise UserError(f"`build {args.what}` makes nothing for {args.board}. Leave --board out.")
    with writing(args.out):
        if args.out.exists() and not args.out.is_dir():
            raise UserError(f"{args.out} is a file. Give --out a folder.")
        # The files arrive all together or not at all, so a failed build changes nothing and makes no folder.
        nearest = next(folder for folder in (args.out, *args.out.parents) if folder.exists())
        with tempfile.TemporaryDirectory(prefix=".building-", dir=nearest) as scratch:
            paths = _write(args, Path(scratch))
            for place in (args.out / path.name for path in paths):
                if place.is_dir():
                    raise UserError(f"{place} is a folder, where a file must go. Give --out another folder.")
            with uninterrupted():
                args.out.mkdir(parents=True, exist_ok=True)
                delivered = [path.replace(args.out / path.name) for path in paths]
    print(*delivered, sep="\n")
    return 0


def _write(args: argparse.Namespace, out_dir: Path) -> list[Path]:
    try:
        return list(importlib.import_module(f"shakentake_tools.builds.{args.what}").write(args, out_dir))
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        if library not in _EXTRA_LIBRARIES:
            raise
        raise UserError(
            f"`build {args.what}` needs {library}, which comes with the `build` extra.\n"
            f'Run: {pip_command()} install "shakentake[build]"'
        ) from None
