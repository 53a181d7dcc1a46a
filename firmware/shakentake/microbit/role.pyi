# The build writes this module, once for each role: see shakentake_pack/microbit/baking.py.

from shakentake.cues.player import Book
from shakentake.modes import Die

Mode: type[Die]
BOOK: Book
CALM_CUES: Book  # those that `calm=on` changes
CRASH_FRAME: bytes
DEFAULTS: dict[str, str]
CHOICES: dict[str, list[str]]  # the values that each setting may have
MENU_KEYS: list[str]
