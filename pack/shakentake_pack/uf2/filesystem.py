"""Lays files out as littlefs, which MicroPython mounts on an RP2040 or RP2350."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from littlefs import LFSConfig, LittleFS, UserContext

SECTOR_BYTES = 4096  # the least that the flash can erase
PAGE_BYTES = 256  # the least that it can write
_CACHE_BYTES = 4 * PAGE_BYTES  # as MicroPython's, since it decides which small files are stored inside their folder
_DISK_VERSION = 0x0002_0000


class _Flash(UserContext):
    """Notes each sector that littlefs reads, as well as each that it writes.

    A folder has two sectors, and the one with the higher revision counts. littlefs writes only one of them at first.
    The other must be blanked too, or a folder left on the board by an earlier program could win.
    """

    def __init__(self, size_bytes: int) -> None:
        super().__init__(buffer=bytearray(b"\xff") * size_bytes)
        self.used: set[int] = set()

    def read(self, cfg: LFSConfig, block: int, off: int, size: int) -> bytearray:
        self.used.add(block)
        return super().read(cfg, block, off, size)

    def erase(self, cfg: LFSConfig, block: int) -> int:
        self.used.add(block)
        return super().erase(cfg, block)


def sectors(files: Mapping[str, bytes], size_bytes: int) -> dict[int, bytes]:
    """What must be written, by offset. The rest of the flash may hold anything."""
    flash = _Flash(size_bytes)
    drive = LittleFS(
        flash,
        block_size=SECTOR_BYTES,
        block_count=size_bytes // SECTOR_BYTES,
        prog_size=PAGE_BYTES,
        read_size=PAGE_BYTES,
        cache_size=_CACHE_BYTES,
        disk_version=_DISK_VERSION,
    )
    for path, content in files.items():
        drive.makedirs(str(PurePosixPath(path).parent), exist_ok=True)
        with drive.open(path, "wb") as file:
            file.write(content)
    drive.unmount()
    drive.mount()  # which reads both sectors of every folder
    offsets = (block * SECTOR_BYTES for block in sorted(flash.used))
    return {offset: bytes(flash.buffer[offset : offset + SECTOR_BYTES]) for offset in offsets}
