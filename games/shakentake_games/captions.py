"""What to tell a player about a die's latest event line. The phone shares it, so it runs on MicroPython too."""

from collections import namedtuple

from shakentake import settings

Caption = namedtuple("Caption", ("title", "advice"))

_READY = {
    "egg": Caption("Shake me!", "Roll the alien to take the marker."),
    "shape-die": Caption("Shake me!", "I am the Shape Die."),
    "shapes-up": Caption("Shake me!", "I am the Shapes Up die and timer."),
    "alien-top": Caption("Alien Top", "It follows a linked egg and Shape Die."),
}
_ANY_DIE_READY = Caption("Shake me!", "Then hold still to roll.")
# By mode: the faces that have words of their own, and the advice for the rest.
_FACES = {
    "egg": {
        "blank": Caption("Blank", "Shake again!"),
        "alien": Caption("ALIEN!", "Take the marker! Then pass the egg on."),
    },
    "shape-die": {"any": Caption("Any shape", "Press the button to pick one.")},
    "shapes-up": {"hand": Caption("The hand", "Take a piece from another board.")},
    "alien-top": {"any": Caption("Any shape", "Pick one on the Shape Die.")},
}
_HUNT = "Catch the aliens of this shape."
_ADVICE = {"shape-die": _HUNT, "alien-top": _HUNT, "shapes-up": "Take that piece from the tray."}
# These stay, as a face does, and come back after the menu or a shake that did not count.
_LASTING = {
    "link wait": Caption("Wait", "The Hunter must roll the Shape Die first."),
    "link go": Caption("Go!", "The Hunter has rolled. Shake!"),
    "link wipe": Caption("New Hunter", "Roll the Shape Die to start your turn."),
}
_PASSING = {
    "shake": Caption("Tumbling...", "Hold still to roll."),
    "counts": Caption("Tumbling...", "Now it counts. Hold still to roll."),
    "cancel": Caption("No roll", "It never came to rest. Shake again."),
    "near-miss": Caption("Harder!", "That was nearly a shake."),
    "timer start": Caption("Sand is running", "Place your piece, then press to stop it."),
    "timer stop": Caption("Stopped in time", "Next player: shake!"),
    "timer end": Caption("Time is up!", "Next player: shake!"),
    "link on": Caption("Linked", "The egg can hear its Shape Die."),
    "link clash": Caption("Clash", "Two sets share a table number and colour. Change one."),
    "link off": Caption("Not linked", "The egg plays on alone."),
    "sleep": Caption("Asleep", "Shake to wake it."),
    "wake": Caption("Awake", "Shake to roll."),
}


class Narrator:
    def __init__(self) -> None:
        self.mode, self._board = "egg", ""
        # From `shake` until the egg comes to rest.
        self.shaking = False
        self.caption = self._lasting = _READY[self.mode]

    def hear(self, line: str) -> None:
        name, *values = line.split()
        if name == "ready":
            self._board, self.mode = values[1:3]
        elif name in ("shake", "settle", "cancel"):
            self.shaking = name == "shake"
        lasting = self._lasting_after(line, name, values)
        self._lasting = lasting or self._lasting
        self.caption = lasting or self._passing_after(line, name, values)

    def _lasting_after(self, line: str, name: str, values: list[str]) -> "Caption | None":
        if name == "ready":
            return _READY.get(self.mode, _ANY_DIE_READY)
        if name == "handoff" and self.mode == "alien-top":
            return Caption("ALIEN!", "Let go of the marker!")
        if name in ("roll", "pick", "hunt"):
            plain = Caption(_title(values[0]), _ADVICE.get(self.mode, "Shake to roll again."))
            return _FACES.get(self.mode, {}).get(values[0], plain)
        if line == "link wait" and self._lasting == _FACES["egg"]["alien"]:
            return Caption(self._lasting.title, "Take the marker! The egg now waits for your roll.")
        return _LASTING.get(line)

    def _passing_after(self, line: str, name: str, values: list[str]) -> Caption:
        if name == "void":
            return Caption(self._lasting.title, "Too soon. That shake does not count yet.")
        if line in ("settle", "menu closed"):
            return self._lasting
        if name == "menu":
            item, value = values
            return Caption(_title(item + ": " + value), settings.EVERY[item][2] + ".")
        if name == "sleep" and self._board == "microbit":
            return Caption("Asleep", "Press A or B to wake it.")
        if name == "fault":
            return Caption("Fault", f"The egg reports: {line}.")
        return _PASSING.get(line, self.caption)


def _title(name: str) -> str:
    return name[0].upper() + name[1:].replace("-", " ").replace("_", " ")
