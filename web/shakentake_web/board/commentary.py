"""What the board says and sounds as the game goes on. It watches the rules, and makes no move."""

from shakentake.cues import book
from shakentake_games.shake_n_take.rules import MISSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shakentake_games.shake_n_take.rules import ShakeNTake
    from shakentake_web.outbox import Outbox

# For players who give none: the colours of their seats.
NAMES = ("Green", "Yellow", "Pink", "Blue", "Orange")
REMARK_MS = 2500

# By the Hunter's task.
_TO_HUNTER = {
    "roll": "{hunter}, tap the die!",
    "rolling": "Rolling…",
    "pick": "Pick any shape!",
    "circle": "Ring the {shape}s!",
    "reroll": "No {shape}s left. Tap the die!",
}
_NO_SHAPE = {"roll": "Tap the die first.", "rolling": "Wait for the die.", "pick": "Pick a shape first."}
# By what the egg is doing. "unseen" is the players' own egg, for which the big button stands.
_TO_SHAKER = {
    "wait": "Wait for the die",
    "unseen": "Alien? Press here!",
    "ready": "Tap the egg!",
    "rolling": "Shaking…",
    "blank": "Blank. Tap again!",
    "alien": "ALIEN!",
}

_CAPTURE = ((1067, 45, 7), (1600, 45, 7), (2133, 110, 6), (2133, 40, 2))
# fmt: off
_WIN = (
    (800, 120, 8), (0, 30, 0), (800, 120, 8), (0, 30, 0), (800, 120, 8), (1067, 360, 8), (0, 60, 0),
    (1333, 150, 8), (1067, 150, 8), (1333, 150, 8), (1600, 600, 8), (1600, 120, 3),
)
# fmt: on


class Commentary:
    def __init__(self, game: "ShakeNTake", names: "list[str]", has_egg: bool, outbox: "Outbox") -> None:
        """`has_egg` is whether the egg is on the screen."""
        self._game, self._kit, self._has_egg, self._outbox = game, game.sets[0], has_egg, outbox
        self._names = [name or NAMES[seat] for seat, name in enumerate(names)]
        self._remark, self._remark_ends_ms, self._showed_blank = "", 0, False

    def view(self) -> "dict[str, object]":
        """Its part of the page's view."""
        task, egg = self._task(), self._egg()
        return {
            "names": self._names,
            "task": task,
            "to_hunter": self._filled(_TO_HUNTER[task]),
            "remark": self._remark if self._game.now_ms < self._remark_ends_ms else "",
            "egg": egg,
            "to_shaker": _TO_SHAKER[egg],
        }

    def hear(self, event: "dict[str, Any]") -> None:
        name, outbox = event["event"], self._outbox
        if name == "roll" and event["die"] == "egg":
            self._showed_blank = event["face"] == "blank"
            if self._has_egg:
                self._say(_TO_SHAKER[event["face"]])
            return
        self.forget_remark()
        if name in ("roll", "pick"):
            self._say(_TO_HUNTER[self._task()])
        elif name == "turn":
            self._showed_blank = False
            self._say("{hunter} hunts, and {shaker} shakes. " + _TO_HUNTER[self._task()])
        elif name == "take" and not self._has_egg:
            outbox.play(book.score("GO"))
        elif name == "capture":
            outbox.play(_CAPTURE)
            self._say(f"Caught! {event['left']} left. " + (_TO_HUNTER["reroll"] if self._task() == "reroll" else ""))
        elif name == "miss":
            outbox.send("miss", None)
            outbox.play(book.score("DROOP"))
            self._refuse(MISSES[event["reason"]])
        elif name == "win":
            outbox.play(_WIN)
            outbox.send("say", self._names[event["players"][0]] + " wins!")

    def refuse_to_draw(self) -> None:
        self._refuse(_NO_SHAPE[self._task()])

    def refuse_to_shake(self) -> None:
        self._refuse("The Hunter must roll first.")

    def forget_remark(self) -> None:
        self._remark = ""

    def _refuse(self, reason: str) -> None:
        self._remark, self._remark_ends_ms = reason, self._game.now_ms + REMARK_MS
        self._outbox.send("say", reason)

    def _say(self, pattern: str) -> None:
        self._outbox.send("say", self._filled(pattern))

    def _filled(self, pattern: str) -> str:
        turn = self._kit.turn
        return pattern.format(hunter=self._names[turn.hunter], shaker=self._names[turn.shaker], shape=turn.shape)

    def _task(self) -> str:
        return "rolling" if self._kit.shape_die.result_due else self._game.hunters_task(self._kit)

    def _egg(self) -> str:
        turn = self._kit.turn
        if turn.alien_up:
            return "alien"
        if not turn.may_shake:
            return "wait"
        if not self._has_egg:
            return "unseen"
        return "rolling" if self._kit.egg.result_due else "blank" if self._showed_blank else "ready"
