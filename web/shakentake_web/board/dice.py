"""The screen's dice, as the rules engine watches them. Each is a `Die` of shakentake_games.interfaces."""

from shakentake.cues import book
from shakentake.dice import load_die
from shakentake.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shakentake.cues import Colour
    from shakentake.cues.sounds import Buzz, Score
    from shakentake_web.outbox import Outbox

_LED_SIZE = 5  # the core needs one, though the page has its own pictures


class CoreDie:
    """The egg's own core, which a tap tosses."""

    def __init__(self, mode: str, chosen: "dict[str, str]", random_byte: "Callable[[], int]", outbox: "Outbox") -> None:
        self._mode, self._outbox = mode, outbox
        self._heard: list[tuple[str, str]] = []
        self._now_ms = 0
        self._core = Game("web", dict(chosen, mode=mode), self, random_byte, lambda now: load_die(now, _LED_SIZE), ())

    @property
    def result_due(self) -> bool:
        return self._core.shaking

    def shake(self) -> None:
        self._core.toss()

    def pick(self, face: str) -> None:
        """The core is not asked: after a reload or an undo, it never rolled the '?' that the rules remember."""
        self.event("pick", face)
        self.play(book.score(face.upper()))

    def pass_on(self) -> None:
        self._core.lose_motion()

    def advance(self, now_ms: int) -> "list[tuple[str, str]]":
        self._core.step(now_ms - self._now_ms)
        self._now_ms = now_ms
        heard, self._heard = self._heard, []
        return heard

    # The core's outputs.

    def event(self, name: str, value: str) -> None:
        self._heard.append((name, value))

    def play(self, score: "Score") -> None:
        self._outbox.play(score, self._mode)

    def buzz(self, pattern_ms: "Buzz") -> None:
        self._outbox.buzz(pattern_ms)

    def show(self, frame: bytes, colour: "Colour", light_percent: int) -> None:
        pass

    def save(self, changes: "dict[str, str]") -> None:
        pass


class TrustedEgg:
    """The big button, which stands for the alien on an egg that the page cannot see."""

    result_due = False

    def __init__(self) -> None:
        self._heard: list[tuple[str, str]] = []

    def shake(self) -> None:
        self._heard = [("shake", ""), ("roll", "alien")]

    def pick(self, face: str) -> None:
        pass

    def pass_on(self) -> None:
        pass

    def advance(self, now_ms: int) -> "list[tuple[str, str]]":
        heard, self._heard = self._heard, []
        return heard
