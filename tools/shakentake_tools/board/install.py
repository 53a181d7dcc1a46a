"""Puts the firmware on a board so that a cut at any moment leaves the old one, the new one, or no main.py.

Everything is copied to a staging folder and checked there. Only then is main.py taken away, the package
swapped, and main.py put back. The package's folder is thus always new, which keeps its littlefs log short
and the boot quick.
"""

import contextlib
import hashlib
import re
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import NoReturn

from tqdm import tqdm

from shakentake import boards
from shakentake_pack import PACKAGE_DIR, guard, sources
from shakentake_pack.files import MAIN, PACKAGE
from shakentake_tools.board.link import ERASE, Link
from shakentake_tools.errors import UserError
from shakentake_tools.signals import uninterrupted

STAGE = "/shakentake.new"
# The root comes before /lib in sys.path, so any of these would be imported in place of the package.
_SHADOWS = ("/shakentake", "/shakentake.py", "/shakentake.mpy")
_HASHES_A_CALL = 10  # so that a slow board is not taken for one that has stopped answering
# The manual has makers add files here. One that is only on the board may be their only copy.
_MAKERS_FOLDERS = tuple(f"{PACKAGE}/{name}" for name in ("boards", "drivers", "modes"))
# What 1.0.0 and 1.1.0 had in those folders. A maker may have used any other name, even one that is ours today.
_RELEASED = re.compile(
    r".*/(__init__|boards/(esp32_s3_matrix|pico|propmaker)|modes/(d6|egg|menu|shape_die|shapes_up)"
    r"|drivers/(amplifier|esp32|leds|lis3dh|mpu6050|piezo|qmi8658|rp2))\.py"
)

_FILE_TOOLS = """
import binascii, hashlib, os

def kind(path):
    try:
        return 'folder' if os.stat(path)[0] & 0x4000 else 'file'
    except OSError:
        return None

def inside(path):
    return [path + '/' + name for name in os.listdir(path)]

def ours(path):
    return path.rsplit('.', 1)[-1] in ('py', 'mpy', 'pyc', 'pack', 'board')

def hash_of(path):
    digest = hashlib.sha256()
    try:
        with open(path, 'rb') as file:
            while block := file.read(1024):
                digest.update(block)
    except OSError:
        return None
    return binascii.hexlify(digest.digest()).decode()

def count_modules(path):
    found = kind(path)
    return sum(map(count_modules, inside(path))) if found == 'folder' else int(bool(found) and ours(path))

def opening(path):
    try:
        with open(path, 'rb') as file:
            return file.read(2048)
    except OSError:
        return b'?' if kind(path) else b''

def set_aside(path):
    new, number = path + '.bak', 1
    while kind(new):
        number += 1
        new = path + '.bak' + str(number)
    os.rename(path, new)
    return new

def clear(path):
    if kind(path) == 'folder':
        for each in inside(path):
            clear(each)
        if not os.listdir(path):
            os.rmdir(path)
    elif kind(path) and ours(path):
        os.remove(path)

def merge(source, target):
    if kind(target) == 'folder':
        for name in os.listdir(source):
            merge(source + '/' + name, target + '/' + name)
    else:
        os.rename(source, target)
"""


def copying(files: dict[str, bytes]) -> "tqdm[NoReturn]":
    """A progress bar that counts bytes."""
    size = sum(map(len, files.values()))
    print(f"Copying {len(files)} files, {size / 1000:.0f} kB", flush=True)
    return tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None)


def stop_watchdog(link: Link, board: boards.Board) -> None:
    """Another program's watchdog outlives a soft reset, and would restart the board in mid-copy."""
    link.run((PACKAGE_DIR / "drivers" / f"{board.PLATFORM}.py").read_text("utf-8") + "\nstop_watchdog()")


class Installer:
    def __init__(self, link: Link, files: dict[str, bytes]) -> None:
        self._link, self._files = link, files
        self._folders = sorted({str(folder) for path in files for folder in PurePosixPath(path).parents} - {"/"})
        self._set_aside: dict[str, str] = {}  # the new name of each of the board's own files that was in the way
        if not link.ask("os.statvfs('/')[2]", after=_FILE_TOOLS):
            raise UserError(f"the board has no working filesystem.\nTo mend it, {ERASE}.")
        opening = link.ask(f"opening({MAIN!r})")
        unchanged = link.ask(f"hash_of({MAIN!r})") == _hash(files[MAIN])
        self._main_is_foreign = guard.is_worth_keeping(opening) and not unchanged
        self._in_the_way = [MAIN] * self._main_is_foreign + link.ask(
            f"[path for path in {_SHADOWS!r} if kind(path)]"
            f" + [path for path in {self._folders!r} if kind(path) == 'file']"
            f" + [path for path in {sorted(files.keys() - {MAIN})!r} if kind(path) == 'folder']"
        )
        self._in_the_way += self._makers_modules()
        if link.ask(f"kind({STAGE!r})", after=f"clear({STAGE!r})"):
            self._set_aside[STAGE] = link.ask(f"set_aside({STAGE!r})")

    def run(self) -> None:
        """Prints its progress."""
        if not self._in_the_way and self._holds("", (MAIN, boards.NAME_FILE, PACKAGE)):
            print("The board already has these files.")
        else:
            with copying(self._files) as progress:
                self._stage(progress.update)
            self._swap()
            print("Verified and installed.", flush=True)
        for old, new in self._set_aside.items():
            print(f"Kept the board's own {old} as {new}")

    def _makers_modules(self) -> list[str]:
        """Those that the flash would otherwise delete."""
        link = self._link
        present = link.ask(f"[path for each in {_MAKERS_FOLDERS!r} if kind(each) == 'folder' for path in inside(each)]")
        ours = {f"{PACKAGE}/{path}": _hash(source) for path, source in sources.every().items()}
        leaving = (path for path in present if path.endswith(".py") and path not in self._files)
        return [
            path
            for path in leaving
            if not _RELEASED.fullmatch(path) and link.ask(f"hash_of({path!r})") != ours.get(path)
        ]

    def _stage(self, on_copied: Callable[[int], object]) -> None:
        """Copies and checks every file, touching nothing that is in use. `on_copied` counts bytes."""
        try:
            self._link.run(f"for folder in {['', *self._folders]!r}: os.mkdir({STAGE!r} + folder)")
            for path, content in self._files.items():
                self._link.write_file(STAGE + path, content, on_copied)
            if not self._holds(STAGE, (STAGE,)):
                raise UserError("the copy on the board differs from what was sent. Try again, with another cable.")
        except BaseException:
            with uninterrupted(), contextlib.suppress(UserError):  # failing that, the next flash clears it
                self._link.take_over()
                self._link.run(f"{_FILE_TOOLS}\nclear({STAGE!r})")
            raise

    def _swap(self) -> None:
        """Makes the staged files the live ones."""
        steps = [] if self._main_is_foreign else [f"clear({MAIN!r})"]
        steps += [f"moved = [(path, set_aside(path)) for path in {self._in_the_way!r}]"]
        steps += [f"clear({PACKAGE!r})"]
        steps += [f"merge({STAGE + path!r}, {path!r})" for path in ("/lib", boards.NAME_FILE, MAIN)]
        steps += [f"clear({STAGE!r})"]
        with uninterrupted():
            self._set_aside.update(self._link.ask("moved", after="\n".join(steps)))

    def _holds(self, prefix: str, places: tuple[str, ...]) -> bool:
        """Whether `places` hold our files, each under `prefix`, and no other module."""
        wanted = [(prefix + path, _hash(content)) for path, content in self._files.items()]
        return self._link.ask(f"sum(map(count_modules, {places!r}))") == len(wanted) and all(
            self._link.ask(f"all(hash_of(path) == digest for path, digest in {wanted[at : at + _HASHES_A_CALL]!r})")
            for at in range(0, len(wanted), _HASHES_A_CALL)
        )


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
