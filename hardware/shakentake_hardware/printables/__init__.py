"""The games on paper, as PDFs."""

from pathlib import Path

from shakentake_hardware.printables import kit


def write_printables(out_dir: Path) -> list[Path]:
    """Writes every PDF, for A4 and for Letter. The bytes are the same each time."""
    out_dir.mkdir(parents=True, exist_ok=True)
    files = {out_dir / name: content for name, content in kit.documents(kit.FILES | kit.CARDS).items()}
    for path, content in files.items():
        path.write_bytes(content)
    return list(files)
