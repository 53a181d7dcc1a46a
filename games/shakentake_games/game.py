"""What the two rules engines share: seats, a clock, a record of events, and the dice that they are handed."""

from typing import Protocol

# One line of `table --json`.
Record = dict[str, object]


class RuleError(Exception):
    """A move or a setup that the rules refuse. The text is written for a player."""


class Die(Protocol):
    """A player shakes it; the rules only watch it."""

    @property
    def result_due(self) -> bool:
        """A shake or a pick has begun, and has not yet come to anything."""

    def shake(self) -> None:
        """Shakes it once, for as long as a person would."""

    def pick(self, face: str) -> None:
        """Turns a Shape Die that shows '?' to `face`."""

    def pass_on(self) -> None:
        """Stops whatever was being done to it, and carries it to the next player."""

    def advance(self, now_ms: int) -> list[tuple[str, str]]:
        """What it has done since last asked, as an egg's events: ("shake", ""), ("roll", "alien") and so on."""


class Game:
    def __init__(self, name: str, players: int, allowed: range) -> None:
        check_players(name, players, allowed)
        self.name, self.players = name, players
        self.now_ms = 0
        self.winners: list[int] = []
        self.events: list[Record] = []

    def scores(self) -> list[int]:
        """How near each seat is to winning."""
        raise NotImplementedError

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def report(self, event: str, **values: object) -> None:
        self.events.append({"t_ms": self.now_ms, "event": event, **values})

    def _win(self, winners: list[int], **values: object) -> None:
        self.winners = winners
        self.report("win", players=winners, **values, scores=self.scores())

    def _require(self, condition: object, refusal: str) -> None:
        if self.winners:
            raise RuleError("The game is over.")
        if not condition:
            raise RuleError(refusal)


def check_players(name: str, players: int, allowed: range) -> None:
    if players not in allowed:
        raise RuleError(f"{name} is for {allowed[0]} to {allowed[-1]} players, not {players}.")
