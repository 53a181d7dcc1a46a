"""Finds the CSV files in what the user named: one file or pipe, a zip, or the folder that a zip unpacks to."""

import csv
import lzma
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath

from shakentake_sim.traces.csv_file import NOT_TEXT, Opener
from shakentake_sim.traces.trace import TraceError

SEVERAL = "it holds more than one recording. Name each by itself, unpacked."
_WORKBOOK = "this is an Excel workbook or another spreadsheet's own file. Export it as CSV."
# Each is matched against a file's first and last bytes. A CSV file may start with a line of JSON, but not end with one.
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": _WORKBOOK,
    rb'(?s)(\xef\xbb\xbf)?\s*(\[\s*[\[{]|\{\s*").*[\]}],?\s*\Z': "this is JSON. Choose the app's CSV export.",
    rb"SQLite format 3\0": "this is an SQLite database. Choose the app's CSV export.",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "this is an archive, but not a zip. Unpack it first.",
}
# zipfile raises RuntimeError for a password or an unknown method, and ValueError for a garbled name or offset.
# It unpacks bzip2 and LZMA with no limit, so a member whose stated size is untrue can fill the memory.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, MemoryError)
_MOST_FILES = 1000
_MOST_PIPED_MB = 500
_MOST_SWELLING = 200  # a zip shrinks a recording about tenfold; only a file that repeats itself shrinks this much
_MOST_SWOLLEN_MB = 2


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turns the failures of a disk or a zip into a TraceError."""
    try:
        yield
    except FileNotFoundError:
        raise TraceError(name, None, "there is no such file. Check the name.") from None
    except OSError as error:
        raise TraceError(name, None, f"it cannot be read: {error.strerror or error}.") from None
    except csv.Error:
        raise TraceError(name, None, NOT_TEXT) from None


def files_in(name: str, stack: ExitStack) -> dict[str, Opener]:
    """Each file that may hold samples, by the name that a message gives it. They can be opened until `stack` ends."""
    path = Path(name)
    if path.is_dir():
        members = _csv_among(name, sorted(member.name for member in path.iterdir() if member.is_file()))
        return {str(path / member): _opener(path / member) for member in members}
    if not path.is_file():
        path = _copy_of_pipe(name, Path(stack.enter_context(tempfile.TemporaryDirectory())))
    with path.open("rb") as file:
        start = file.read(64)
        file.seek(max(len(start), path.stat().st_size - 64))
        ends = start + file.read()
    if start.startswith(b"PK\x03\x04"):
        archive, members = stack.enter_context(_opened_zip(name, path))
        return {str(Path(name, member.lstrip("/"))): partial(archive.open, member) for member in members}
    for magic, problem in _OTHER_FORMATS.items():
        if re.match(magic, ends):
            raise TraceError(name, None, problem)
    return {name: _opener(path)}


def _opener(path: Path) -> Opener:
    return lambda: path.open("rb")


@contextmanager
def _opened_zip(name: str, path: Path) -> Iterator[tuple[zipfile.ZipFile, list[str]]]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = _csv_among(name, archive.namelist())
            sizes = [(info.file_size, info.compress_size) for info in map(archive.getinfo, members)]
            if sum(size for size, packed in sizes if size > _MOST_SWELLING * packed) > _MOST_SWOLLEN_MB * 1e6:
                problem = f"it unpacks to over {_MOST_SWELLING} times its size, which is the limit for a zip."
                raise TraceError(name, None, f"{problem} If it is a recording, unpack it.")
            yield archive, members
    except _ZIP_ERRORS:
        raise TraceError(name, None, "this zip is damaged or locked. Export it again, or unpack it.") from None


def _copy_of_pipe(name: str, folder: Path) -> Path:
    """A file is read more than once, and a pipe cannot be."""
    with open(name, "rb") as pipe, (folder / "piped").open("wb") as file:
        while chunk := pipe.read(1 << 16):
            if file.tell() > _MOST_PIPED_MB * 1e6:
                raise TraceError(name, None, f"longer than the limit of {_MOST_PIPED_MB} MB for a pipe. Name a file.")
            file.write(chunk)
    return folder / "piped"


def _csv_among(name: str, members: list[str]) -> list[str]:
    if {"[Content_Types].xml", "mimetype"}.intersection(members):
        raise TraceError(name, None, _WORKBOOK)
    paths = {member: PurePosixPath(member.lower().replace("\\", "/")) for member in members}
    paths = {member: path for member, path in paths.items() if path.name[:1] != "." and path.parent.name != "meta"}
    found = [member for member, path in paths.items() if path.suffix == ".csv"]
    found = found or [member for member, path in paths.items() if path.suffix in (".tsv", ".txt")]
    if not found:
        but = ", only JSON" if any(path.suffix == ".json" for path in paths.values()) else ""
        raise TraceError(name, None, f"it holds no CSV file{but}. Export the recording as CSV.")
    if len(found) > _MOST_FILES or len({paths[member].name for member in found}) < len(found):
        raise TraceError(name, None, SEVERAL)
    return found
