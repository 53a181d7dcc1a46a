"""`shakentake flash`: installs the firmware, and sees the egg start."""

import argparse
import sys
from typing import TYPE_CHECKING

from shakentake import VERSION
from shakentake_pack import DEFAULT_BOARD
from shakentake_tools.board import identity, install, listener, microbit, package, ports, session
from shakentake_tools.board.link import ERASE, BoardError, Link
from shakentake_tools.errors import UserError

if TYPE_CHECKING:
    from shakentake.boards import Board


def add_arguments(parser: argparse.ArgumentParser) -> None:
    session.add_options(
        parser, f"the one last flashed, or else the usual one for the chip ({DEFAULT_BOARD} on an RP2040)"
    )


def run(args: argparse.Namespace) -> int:
    # Compiled first, so that a slip in the firmware is reported without stopping a game.
    modules = {} if args.board == "microbit" else package.modules()
    try:
        with session.opened(args) as (link, runtime):
            if runtime.is_microbit:
                _flash_microbit(link)
            else:
                _flash_egg(link, runtime, args.board, modules)
    except BoardError as error:
        if error.disk_full:
            raise
        raise UserError(
            f"the board failed with {error.cause}\nUnplug it and try once more. Failing that, {ERASE}."
        ) from None
    return 0


def _flash_egg(link: Link, runtime: identity.Runtime, asked: str | None, modules: dict[str, bytes]) -> None:
    board = runtime.choose_board(asked)
    versions = {content[1] for path, content in modules.items() if path.endswith(".mpy")}  # a .mpy's second byte
    if versions - {runtime.bytecode_version}:
        raise UserError(
            f"MicroPython {runtime.version} cannot load this version's bytecode.\n"
            f"Upgrade shakentake, or install MicroPython 1.29 from {ports.DOWNLOADS}/{board.IMAGE}."
        )
    install.stop_watchdog(link, board)
    print(f"Flashing {VERSION} for {board.NAME} to {link.device} (MicroPython {runtime.version})", flush=True)
    if not versions:
        print("mpy-cross is not installed, so the egg gets source, which starts more slowly.")
    files = install.files_for(board, modules)
    installer = install.Installer(link, files)
    if installer.is_current():
        print("The board already has these files.")
    else:
        with install.copying(files) as progress:
            installer.stage(progress.update)
        installer.swap()
        print("Verified and installed.", flush=True)
    for old, new in installer.set_aside.items():
        print(f"Kept the board's own {old} as {new}")
    link.restart()
    _report_start(listener.first_lines(link), board, runtime)


def _flash_microbit(link: Link) -> None:
    board = microbit.Microbit(link)
    role = board.stored()[0].get("mode") or board.dragged_role()
    print(f"Flashing {VERSION} for microbit to {link.device}, as {role}", flush=True)
    board.install(role)
    board.start()
    print(f"The micro:bit is playing, as {role}.")


def _report_start(lines: list[str], board: "Board", runtime: identity.Runtime) -> None:
    faults = [line.split()[-1] for line in lines if line.startswith("fault ")]
    notes = [line[2:] for line in lines if line.startswith("# ")]
    ready = bool(lines) and lines[-1].startswith("ready ")
    if not (ready or faults) and len(lines) > len(notes) and not any("Error" in line for line in lines):
        # Its lines can land in the middle of the egg's, so the egg may well be playing.
        raise UserError(
            "the firmware is installed, but a program on the board is printing, and the egg was not heard to start.\n"
            "If the egg does not play, move the board's boot.py away."
        )
    if not ready and not (faults and faults[-1].startswith("sensor")):
        reasons = [line.lstrip("# ") for line in lines if "Error" in line] or notes or ["it printed no reason"]
        raise UserError(
            f"the firmware is installed, but did not start: {reasons[-1]}\n"
            "If the board has a boot.py, move it away. `mpremote repl`, then Ctrl-D, shows the whole start."
        )
    for note in dict.fromkeys(notes):
        print(f"warning: {note}", file=sys.stderr)
    if "settings" in faults:
        print("`shakentake config` names each problem, and its cure.", file=sys.stderr)
    if ready:
        print(f"The egg is playing, in {lines[-1].split()[-1]} mode. Give it a shake.")
        return
    others = " or ".join(f"--board {name}" for name in runtime.suitable_boards() if name != board.NAME)
    print(
        f"warning: the {board.NAME} profile needs the {board.SENSOR.upper()} sensor, and cannot play without it. "
        + (f"For another board, flash with {others}. " if others else "")
        + "`shakentake doctor` names the wires to check.",
        file=sys.stderr,
    )
