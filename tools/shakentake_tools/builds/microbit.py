"""`shakentake build microbit`: a .hex file for each role, to drag onto the board's drive."""

import argparse
import sys
from pathlib import Path

from shakentake_pack import microbit
from shakentake_pack.microbit.hex_file import universal_hex
from shakentake_sim.egg import SimulatedEgg
from shakentake_sim.hand import Hand
from shakentake_tools.errors import UserError


def write(args: argparse.Namespace, out_dir: Path) -> list[Path]:
    try:
        builds = {out_dir / f"{role}.hex": microbit.build(role) for role in microbit.ROLES}
    except microbit.BuildError as error:
        raise UserError(f"{error}.\nMend that in the firmware, then build again.") from None
    for role in microbit.ROLES:
        _try_out(role)
    for path, built in builds.items():
        path.write_text(universal_hex(built.files), encoding="ascii", newline="\n")
        print(f"{path.name}: {built.room_bytes} bytes of room left", file=sys.stderr)
    return list(builds)


def _try_out(role: str) -> None:
    """One simulated shake. A crash here gives a traceback, where a classroom of boards would show only a 5."""
    hand = Hand(seed=1).hold(300).shake(800, peak_mg=3000, hz=5).hold(900)
    with SimulatedEgg(microbit.BOARD, 1, {"mode": role, "link": "1"}, hand, strict=True) as unit:
        unit.run_for(hand.duration_ms)
