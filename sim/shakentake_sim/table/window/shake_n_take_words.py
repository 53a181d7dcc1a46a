"""What the Shake 'n Take window tells people. The names, the shape and the set's colour are filled in later."""

from shakentake_games.shake_n_take.tasks import Task
from shakentake_sim.table.window.scene import Prompt

WATCHING = "{hunter} is hunting, {shaker} is shaking"

# For one person.
PROMPTS = {
    Task.TAKE: Prompt("ALIEN! Grab the marker!", "Press Space or click the egg, quickly."),
    Task.PICK: Prompt("Lucky! Choose any shape", "Click the shape that you want to hunt."),
    Task.ROLL: Prompt("Your turn! Roll the Shape Die", "Press Space, click it, or drag it to and fro."),
    Task.REROLL: Prompt("No {shape}s left. Roll again!", "Press Space or click the Shape Die."),
    Task.CIRCLE: Prompt(
        "Catch the {shape}s!", "Click each one, draw a ring round it, or use the arrow keys and Enter."
    ),
    Task.SHAKE: Prompt("Shake the egg to stop {hunter}!", "Press Space or click it, until you get the alien."),
    Task.WAIT: Prompt("You have the egg. Get ready...", "Shake as soon as {hunter} has rolled the Shape Die."),
}
# The hint, when that person also has a task in the other set.
ALSO = {
    Task.TAKE: "Space grabs the other marker too.",
    Task.PICK: "Then choose for your other marker.",
    Task.ROLL: "Your other Shape Die needs a roll too: press Space.",
    Task.REROLL: "Your other Shape Die needs a roll too: press Space.",
    Task.CIRCLE: "Your {colour} marker catches {shape}s.",
    Task.SHAKE: "You have the {colour} egg too: Space shakes it.",
    Task.WAIT: "You have the {colour} egg too. Wait for {hunter} to roll.",
}
CONTROLS = (
    ("Space", "Roll the Shape Die, shake the egg, or take the marker"),
    ("Click", "Ring an alien, or shake a die. You can also drag"),
    ("Arrows, Enter", "Choose an alien, and ring it"),
    ("R", "Roll the Shape Die again"),
)

# For several people.
SHARED_PROMPTS = {
    Task.TAKE: Prompt("ALIEN! {shaker}, grab the marker!", "Press Space, quickly."),
    Task.PICK: Prompt("Lucky! {hunter}, choose any shape", PROMPTS[Task.PICK].hint),
    Task.ROLL: Prompt("{hunter}, roll the Shape Die!", "Take the mouse and click it, or press Enter."),
    Task.REROLL: Prompt("No {shape}s left. {hunter}, roll again!", "Click the Shape Die, or press Enter."),
    Task.CIRCLE: Prompt("{hunter}, catch the {shape}s!", PROMPTS[Task.CIRCLE].hint),
    Task.SHAKE: Prompt("{shaker}, shake the egg to stop {hunter}!", "Press Space until you get the alien."),
    Task.WAIT: Prompt(
        "{shaker} has the egg. Get ready...", "Press Space as soon as {hunter} has rolled the Shape Die."
    ),
}
# The hint, when the Hunter and the Shaker are both people.
BOTH_HINTS = {
    Task.ROLL: "{hunter} takes the mouse, and clicks the die. {shaker} gets ready on Space.",
    Task.CIRCLE: "Click each one. {shaker}, press Space until you get the alien!",
}
SHARED_CONTROLS = (
    ("Space", "Shaker: shake the egg, and take the marker"),
    ("Click", "Hunter: roll the Shape Die, or ring an alien"),
    ("Arrows, Enter", "Hunter: the same, with no mouse"),
    ("R", "Hunter: roll the Shape Die again"),
)
