"""`shakentake build web`: the phone's page."""

import argparse
from pathlib import Path

from shakentake_pack.checks import check_cues
from shakentake_tools.errors import UserError
from shakentake_web import site
from shakentake_web.runtime import FetchError


def page_files() -> dict[str, bytes]:
    try:
        check_cues()
        return site.build()
    except FetchError as error:
        raise UserError(str(error)) from None


def write(args: argparse.Namespace, out_dir: Path) -> list[Path]:
    if (args.out / "index.html").exists() and not (args.out / "python.json").exists():
        raise UserError(f"{args.out} holds another web page, which would be lost. Give --out another folder.")
    files = {out_dir / name: content for name, content in sorted(page_files().items())}
    for path, content in files.items():
        path.write_bytes(content)
    return list(files)
