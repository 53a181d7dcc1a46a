"""What to tell a newcomer about the egg's latest event. It knows of the game only what the egg prints."""

from collections.abc import Iterable
from typing import NamedTuple

from shakentake import settings
from shakentake_sim.events import Event


class Caption(NamedTuple):
    title: str
    advice: str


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

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.name == "ready":
                self.mode, self._board = event.values["mode"], event.values["board"]
            elif event.name in ("shake", "settle", "cancel"):
                self.shaking = event.name == "shake"
            lasting = self._lasting_after(event)
            self._lasting = lasting or self._lasting
            self.caption = lasting or self._passing_after(event)

    def _lasting_after(self, event: Event) -> Caption | None:
        if event.name == "ready":
            return _READY.get(self.mode, _ANY_DIE_READY)
        if event.name == "handoff" and self.mode == "alien-top":
            return Caption("ALIEN!", "Let go of the marker!")
        if face := event.values.get("face"):
            plain = Caption(_in_words(face).capitalize(), _ADVICE.get(self.mode, "Shake to roll again."))
            return _FACES.get(self.mode, {}).get(face, plain)
        if str(event) == "link wait" and self._lasting == _FACES["egg"]["alien"]:
            return self._lasting._replace(advice="Take the marker! The egg now waits for your roll.")
        return _LASTING.get(str(event))

    def _passing_after(self, event: Event) -> Caption:
        if event.name == "void":
            return self._lasting._replace(advice="Too soon. That shake does not count yet.")
        if str(event) in ("settle", "menu closed"):
            return self._lasting
        if event.name == "menu":
            item, value = event.values["item"], event.values["value"]
            _, _, meaning = settings.EVERY[item]
            return Caption(f"{_in_words(item).capitalize()}: {_in_words(value)}", f"{meaning}.")
        if (event.name, self._board) == ("sleep", "microbit"):
            return Caption("Asleep", "Press A or B to wake it.")
        if event.name == "fault":
            return Caption("Fault", f"The egg reports: {event}.")
        return _PASSING.get(str(event), self.caption)


def _in_words(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


def stamped(event: Event) -> str:
    return f"{event.t_ms / 1000:6.2f} s  {event}"
