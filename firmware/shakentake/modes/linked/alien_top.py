"""The Alien Top lies by the Hunter. It shows the shape to hunt, and tells them when to let go of the marker."""

from shakentake.modes import Die, shape_die
from shakentake.modes.linked import TOP, Link


class Mode(Die):
    """It is never rolled, so a device gives it no samples."""

    link: Link

    def _set_up(self) -> None:
        self.link = Link(TOP, self._settings, self._random_byte)

    def counts(self, shaken_ms: int) -> bool:
        return False

    def press(self) -> bool:
        return True

    def update(self, elapsed_ms: int, shaking: bool) -> None:
        link = self.link
        link.update(elapsed_ms, 0, 0, False)
        if link.handoff:
            link.handoff = False
            self._face = "alien"
            self._emit("handoff")
        face = ""
        # The die may not have heard of the alien yet, and its old face must not come back.
        if link.die_ms and link.die_face and (link.die_turn == link.egg_turn or not link.egg_ms):
            face = shape_die.SHAPE_FACES[link.die_face - 1]
        elif self._face == "alien" and link.alien and link.egg_ms:
            face = "alien"
        if face != self._face:
            self._face = face
            self._emit("hunt" if face else "unrolled", face)
