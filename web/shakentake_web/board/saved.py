"""A game as plain data, which the page stores. A change to its meaning, or to the boards, needs a new FORMAT."""

import json

from shakentake.modes.shape_die import SHAPE_FACES
from shakentake_web.board.layouts import BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any, TypedDict

    class Player(TypedDict):
        name: str
        aliens: int
        plain: bool
        captured: list[int]

    class Saved(TypedDict):
        format: int
        way: str
        players: list[Player]
        deal: int  # the board at the first seat
        hunter: int
        shape: str | None
        may_shake: bool
        alien_up: bool
        can_undo: bool
        shape_before: str | None  # the last Hunter's, for an undo


FORMAT = 1
# The Shaker has an egg and grabs the screen, or taps the egg on a screen that lies on the table.
GRAB, TABLE = "grab", "table"
LONGEST_NAME = 16
_FACES = (None,) + SHAPE_FACES


class OtherFormatError(ValueError):
    """Another version of the page stored it."""


def new(way: str, players: "list[Player]", deal: int, hunter: int) -> "Saved":
    return {
        "format": FORMAT,
        "way": way,
        "players": [
            {"name": player["name"], "aliens": player["aliens"], "plain": player["plain"], "captured": []}
            for player in players
        ],
        "deal": deal % BOARDS,
        "hunter": hunter,
        "shape": None,
        "may_shake": False,
        "alien_up": False,
        "can_undo": False,
        "shape_before": None,
    }


def read(text: str, counts: "Container[int]") -> "Saved":
    """Raises ValueError unless the game can be played on. `counts` are the sizes of board that there are."""
    try:
        game: Saved = json.loads(text)
        if type(game["format"]) is int and game["format"] != FORMAT:
            raise OtherFormatError
        if _is_whole(game) and all(_is_a_player(player, counts) for player in game["players"]):
            return game
    except (KeyError, TypeError):
        pass
    raise ValueError("the stored game is damaged")


def _is_whole(game: "Saved") -> bool:
    return (
        _is_one_of(game["format"], [FORMAT])
        and game["way"] in (GRAB, TABLE)
        and 2 <= len(game["players"]) <= BOARDS
        and _is_one_of(game["deal"], range(BOARDS))
        and _is_one_of(game["hunter"], range(len(game["players"])))
        and game["shape"] in _FACES
        and game["shape_before"] in _FACES
        and all(isinstance(flag, bool) for flag in (game["may_shake"], game["alien_up"], game["can_undo"]))
    )


def _is_a_player(player: "Player", counts: "Container[int]") -> bool:
    name, captured = player["name"], player["captured"]
    return (
        isinstance(name, str)
        and len(name) <= LONGEST_NAME
        and isinstance(player["plain"], bool)
        and _is_one_of(player["aliens"], counts)
        and isinstance(captured, list)
        and all(_is_one_of(index, range(player["aliens"])) for index in captured)
    )


def _is_one_of(number: "Any", allowed: "Container[int]") -> bool:
    return type(number) is int and number in allowed
