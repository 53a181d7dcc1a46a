"""`shakentake build print`: the games on paper, and the classroom card."""

import argparse
from pathlib import Path

from shakentake_hardware import printables
from shakentake_pack.checks import check_cues


def write(args: argparse.Namespace, out_dir: Path) -> list[Path]:
    check_cues()  # the classroom card shows the firmware's pictures
    return printables.write_printables(out_dir)
