"""What a micro:bit's flash holds: read from a .hex, or made from the official runtime and some files."""

import functools
from typing import NamedTuple

import micropython_microbit_fs as microbit_fs
from intelhex import IntelHex
from micropython_microbit_fs.filesystem import add_files_to_hex, read_files_from_hex

from shakentake_pack.microbit.hex_file import RUNTIME_VERSION
from support.microbit.peripherals import PAGE_BYTES, FlashController
from support.microbit.processor import FLASH_BYTES

UICR = 0x1000_1000
_FILES = FlashController.FILES
_DATA, _V2_DATA = 0x00, 0x0D
_ADDRESS_SHIFTS = {0x02: 4, 0x04: 16}  # by the type of record
_SPARE_PAGE_MARK = 253


class Image(NamedTuple):
    flash: bytes
    uicr: bytes


def from_hex(text):
    """Of a Universal Hex, the USB chip of a V2 takes only the V2's records."""
    records = [bytes.fromhex(line[1:]) for line in text.split()]
    assert not any(sum(record) % 256 for record in records), "a checksum is wrong"
    data_type = _V2_DATA if any(record[3] == _V2_DATA for record in records) else _DATA
    flash, uicr, base = bytearray(b"\xff" * FLASH_BYTES), bytearray(b"\xff" * PAGE_BYTES), 0
    for record in records:
        kind, data = record[3], record[4:-1]
        if kind in _ADDRESS_SHIFTS:
            base = int.from_bytes(data) << _ADDRESS_SHIFTS[kind]
        elif kind == data_type:
            address = base + int.from_bytes(record[1:3])
            memory, start = (uicr, address - UICR) if address >= UICR else (flash, address)
            memoryview(memory)[start : start + len(data)] = data
    return Image(bytes(flash), bytes(uicr))


def runtime_with(files):
    runtime, layout = _runtime()
    drive = IntelHex()
    add_files_to_hex(drive, layout, files)
    flash = bytearray(runtime.flash)
    flash[_FILES] = drive.tobinstr(_FILES.start, _FILES.stop - 1)
    return Image(bytes(flash), runtime.uicr)


def files_in(flash):
    content = flash[_FILES]
    if content[0] == _SPARE_PAGE_MARK:  # a sweep moves the files up a page, and the library expects them at the start
        content = content[PAGE_BYTES:]
    drive = IntelHex()
    drive.frombytes(content, _FILES.start)
    return read_files_from_hex(drive, _runtime()[1])


@functools.cache
def _runtime():
    text = microbit_fs.get_bundled_hex(2, RUNTIME_VERSION).content
    return from_hex(text), microbit_fs.get_device_info(text)
