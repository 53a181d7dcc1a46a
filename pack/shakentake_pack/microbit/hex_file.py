"""Writes a Universal Hex: the game for a V2, and for a V1 a line that says why there is no game.

The format is the Micro:bit Educational Foundation's "512 byte aligned sections". No Python library writes it.
"""

import functools
import io
from collections.abc import Mapping
from pathlib import Path

from intelhex import IntelHex
from micropython_microbit_fs import get_bundled_hex
from micropython_microbit_fs.device_info import get_device_info_ih
from micropython_microbit_fs.filesystem import add_files_to_hex

LICENCES_FILE = Path(__file__).with_name("licences.txt")  # of both runtimes, which it names by version
RUNTIME_VERSION = "2.1.2"
_V1_RUNTIME_VERSION = "1.1.1"
_V1_PROGRAM = b"""\
from microbit import display
while True:
    print("# this game needs a micro:bit V2")
    display.scroll("NEEDS MICRO:BIT V2")
"""
_V1_BOARD, _V2_BOARD = 0x9900, 0x9903
_DATA, _END_OF_FILE, _ADDRESS, _BLOCK_START, _BLOCK_END, _PADDING, _V2_DATA = 0x00, 0x01, 0x04, 0x0A, 0x0B, 0x0C, 0x0D
_RECORD_BYTES = 32
_BLOCK_CHARACTERS = 512


def universal_hex(files: Mapping[str, bytes]) -> str:
    v2_section = _section(_V2_BOARD, _V2_DATA, _with_files(2, RUNTIME_VERSION, files))
    return _v1_section() + v2_section + _record(_END_OF_FILE)


@functools.cache
def runtime_knows(name: str) -> bool:
    """MicroPython keeps every name of its own modules and types in its image: the length, the letters and a zero."""
    return bytes([len(name)]) + name.encode() + b"\0" in _runtime_bytes()


@functools.cache
def _runtime_bytes() -> bytes:
    """IntelHex takes many times as long, and every start of the simulator needs this."""
    records = map(bytes.fromhex, get_bundled_hex(2, RUNTIME_VERSION).content.split(":")[1:])
    return b"".join(record[4:-1] for record in records if record[3] == _DATA)


@functools.cache
def _v1_section() -> str:
    return _section(_V1_BOARD, _DATA, _with_files(1, _V1_RUNTIME_VERSION, {"main.py": _V1_PROGRAM}))


def _with_files(board_version: int, runtime_version: str, files: Mapping[str, bytes]) -> IntelHex:
    runtime = _runtime(board_version, runtime_version)
    image = IntelHex(runtime)
    add_files_to_hex(image, get_device_info_ih(runtime), dict(files))
    return image


@functools.cache
def _runtime(board_version: int, runtime_version: str) -> IntelHex:
    return IntelHex(io.StringIO(get_bundled_hex(board_version, runtime_version).content))


def _section(board: int, data_type: int, image: IntelHex) -> str:
    records = [_record(_ADDRESS, bytes(2)), _record(_BLOCK_START, board.to_bytes(2) + b"\xc0\xde")]
    page = 0
    for start, end in image.segments():
        content, address = image.tobinstr(start, end - 1), start
        while address < end:
            if address >> 16 != page:
                page = address >> 16
                records.append(_record(_ADDRESS, page.to_bytes(2)))
            data = content[address - start : (address // _RECORD_BYTES + 1) * _RECORD_BYTES - start]
            records.append(_record(data_type, data, address & 0xFFFF))
            address += len(data)
    text = "".join(records)
    # The USB chip reads the file in blocks, and no block may hold records for both boards.
    while (spare_bytes := -(len(text) + len(_record(_BLOCK_END))) % _BLOCK_CHARACTERS // 2) > _RECORD_BYTES:
        text += _record(_PADDING, b"\xff" * (_RECORD_BYTES // 2))
    return text + _record(_BLOCK_END, b"\xff" * spare_bytes)


def _record(kind: int, data: bytes = b"", address: int = 0) -> str:
    fields = bytes([len(data), *address.to_bytes(2), kind]) + data
    return f":{fields.hex().upper()}{-sum(fields) & 0xFF:02X}\n"
