"""Finds a slip in the firmware's pictures, sounds or dice before it reaches a board."""

import re
import traceback
from pathlib import Path
from typing import TYPE_CHECKING

from shakentake import load, settings
from shakentake_pack import PACKAGE_DIR

if TYPE_CHECKING:
    from shakentake.cues.sheets import Cue

_SIZES = (5, 8)
_LINKED_MODES = ("egg", "shape-die", "alien-top")
# The amplifier's wavetable holds one cycle at the lowest pitch, and needs four samples at the highest.
_LOWEST_HZ, _HIGHEST_HZ = 200, 4000
_LONGEST_MS = 5000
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
    from shakentake.cues import pictures, sheets
    from shakentake.dice import load_die

    modes = [path.stem.replace("_", "-") for path in (PACKAGE_DIR / "modes").glob("[a-z]*.py") if path.stem != "menu"]
    _check_sound("COUNTED_BEEP")
    for mode, linked in [*((mode, False) for mode in modes), *((mode, True) for mode in _LINKED_MODES)]:
        for entry in sheets.cues_of(mode, () if linked else _checked_faces(mode), linked).values():
            for cue in entry.values() if isinstance(entry, dict) else [entry]:
                _check_cue(cue)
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
            load_die(settings.defaults() | {"mode": mode}, size)
    for mode in _LINKED_MODES:
        load_die(settings.defaults() | {"mode": mode}, _SIZES[0], linked=True)


def _check_cue(cue: "Cue") -> None:
    colour = cue.colour
    if colour is not None and not (_are_within(colour, 0, 255) and len(colour) == 3 and any(colour)):
        raise ValueError(f"picture {cue.picture} has the colour {colour!r}; it needs three of 0 to 255, not all 0")
    if cue.sound:
        _check_sound(cue.sound)
    pattern_ms = getattr(load("cues.sounds"), cue.buzz, ())
    if cue.buzz and not (pattern_ms and _are_within(pattern_ms, 1, _LONGEST_MS)):
        raise ValueError(f"buzz {cue.buzz} in cues/sounds.py needs lengths of 1 to {_LONGEST_MS} ms, each with a comma")


def _check_sound(name: str) -> None:
    notes = getattr(load("cues.sounds"), name, None)
    if not isinstance(notes, tuple):
        raise ValueError(f"there is no sound {name} in cues/sounds.py: it must be notes in round brackets")
    for note in notes:
        if not (_are_within(note, 0, 99_999) and len(note) == 3 and 0 < note[1] <= _LONGEST_MS and note[2] <= 8):
            needs = f"(pitch in Hz, 1 to {_LONGEST_MS} ms, loudness 0 to 8) in whole numbers, and a comma after it"
        elif note[0] and not _LOWEST_HZ <= note[0] <= _HIGHEST_HZ:
            needs = f"a pitch of {_LOWEST_HZ} to {_HIGHEST_HZ} Hz"
        else:
            continue
        raise ValueError(f"sound {name} in cues/sounds.py has the note {note!r}, which needs {needs}")


def _are_within(numbers: object, least: int, most: int) -> bool:
    return isinstance(numbers, tuple) and all(isinstance(each, int) and least <= each <= most for each in numbers)


def _checked_faces(mode: str) -> tuple[str, ...]:
    """A face is one word of an event line, and one random byte chooses it."""
    faces = getattr(getattr(load(f"modes.{mode}"), "Mode", None), "FACES", None)
    if not (
        isinstance(faces, tuple)
        and 2 <= len(faces) <= 256
        and all(isinstance(face, str) and re.fullmatch("[a-z0-9-]+", face) for face in faces)
    ):
        raise ValueError(f'the FACES of {mode}, in its class Mode, must be 2 to 256 small words, like ("1", "two")')
    return faces
