"""The parts list, wiring, shell and printable game pieces."""

from pathlib import Path

_ROOM = Path(__file__).parents[1]
_WHEEL_PARTS = _ROOM / "shakentake-hardware" / "parts.csv"
PARTS_FILE = _WHEEL_PARTS if _WHEEL_PARTS.exists() else _ROOM / "parts.csv"
