"""Where the flashed files are, in a checkout and in an installed wheel."""

from pathlib import Path

import shakentake

PACKAGE_DIR = Path(shakentake.__file__).parent
_WHEEL_MAIN = PACKAGE_DIR.parent / "shakentake-firmware" / "main.py"
MAIN_FILE = _WHEEL_MAIN if _WHEEL_MAIN.exists() else PACKAGE_DIR.parent / "main.py"

DEFAULT_BOARD = "propmaker"
BOARD_NAMES = tuple(sorted(path.stem.replace("_", "-") for path in (PACKAGE_DIR / "boards").glob("[!_]*.py")))
