"""UF2 files, as the boot ROMs of the RP2040 and RP2350 take them."""

from collections.abc import Mapping
from typing import NamedTuple

from uf2utils.block import DataBlock
from uf2utils.constants import BlockSize, Flags
from uf2utils.header import Header

from shakentake_pack.uf2.filesystem import PAGE_BYTES, SECTOR_BYTES

FLASH_ADDRESS = 0x1000_0000
RP2040, RP2350_ARM, _RP2350_RISC_V = 0xE48BFF56, 0xE48BFF59, 0xE48BFF5A
CHIPS = {RP2040: "RP2040", RP2350_ARM: "RP2350", _RP2350_RISC_V: "RP2350"}  # by UF2 family
_ABSOLUTE_FAMILY = 0xE48BFF57
_LARGEST_FLASH_BYTES = 16 << 20
_ERASED = b"\xff"


class Decoded(NamedTuple):
    family: int
    flash: bytes  # from FLASH_ADDRESS
    preamble: bytes  # the lone block that starts an RP2350's file, to get round the chip's erratum E10


def encode(pieces: Mapping[int, bytes], family: int) -> bytes:
    """`pieces` are by address, and each starts a sector.

    Each is filled out to whole sectors, because an RP2040 erases at every sixteenth block, whatever its address.
    All are numbered as one run, because the board restarts at the end of the first run that it gets.
    """
    pages: dict[int, bytes] = {}
    for address, piece in sorted(pieces.items()):
        whole = piece + _ERASED * (-len(piece) % SECTOR_BYTES)
        pages |= {address + at: whole[at : at + PAGE_BYTES] for at in range(0, len(whole), PAGE_BYTES)}
    return b"".join(
        DataBlock(page, Header(Flags.FamilyIDPresent, address, PAGE_BYTES, number, len(pages), family)).as_bytes
        for number, (address, page) in enumerate(pages.items())
    )


def decode(content: bytes) -> Decoded:
    """Raises ValueError unless it is one whole run of blocks for one of CHIPS."""
    if not content or len(content) % BlockSize:
        raise ValueError("it is not a whole UF2 file")
    has_preamble = Header.fromBlock(content[:BlockSize]).board_family == _ABSOLUTE_FAMILY
    preamble, run = content[: BlockSize * has_preamble], content[BlockSize * has_preamble :]
    blocks = [DataBlock.fromBlock(run[at : at + BlockSize]) for at in range(0, len(run), BlockSize)]
    # The library checks no magic numbers as it reads, so the blocks are written out again and compared.
    if {block.header.total_blocks for block in blocks} != {len(blocks)} or run != b"".join(b.as_bytes for b in blocks):
        raise ValueError("it is not a whole UF2 file")
    flash = bytearray()
    for block in blocks:
        at = block.header.address - FLASH_ADDRESS
        if block.header.board_family not in CHIPS or not 0 <= at < _LARGEST_FLASH_BYTES:
            raise ValueError("it is not for an RP2040 or RP2350")
        flash += _ERASED * (at - len(flash))
        flash[at : at + len(block.payload)] = block.payload
    return Decoded(blocks[0].header.board_family, bytes(flash), preamble)
