"""Reads the event lines that an egg prints."""

from dataclasses import dataclass, field

_VALUE_NAMES = {
    "ready": ("version", "board", "mode"),
    "roll": ("face",),
    "pick": ("face",),
    "timer": ("state",),
    "menu": ("item", "value"),  # the item is "closed" as it closes
    "link": ("state",),
    "hunt": ("face",),
    "fault": ("code",),
}


@dataclass(frozen=True)
class Event:
    t_ms: int
    name: str
    values: dict[str, str] = field(default_factory=dict)

    def as_json(self) -> dict[str, int | str]:
        return {"t_ms": self.t_ms, "event": self.name, **self.values}

    def stamped(self) -> str:
        return f"{self.t_ms / 1000:6.2f} s  {self}"

    def __str__(self) -> str:
        return " ".join([self.name, *self.values.values()])


def parse_line(line: str, t_ms: int) -> Event | None:
    """None for a line that is no event. Values that this version has no name for are dropped."""
    words = line.split()
    if not words or words[0].startswith("#"):
        return None
    return Event(t_ms, words[0], dict(zip(_VALUE_NAMES.get(words[0], ()), words[1:], strict=False)))
