"""Reads the text pictures in art5.py and art8.py."""

from shakentake import load


def frames(name: str, size: int) -> "tuple[bytes, ...]":
    where = f"picture {name} in cues/art{size}.py"
    text = getattr(load(f"cues.art{size}"), name, None)
    if not isinstance(text, str):
        raise ValueError(f"there is no {where}, as text between triple quotes")
    return read(text, size, where)


def read(text: str, size: int, where: str) -> "tuple[bytes, ...]":
    """One byte a pixel, in quarters of full light. Stray spaces do no harm; any other slip raises ValueError."""
    # These are bytes, because a board looks up every new string among all the names that it knows.
    rows = [line.split() for line in text.encode().split(b"\n") if line.strip()]
    if len(rows) != size:
        raise ValueError(f"{where} has {len(rows)} rows, and needs {size}")
    for number, row in enumerate(rows, 1):
        for cell in row:
            if len(cell) != size or cell.strip(b".+#"):
                marks = repr(cell.decode())
                raise ValueError(f"{where} has {marks} in row {number}, and needs {size} marks, each of . + or #")
        if len(row) != len(rows[0]):
            raise ValueError(f"{where} has {len(rows[0])} frames in row 1, but {len(row)} in row {number}")
    return tuple(
        b"".join(cells).replace(b".", b"\x00").replace(b"+", b"\x01").replace(b"#", b"\x04") for cells in zip(*rows)
    )


def moved(frame: bytes, size: int, right: int) -> bytes:
    """What leaves by one side is lost."""
    margin = bytes(size)
    rows = (margin + frame[at : at + size] + margin for at in range(0, len(frame), size))
    return b"".join(row[size - right : 2 * size - right] for row in rows)
