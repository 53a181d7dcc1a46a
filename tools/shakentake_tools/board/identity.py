"""Learns what is at the far end of a link, and refuses what the firmware cannot run on."""

from dataclasses import dataclass

from shakentake import VERSION, boards
from shakentake_pack import BOARD_NAMES, DEFAULT_BOARD, PACKAGE_DIR, guard
from shakentake_tools.board.link import BoardError, Link
from shakentake_tools.board.ports import DOWNLOADS
from shakentake_tools.errors import UserError

NO_FIRMWARE = "this board has no complete egg firmware. Run `shakentake flash`, which keeps any settings."

# This has to run on any MicroPython, however old, and on CircuitPython.
_DESCRIBE = f"""
import os, sys
it = sys.implementation
machine = os.uname().machine if hasattr(os, 'uname') else sys.platform
def first_line(path):
    try:
        with open(path, 'rb') as file:
            return file.read(100).split(b'\\n')[0]
    except OSError:
        return b''
names = first_line({boards.NAME_FILE!r}), first_line({guard.CHECK_FILE!r})
try:
    board_files = os.listdir('/lib/shakentake/boards')
except Exception:
    board_files = []
"""
# Damaged bytecode can hang the board, so it is checked first. Source, if there is any, is loaded in its place.
_OPEN_EGG = f"""
installed = os.listdir('/lib/shakentake')
if {guard.CHECK_FILE.rpartition("/")[2]!r} in installed and '__init__.py' not in installed:
    execfile({guard.CHECK_FILE!r}, {{}})
sys.path[:] = search_path
import shakentake
"""
_FIND_BOARD = """
from shakentake import boot
from shakentake.system import store
board = boot.find_board()
"""


@dataclass(frozen=True)
class Runtime:
    release: tuple[int, ...]
    bytecode_version: int
    machine: str
    stored_name: str

    @property
    def version(self) -> str:
        return ".".join(map(str, self.release))

    def suitable_boards(self) -> list[str]:
        return [name for name in BOARD_NAMES if boards.suits(boards.load(name), self.machine)]

    def choose_board(self, asked: str | None) -> boards.Board:
        suitable = self.suitable_boards()
        if not suitable:
            chips = " or ".join(sorted({boards.load(name).CHIP for name in BOARD_NAMES}))
            raise UserError(f"this board is a {self.machine!r}, and the egg needs an {chips}. Check --port.")
        name = asked or self.stored_name or (DEFAULT_BOARD if DEFAULT_BOARD in suitable else suitable[0])
        options = " or ".join(f"--board {each}" for each in suitable)
        if name not in BOARD_NAMES:
            raise UserError(
                f"this board was flashed as {name!r}, which this version does not know.\n"
                f"If that is your own, put its board file and drivers in {PACKAGE_DIR}. If not, flash with {options}."
            )
        board = boards.load(name)
        if name not in suitable:
            raise UserError(
                f"{name} needs an {board.CHIP}, but this board is a {self.machine!r}.\nFlash it with {options}."
            )
        if name != board.NAME:  # the egg finds its pin map by NAME
            raise UserError(f'the board file for {name} says NAME = "{board.NAME}". Change that to "{name}".')
        return board


def read_runtime(link: Link) -> Runtime:
    name, version, mpy, machine, names, board_files = link.ask(
        "(it.name, tuple(it.version[:3]), getattr(it, '_mpy', 0), machine, names, board_files)", after=_DESCRIBE
    )
    stored, spare = (each.decode(errors="replace").strip() for each in names)
    damaged = stored not in BOARD_NAMES and f"{stored.replace('-', '_')}.py" not in board_files
    if damaged and spare.startswith(guard.BOARD_LINE):
        stored = spare.removeprefix(guard.BOARD_LINE)
    if name != "micropython":
        raise UserError(
            f"this board runs {'CircuitPython' if name == 'circuitpython' else name}, not MicroPython.\n"
            f"Save its files, then install MicroPython from {DOWNLOADS}."
        )
    return Runtime(version, mpy & 0xFF, machine, stored[:40])


def check_version(version: str) -> None:
    if version != VERSION:
        raise UserError(
            f"the egg has firmware {version}, and this command is from {VERSION}.\n"
            "Run `shakentake flash`, which keeps the settings."
        )


def open_egg(link: Link, runtime: Runtime, asked: str | None = None) -> boards.Board:
    """Checks that the board holds this version's firmware, and leaves `boot`, `store` and `board` defined on it."""
    try:
        if guard.is_damaged(link.read_file("/main.py") or b""):
            raise UserError(NO_FIRMWARE)
        check_version(link.ask("shakentake.VERSION", after=_OPEN_EGG))
        board = runtime.choose_board(None)
        link.run(_FIND_BOARD)
    except BoardError:
        raise UserError(NO_FIRMWARE) from None
    if asked not in (None, board.NAME):
        raise UserError(f"this egg was flashed as {board.NAME}. Leave --board out, or flash it with --board {asked}.")
    return board
