"""Finds a slip in the firmware's pictures, sounds or dice before it reaches a board."""

import re
import traceback
from pathlib import Path

from shakentake import load, settings
from shakentake_pack import PACKAGE_DIR

_SIZES = (5, 8)
_SYSTEM_PICTURES = {"DIGITS": 5, "BATTERY": 1}  # and the frames that each needs


class SlipError(Exception):
    """The text names the picture, sound, die or line, and what is wrong with it."""


def check_cues() -> None:
    try:
        _bind_everything()
    except ValueError as error:
        raise SlipError(str(error)) from None
    except SyntaxError as error:
        raise SlipError(_at(error.filename, error.lineno, error.msg)) from None
    except (TypeError, NameError) as error:  # a lost comma or quote
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise SlipError(_at(place.filename, place.lineno, str(error))) from None


def _at(file: str | None, line: int | None, problem: str) -> str:
    return f"{Path(file or '').name} has a slip near line {line}, perhaps a lost comma or quote: {problem}"


def _bind_everything() -> None:
    # These are imported here, because the slip may be in one of them.
    from shakentake.cues import book, pictures
    from shakentake.dice import load_die

    book.score("DROOP")
    modes = [path.stem.replace("_", "-") for path in (PACKAGE_DIR / "modes").glob("[a-z]*.py") if path.stem != "menu"]
    for size in _SIZES:
        for name, text in vars(load(f"cues.art{size}")).items():
            # CPython takes a non-breaking space for a space, and a board does not.
            if name.isupper() and isinstance(text, str) and not text.isascii():
                raise ValueError(f"picture {name} in cues/art{size}.py has an odd mark or space: type it again")
            if (plain := name.removeprefix("MONO_")) != name:
                count = len(pictures.frames(plain, size))
                if len(pictures.frames(name, size)) != count:
                    raise ValueError(f"picture {name} in cues/art{size}.py needs {count} frames, as {plain} has")
        for name, count in _SYSTEM_PICTURES.items():
            if len(pictures.frames(name, size)) < count:
                raise ValueError(f"picture {name} in cues/art{size}.py needs {count} frames")
        for mode in modes:
            _check_faces(mode)
            for colour in settings.choices("colour"):
                load_die(settings.defaults() | {"mode": mode, "colour": colour}, size)
    for mode in ("egg", "shape-die", "alien-top"):
        load_die(settings.defaults() | {"mode": mode}, _SIZES[0], linked=True)


def _check_faces(mode: str) -> None:
    """A face is one word of an event line, and one random byte chooses it."""
    faces = getattr(getattr(load(f"modes.{mode}"), "Mode", None), "FACES", None)
    if not (
        isinstance(faces, tuple)
        and 2 <= len(faces) <= 256
        and all(isinstance(face, str) and re.fullmatch("[a-z0-9-]+", face) for face in faces)
    ):
        raise ValueError(f'the FACES of {mode}, in its class Mode, must be 2 to 256 small words, like ("1", "two")')
