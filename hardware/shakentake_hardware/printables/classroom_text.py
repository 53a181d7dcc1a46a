"""How a class sets up its micro:bits, for the printed card and the site. The pictures are the firmware's own."""

from typing import Any, NamedTuple

from shakentake.cues import pictures
from shakentake_art import gadgets
from shakentake_art.figures import Drawing, placed
from shakentake_pack.microbit.baking import role_book

CAUTION = "The Alien Top flashes. Leave it out if anyone is sensitive to flashing."
_ROLES = {
    "egg": "The egg. One is enough to play.",
    "shape-die": "The Shape Die.",
    "alien-top": "Shows what to hunt.",
    "shapes-up": "Die and timer, for Shapes Up.",
}


class Sign(NamedTuple):
    frame: bytes
    title: str
    text: str


class Step(NamedTuple):
    title: str
    picture: Drawing
    lines: tuple[str, ...]
    signs: tuple[Sign, ...] = ()


def _art(name: str, frame: int = 0) -> bytes:
    return pictures.frames(name, 5)[frame]


def _resting(role: str) -> bytes:
    cue = role_book(role)[1]["unrolled"]
    return _first_frame(cue["green"] if isinstance(cue, dict) else cue)


def _menu(item: str) -> bytes:
    return _first_frame(role_book("egg")[1]["menu"][item])


def _first_frame(cue: Any) -> bytes:
    (frames, *_), *_ = cue
    return bytes(frames[0])


def steps() -> tuple[Step, ...]:
    drag = Step(
        "Drag the file",
        gadgets.dragging(gadgets.microbit(_resting("egg"))),
        (
            "Plug in a micro:bit V2, and drag one file onto the MICROBIT drive.",
            "That replaces its program and all its files.",
            "When it has finished, it shows that file's picture.",
        ),
        tuple(Sign(_resting(role), f"{role}.hex", text) for role, text in _ROLES.items()),
    )
    fix = Step(
        "Fix the pack",
        gadgets.bound_microbit(_art("ALIEN")),
        (
            "A loose battery pack can fly off. Tape it shut, and tie on a wrist strap.",
            "Wrap it in a sponge cloth, and bind the micro:bit on top with two cable ties.",
            "Keep the lights and buttons clear. Tape down the lead and the ties' ends.",
            "Pack it tightly in a clear tub, with holes for buttons and strap. Tape the lid.",
            "Wear the strap. Never swing a micro:bit by its lead.",
        ),
    )
    pair = Step(
        "Pair a table",
        (
            *placed(gadgets.microbit(_menu("link 3")), (-0.4, -0.48), 0.56, -8),
            *placed(gadgets.microbit(_menu("link 3")), (0.4, 0.48), 0.56, 8),
        ),
        (
            "Give each table its own number, 1 to 9. Set it on the egg, die and Alien Top.",
            "A second set at that table needs another colour too: G, P, B or O.",
            "A paired egg shows two bars. An egg with a paper die needs no pairing.",
        ),
        (
            Sign(_menu("link off"), "Hold B", "until a dash or a number shows."),
            Sign(_menu("link 3"), "Then press A", "until it shows your number."),
            Sign(_menu("colour green"), "B again", "for colour, then for volume."),
            Sign(_resting("egg"), "Then wait", "four seconds, and it saves."),
        ),
    )
    return drag, fix, pair


def signs() -> tuple[Sign, ...]:
    return (
        Sign(_art("BLANK", -1), "No alien", "Shake again, and stop."),
        Sign(_art("ALIEN"), "Alien!", "Take the marker. On the Alien Top: let go of it."),
        Sign(_art("HARDER"), "Nearly", "Shake harder, or for longer."),
        Sign(_resting("shape-die"), "Roll me", "The Shape Die waits for a new Hunter."),
        Sign(_art("STAR"), "A shape", "Hunt the aliens of this shape."),
        Sign(_art("ANY"), "Any shape", "Press A to pick one."),
        Sign(_art("WAIT"), "Wait", "Egg: the Hunter must roll first. Die: too soon, roll again."),
        Sign(_art("GO"), "Go", "The Hunter has rolled, so shake the egg."),
        Sign(_art("UNLINKED"), "No die", "The egg has lost its Shape Die, and plays alone."),
        Sign(_art("CLASH"), "Clash", "Two sets share a number. Give one whole set another."),
        Sign(bytes(25), "Asleep", "Press A or B. A shake cannot wake it."),
        Sign(_art("DIGITS", 4), "A bright 5", "The program failed, and restarts by itself."),
        Sign(_art("SAND_GLASS", 3), "Shapes Up's timer", "Press A to start or stop it."),
        Sign(_art("TIME_UP"), "Time is up", "Keep the piece for a later turn."),
        Sign(_art("HAND"), "The hand", "Take a piece from another board's edge."),
    )
