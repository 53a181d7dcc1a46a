"""What a phone needs round the game. It runs in the browser, on MicroPython, beside the core."""

from shakentake_web.phone.device import Phone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def start(random_byte: "Callable[[], int]") -> "Callable[[str], str]":
    """What page/worker.js calls."""
    return Phone(random_byte).receive
