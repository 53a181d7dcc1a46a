"""The firmware's files: as bytecode for `flash`, and as a list for `mpremote mip`.

`python -m shakentake_tools.board.package` rewrites firmware/package.json.
"""

import importlib.util
import json
import subprocess
import tempfile
from pathlib import Path

from shakentake import VERSION
from shakentake_pack import PACKAGE_DIR
from shakentake_pack.checks import SlipError, check_cues
from shakentake_tools.errors import UserError

MANIFEST_FILE = PACKAGE_DIR.parent / "package.json"


def sources() -> list[str]:
    """Paths such as shakentake/boot.py. A name that cannot be imported is an editor's leftover."""
    try:
        check_cues()
    except SlipError as error:
        raise UserError(f"{error}.\nMend it, then flash again.") from None
    files = (path for path in PACKAGE_DIR.rglob("*.py") if path.stem.isidentifier() and path.parent.name != "microbit")
    return sorted(path.relative_to(PACKAGE_DIR.parent).as_posix() for path in files)


def modules() -> dict[str, bytes]:
    """What `flash` installs: bytecode, or source on a computer for which mpy-cross has no wheel."""
    if importlib.util.find_spec("mpy_cross"):
        return bytecode()
    return {source: _without_type_imports((PACKAGE_DIR.parent / source).read_bytes()) for source in sources()}


def bytecode() -> dict[str, bytes]:
    """By paths such as shakentake/boot.mpy. With no -march it suits any chip, and with no -O it keeps line numbers."""
    import mpy_cross

    compiled = {}
    with tempfile.TemporaryDirectory() as scratch:
        trimmed, output = Path(scratch) / "module.py", Path(scratch) / "module.mpy"
        for source in sources():
            trimmed.write_bytes(_without_type_imports((PACKAGE_DIR.parent / source).read_bytes()))
            # -s is the name that tracebacks show.
            compiler = mpy_cross.run(
                "-o", str(output), "-s", source, str(trimmed), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
            complaint = compiler.communicate()[0].decode(errors="replace").strip().splitlines()
            if compiler.returncode:
                reason = " ".join(line.strip() for line in complaint[-2:])
                raise UserError(f"{source} does not compile. Mend it, then flash again.\n{reason}")
            compiled[source.removesuffix(".py") + ".mpy"] = output.read_bytes()
    return compiled


def _without_type_imports(source: bytes) -> bytes:
    """mpy-cross leaves out a block under `if False`, but not one under a name, whose words then cost heap and time."""
    return source.replace(b"\nTYPE_CHECKING = False", b"\n").replace(b"\nif TYPE_CHECKING:", b"\nif False:")


def manifest() -> str:
    urls = ",\n".join(f"    {json.dumps([source, source])}" for source in sources())
    return f'{{\n  "version": "{VERSION}",\n  "urls": [\n{urls}\n  ]\n}}\n'


if __name__ == "__main__":
    MANIFEST_FILE.write_text(manifest(), newline="\n")
