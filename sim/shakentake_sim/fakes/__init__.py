"""A fake board: its chips, and the MicroPython modules through which the firmware reaches them.

This package runs on MicroPython as well as CPython, so that tests can put the same chips under both.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Part = TypeVar("Part")


class MisuseError(BaseException):
    """The firmware did what a real board would punish. No `except Exception` in it can hide this."""


class Halted(BaseException):
    """The processor stopped dead: `args[0]` is "software", "watchdog" or "power"."""


def class_in(driver: str, base: "type[Part]", kind: str) -> "type[Part]":
    """A driver's fake is the subclass of `base` in the file of the same name, here."""
    name = "shakentake_sim.fakes." + driver.replace("-", "_")
    try:
        members = __import__(name, None, None, ("__name__",)).__dict__
    except ImportError as error:
        if name not in str(error):
            raise
        members = {}
    for member in members.values():
        if isinstance(member, type) and issubclass(member, base) and member.__module__ == name:
            return member
    raise LookupError(f"the {kind} {driver!r} has no fake to simulate: see Add a {kind} in docs/code/parts.md")
