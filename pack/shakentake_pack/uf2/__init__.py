"""The game as one file, to drag onto the drive of an RP2040 or RP2350."""

from collections.abc import Mapping

from shakentake import boards
from shakentake_pack import BOARD_NAMES
from shakentake_pack.uf2 import blocks, filesystem, images
from shakentake_pack.uf2.images import ImageError

__all__ = ["ImageError", "board_names", "build"]


def board_names() -> list[str]:
    """Those of the project's boards that take a UF2 file."""
    return [name for name in BOARD_NAMES if boards.load(name).PLATFORM == "rp2"]


def build(board: boards.Board, files: Mapping[str, bytes], stock_uf2: bytes | None = None) -> bytes:
    """`files` replace all that the board holds. With `stock_uf2`, MicroPython comes too. Raises ImageError."""
    if board.PLATFORM != "rp2":
        raise ImageError(f"{board.NAME} has an {board.CHIP}, which takes no UF2 file. Use `shakentake flash`.")
    if not board.IMAGE:
        raise ImageError(
            f"the board file for {board.NAME} names no IMAGE, and each MicroPython image keeps its files elsewhere.\n"
            f'Add the name of its download, such as IMAGE = "RPI_PICO{"2" * (board.CHIP == "RP2350")}".'
        )
    image = images.known(board.IMAGE) if stock_uf2 is None else images.read(stock_uf2, board.IMAGE)
    if (chip := blocks.CHIPS[image.family]) != board.CHIP:
        raise ImageError(f"{board.IMAGE} is for an {chip}, but {board.NAME} has an {board.CHIP}. Correct its IMAGE.")
    sectors = filesystem.sectors(files, image.drive_bytes)
    drive = {image.drive_address + offset: sector for offset, sector in sectors.items()}
    return image.preamble + blocks.encode({blocks.FLASH_ADDRESS: image.program} | drive, image.family)
