"""MicroPython's stock images, and where each keeps its files."""

import re
import struct
from typing import NamedTuple

from shakentake_pack import DOWNLOADS, OLDEST_MICROPYTHON
from shakentake_pack.uf2 import blocks

# The family, and the sizes in KB of the flash and of the drive at its far end. They are from MicroPython's
# ports/rp2/boards (MICROPY_HW_FLASH_STORAGE_BYTES) and the Pico SDK's board headers (PICO_FLASH_SIZE_BYTES).
_KNOWN = {
    "ADAFRUIT_FEATHER_RP2040": (blocks.RP2040, 8192, 7168),
    "RPI_PICO": (blocks.RP2040, 2048, 1408),
    "RPI_PICO_W": (blocks.RP2040, 2048, 848),
    "RPI_PICO2": (blocks.RP2350_ARM, 4096, 3072),
    "RPI_PICO2_W": (blocks.RP2350_ARM, 4096, 2560),
}
_VERSION = re.compile(rb"MicroPython v(\d+)\.(\d+)")
_MACHINE = re.compile(rb"; ([ -~]{1,60}) with RP2")
# The Pico SDK's record of a block device: type 7, tag "MP", a name, the address, the size, a pointer, then the flags.
# Of those, 2 is "writable", which a read-only ROMFS lacks.
_DRIVE_RECORD = re.compile(rb"\x07\x00MP.{4}(.{8}).{4}\x03\x00", re.DOTALL)


class ImageError(Exception):
    """The text names the cause and the cure."""


class Image(NamedTuple):
    family: int
    drive_address: int
    drive_bytes: int
    program: bytes = b""
    preamble: bytes = b""


def known(name: str) -> Image:
    if name not in _KNOWN:
        raise ImageError(
            f"this version does not know where {name} keeps its files. It knows {', '.join(_KNOWN)}.\n"
            f"Get that image's .uf2 from {DOWNLOADS}, and give it with --image."
        )
    family, flash_kb, drive_kb = _KNOWN[name]
    return Image(family, blocks.FLASH_ADDRESS + (flash_kb - drive_kb) * 1024, drive_kb * 1024)


def read(content: bytes, name: str) -> Image:
    """A download of the image `name`. It says itself where its drive is."""
    try:
        return _read(content, name)
    except ValueError as error:
        raise ImageError(f"--image cannot be used: {error}.\nGet the .uf2 file from {DOWNLOADS}/{name}") from None


def _read(content: bytes, name: str) -> Image:
    family, flash, preamble = blocks.decode(content)
    if not (record := _DRIVE_RECORD.search(flash)):
        raise ValueError("it does not hold MicroPython")
    address, size = struct.unpack("<II", record[1])
    program = flash[: address - blocks.FLASH_ADDRESS]  # it may have been joined to other files before
    if (version := _VERSION.search(program)) and (int(version[1]), int(version[2])) < OLDEST_MICROPYTHON:
        raise ValueError(f"{version[0].decode()} is too old")
    # sys.implementation._build is the image's name, and then any variant's.
    if not re.search(re.escape(name.encode()) + rb"(-\w+)?\x00", program):
        machine = _MACHINE.search(program)
        raise ValueError(f"it is for {'the ' + machine[1].decode() if machine else 'another board'}, and is not {name}")
    return Image(family, address, size, program, preamble)
