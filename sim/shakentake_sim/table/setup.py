"""All that is chosen before a game: which one, who sits where, and the house rules."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from shakentake import settings as egg_settings
from shakentake_art.boards import FULL_COUNT
from shakentake_games.shake_n_take import rules as shake_n_take
from shakentake_games.shapes_up import rules as shapes_up
from shakentake_pack import DEFAULT_BOARD, microbit

SHAKE_N_TAKE, SHAPES_UP = "shake-n-take", "shapes-up"
TITLES = {SHAKE_N_TAKE: shake_n_take.NAME, SHAPES_UP: shapes_up.NAME}
PLAYERS = {SHAKE_N_TAKE: shake_n_take.PLAYERS, SHAPES_UP: shapes_up.PLAYERS}
LONGEST_NAME = 40

_BOT_NAMES = ("Ziggy", "Blip", "Momo", "Quark", "Nova", "Fizz", "Pip", "Orbit", "Luna", "Bolt")
# Persian and Indian names are spelt with these.
_JOINERS = "\u200c\u200d"


@dataclass(frozen=True)
class Setup:
    game: str
    players: int
    seed: int
    # People take the first seats, and bots the rest. A person who gave no name has "".
    people: tuple[str, ...] = ()
    bot_speed: str = "normal"
    board: str = DEFAULT_BOARD
    settings: Mapping[str, str] = field(default_factory=dict)
    # Shake 'n Take: the aliens on each board. The last number also serves for any further seats.
    aliens: tuple[int, ...] = (FULL_COUNT,)
    plain: bool = False
    # The share of radio packets that each linked unit misses.
    loss_percent: int = 0
    # Shapes Up.
    check_at_end: bool = False

    @property
    def egg_settings(self) -> dict[str, str]:
        return egg_settings.defaults() | dict(self.settings)

    @property
    def linked(self) -> bool:
        """Micro:bits talk to each other unless they are told not to."""
        return (self.game, self.board) == (SHAKE_N_TAKE, microbit.BOARD) and self.settings.get("link") != "off"

    @property
    def people_seats(self) -> range:
        return range(len(self.people))

    @property
    def bot_seats(self) -> range:
        return range(len(self.people), self.players)

    @property
    def alien_counts(self) -> list[int]:
        return [self.aliens[min(seat, len(self.aliens) - 1)] for seat in range(self.players)]

    @property
    def set_colours(self) -> list[str]:
        first = self.egg_settings["colour"]
        return [first, next(colour for colour in egg_settings.choices("colour") if colour != first)]

    @property
    def names(self) -> list[str]:
        """One for each seat, safe to draw or print."""
        people = [
            as_text(name) or ("You" if len(self.people) == 1 else f"Player {seat + 1}")
            for seat, name in enumerate(self.people)
        ]
        taken = {name.casefold() for name in people}
        bots = [_BOT_NAMES[seat] for seat in self.bot_seats]
        return people + [f"{name} Bot" if name.casefold() in taken else name for name in bots]


def most_players(game: str, people: int) -> int:
    """One mouse and one keyboard are one Hunter and one Shaker, so people can share only a game with one set."""
    if game == SHAKE_N_TAKE and people > 1:
        return max(players for players in PLAYERS[game] if shake_n_take.sets_for(players) == 1)
    return PLAYERS[game][-1]


def as_text(name: str) -> str:
    """On one line, with whatever is not a letter or a sign spelt out, as Python would."""
    letters = " ".join(unicodedata.normalize("NFC", name).split())[:LONGEST_NAME]
    return "".join(letter if letter.isprintable() or letter in _JOINERS else ascii(letter)[1:-1] for letter in letters)
