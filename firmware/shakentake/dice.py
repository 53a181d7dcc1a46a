"""Finds a die by its name. A build for a small board does this on the computer, and leaves the other dice out."""

from shakentake import load
from shakentake.cues import book, sheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shakentake.cues.player import Book
    from shakentake.modes import Die, Settings


def load_die(settings: "Settings", size: int, linked: bool = False) -> "tuple[type[Die], Book]":
    """The rules of `settings["mode"]`, and its cues and the menu's, for a square of LEDs of this size.

    A device with a radio asks for the `linked` rules of the egg, the Shape Die or the Alien Top.
    """
    mode = settings["mode"]
    kind: type[Die] = load(("modes.linked." if linked else "modes.") + mode).Mode
    return kind, book.bind(sheets.cues_of(mode, kind.FACES, linked), settings, size)
