"""What the board tells the players. The names and the shape are filled in later."""

# For players who give none: the colours of their seats.
NAMES = ("Green", "Yellow", "Pink", "Blue", "Orange")
# By the Hunter's task.
TO_HUNTER = {
    "roll": "{hunter}, tap the die!",
    "rolling": "Rolling…",
    "pick": "Pick any shape!",
    "circle": "Ring the {shape}s!",
    "reroll": "No {shape}s left. Tap the die!",
}
NO_SHAPE = {"roll": "Tap the die first.", "rolling": "Wait for the die.", "pick": "Pick a shape first."}
# By the way of playing, and then by what the egg is doing: a title and a line under it.
_WAIT = ("Get ready", "{shaker}, wait for the die")
TO_SHAKER = {
    "grab": {"wait": _WAIT, "ready": ("Got the alien?", "{shaker}, press here!")},
    "table": {
        "wait": _WAIT,
        "ready": ("Tap the egg!", "Go, {shaker}!"),
        "rolling": ("Shaking…", "Go, {shaker}!"),
        "blank": ("Blank", "Tap again, {shaker}!"),
        "alien": ("ALIEN!", "Your turn, {shaker}!"),
    },
}
TOO_SOON = "The Hunter must roll first."
# These are only spoken.
TURN = "{hunter} hunts, and {shaker} shakes. "
CAUGHT = "Caught! {} left. "
WINS = "{} wins!"
