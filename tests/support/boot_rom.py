"""UF2 files by the format's specification, and an RP2's boot ROM by its source. It shares no code with the builder."""

import struct

FLASH = 0x1000_0000
RP2040, ABSOLUTE, RP2350_ARM, RP2350_RISC_V = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0xE48BFF5A
_BLOCK = struct.Struct("<8I256s220xI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000


def block(address, page, number, total, family):
    return _BLOCK.pack(*_MAGIC[:2], _HAS_FAMILY, address, 256, number, total, family, page, _MAGIC[2])


def as_uf2(program, family):
    pages = [program[at : at + 256] for at in range(0, len(program), 256)]
    return b"".join(block(FLASH + 256 * n, page, n, len(pages), family) for n, page in enumerate(pages))


def drag(uf2, flash, family):
    """Changes `flash`, and fails unless the board restarts at the file's very end."""
    blocks = [fields for fields in _BLOCK.iter_unpack(uf2) if fields[7] != ABSOLUTE]
    erased = set()
    for expected, (first, second, flags, address, size, number, total, its_family, page, last) in enumerate(blocks):
        assert ((first, second, last), flags, size, its_family) == (_MAGIC, _HAS_FAMILY, 256, family)
        assert (number, total, address % 256) == (expected, len(blocks), 0)
        at = address - FLASH
        assert 0 <= at < len(flash)
        # An RP2040 goes by the block's number, and so erases too little or too much after a gap in mid-sector.
        sector = number // 16 if family == RP2040 else at // 4096
        if sector not in erased:
            erased.add(sector)
            flash[at & ~4095 : (at | 4095) + 1] = b"\xff" * 4096
        flash[at : at + 256] = (int.from_bytes(flash[at : at + 256]) & int.from_bytes(page)).to_bytes(256)
