"""What the rules engines are handed, and what they report. MicroPython never imports this."""

from typing import Protocol

# One line of `table --json`.
Record = dict[str, object]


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
