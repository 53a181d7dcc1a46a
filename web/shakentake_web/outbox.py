"""What a game in the worker has to tell its page. It runs on MicroPython."""

import json

from shakentake import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shakentake.cues.sounds import Buzz, Score


class Outbox:
    def __init__(self, chosen: "dict[str, str]") -> None:
        """It reads the volume and the vibration from `chosen` each time."""
        self._chosen = chosen
        self._messages: list[tuple[str, object]] = []
        self._told: dict[str, object] = {}

    def send(self, name: str, value: object) -> None:
        self._messages.append((name, value))

    def tell(self, name: str, state: object) -> None:
        """Sends a state only when it changes."""
        if state != self._told.get(name):
            self._told[name] = state
            self.send(name, state)

    def play(self, score: "Score", voice: str = "") -> None:
        """A sound takes the place of the last one in its voice."""
        volume = int(self._chosen["volume"]) / int(settings.choices("volume")[-1])
        if volume:
            self.send("sound", {"notes": score, "volume": volume, "voice": voice})

    def buzz(self, pattern_ms: "Buzz") -> None:
        if self._chosen["vibration"] == "on":
            self.send("buzz", pattern_ms)

    def empty(self) -> str:
        """A list of [name, value], as JSON."""
        messages, self._messages = self._messages, []
        return json.dumps(messages)
