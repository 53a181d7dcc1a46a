"""Compiles the firmware, so that an egg starts quickly."""

import functools
import importlib.util
import subprocess
import tempfile
from pathlib import Path

from shakentake_pack.checks import SlipError


def modules(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Bytecode by paths such as boot.mpy, or source on a computer for which mpy-cross has no wheel."""
    trimmed = {path: _without_type_imports(source) for path, source in sources.items()}
    if not importlib.util.find_spec("mpy_cross"):
        return trimmed
    return {path.removesuffix(".py") + ".mpy": _compiled(path, source) for path, source in trimmed.items()}


@functools.cache
def _compiled(path: str, source: bytes) -> bytes:
    """With no -march it suits any chip, and with no -O it keeps line numbers. -s is the name that tracebacks show."""
    import mpy_cross

    with tempfile.TemporaryDirectory() as scratch:
        given, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        given.write_bytes(source)
        arguments = "-o", str(output), "-s", f"shakentake/{path}", str(given)
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        complaint = compiler.communicate()[0].decode(errors="replace").strip().splitlines()
        if compiler.returncode:
            reason = " ".join(line.strip() for line in complaint[-2:]).replace(f'File "{given}", ', "")
            raise SlipError(f"{path} does not compile: {reason}")
        return output.read_bytes()


def _without_type_imports(source: bytes) -> bytes:
    """mpy-cross drops a block under `if False`. Under `if TYPE_CHECKING` it keeps it, which costs heap and time."""
    return source.replace(b"\nTYPE_CHECKING = False", b"\n").replace(b"\nif TYPE_CHECKING:", b"\nif False:")
