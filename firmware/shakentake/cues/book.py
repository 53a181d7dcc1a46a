"""Binds a sheet of cues to the pictures and sounds that it names. The result is plain data, for the player.

A slip in any of them raises a ValueError that names it. `shakentake flash` binds every sheet before it copies.
"""

from shakentake import const
from shakentake.cues import BACK, EGG_COLOURS, pictures, sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shakentake.cues.player import Book, BoundCue, Picture
    from shakentake.cues.sheets import Cue, Sheet
    from shakentake.cues.sounds import Buzz, Score

# The amplifier's wavetable holds one cycle at the lowest pitch, and needs four samples at the highest.
_LOWEST_HZ = const(200)
_HIGHEST_HZ = const(4000)
_LONGEST_MS = const(5000)
_LAST_REST = ((0, 30, 0),)  # pushes a sound's last note out of the amplifier's queue


def bind(sheet: "Sheet", settings: "dict[str, str]", size: int) -> "Book":
    return {
        event: {value: _bound(cue, settings, size) for value, cue in entry.items()}
        if isinstance(entry, dict)
        else _bound(entry, settings, size)
        for event, entry in sheet.items()
    }


def _bound(cue: "Cue", settings: "dict[str, str]", size: int) -> "BoundCue":
    sound = cue.sound
    if settings["voice"] != "auto" and sound in sounds.CALL_OF_COLOUR.values():
        sound = settings["voice"].upper()
    return (
        _picture(cue, settings, size) if cue.picture or cue.ending == BACK else None,
        score(sound, cue.beeps) if sound or cue.beeps else (),
        _buzz(cue.buzz) if cue.buzz else (),
    )


def _picture(cue: "Cue", settings: "dict[str, str]", size: int) -> "Picture":
    frames = pictures.frames(cue.picture, size) if cue.picture else ()
    frame_ms = cue.frame_ms
    if cue.sway:
        moved = {step: pictures.moved(frames[0], size, step) for step in set(cue.sway)}
        frames = tuple(moved[step] for step in cue.sway)
    if cue.frame is not None:
        if cue.frame >= len(frames):
            raise ValueError(f"picture {cue.picture} in cues/art{size}.py needs at least {cue.frame + 1} frames")
        frames = (frames[cue.frame],)
    elif frame_ms and settings["calm"] == "on":
        frame_ms *= len(frames)
        frames = frames[:1] if cue.sway else frames[-1:]
    colour = EGG_COLOURS[settings["colour"]] if cue.colour is None else cue.colour
    if not (_are_within(colour, 0, 255) and len(colour) == 3 and any(colour)):
        raise ValueError(f"picture {cue.picture} has the colour {colour!r}; it needs three of 0 to 255, not all 0")
    return frames, colour, cue.light_percent, frame_ms, cue.ending, cue.on_top


def score(name: str, beeps: int = 0) -> "Score":
    return (_notes(name) if name else ()) + (_notes("COUNTED_BEEP") * beeps if beeps else ()) + _LAST_REST


def _notes(name: str) -> "Score":
    notes: Score | None = getattr(sounds, name, None)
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
    return notes


def _buzz(name: str) -> "Buzz":
    pattern_ms: Buzz = getattr(sounds, name, ())
    if not (pattern_ms and _are_within(pattern_ms, 1, _LONGEST_MS)):
        raise ValueError(f"buzz {name} in cues/sounds.py needs lengths of 1 to {_LONGEST_MS} ms, each with a comma")
    return pattern_ms


def _are_within(numbers: object, least: int, most: int) -> bool:
    if not isinstance(numbers, tuple):
        return False
    for number in numbers:  # noqa: SIM110  # a generator is several times slower on a board, and this runs at start-up
        if not (isinstance(number, int) and least <= number <= most):
            return False
    return True
