"""Notices a game between bots that will never end, as when a change to the firmware has broken a die."""

from collections.abc import Iterable

from shakentake_games.game import Game
from shakentake_games.interfaces import Record

MINUTES_WITH_NO_ROLL = 2
# Slow bots, with the house rules against them, can go many minutes between captures.
MINUTES_WITH_NO_GAIN = 60
_MINUTE_MS = 60_000


class StuckError(Exception):
    """The text says what has stopped happening."""


class Progress:
    """A gain is a seat beating its own best score. There can be only so many, so every game ends or is stuck."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._best = game.scores()
        self._rolled_ms = self._gained_ms = game.now_ms

    def check(self, events: Iterable[Record]) -> None:
        """Takes the events since the last call."""
        now_ms = self._game.now_ms
        for event in events:
            if event["event"] == "roll":
                self._rolled_ms = now_ms
            best = list(map(max, self._best, self._game.scores()))
            if best != self._best:
                self._best, self._gained_ms = best, now_ms
        # Turns that are spent rearranging pieces gain without a roll.
        if now_ms - max(self._rolled_ms, self._gained_ms) > MINUTES_WITH_NO_ROLL * _MINUTE_MS:
            raise StuckError(f"no die has rolled for {MINUTES_WITH_NO_ROLL} minutes of play")
        if now_ms - self._gained_ms > MINUTES_WITH_NO_GAIN * _MINUTE_MS:
            raise StuckError(f"the dice roll, but nobody has come nearer to winning for {MINUTES_WITH_NO_GAIN} minutes")
