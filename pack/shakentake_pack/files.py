"""All that an RP2 or ESP32 board holds after a flash."""

from shakentake import boards
from shakentake_pack import MAIN_FILE, bytecode, guard, sources
from shakentake_pack.checks import check_cues

MAIN = "/main.py"
PACKAGE = "/lib/shakentake"


def files_for(board: boards.Board) -> dict[str, bytes]:
    """By each file's path on the board. Raises SlipError."""
    check_cues()
    files = {f"{PACKAGE}/{path}": content for path, content in bytecode.modules(sources.used_by(board)).items()}
    main = MAIN_FILE.read_bytes()
    if any(path.endswith(".mpy") for path in files):
        files[guard.CHECK_FILE] = guard.check_of(files, board)
        main = guard.guarded_main(main, board)
    return files | {boards.NAME_FILE: board.NAME.encode(), MAIN: main}
