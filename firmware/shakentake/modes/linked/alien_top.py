"""The Alien Top lies by the Hunter. It shows the shape to hunt, and tells them when to let go of the marker."""

from shakentake import const
from shakentake.modes import Die, shape_die
from shakentake.modes.linked import TOP, Link

_ALIEN_MS = const(3000)  # as long as on the egg
_NEXT_ALIEN_MS = const(1200)  # no hand rolls two aliens sooner, and starting the picture again could make it flash


class Mode(Die):
    """It is never rolled, so a device gives it no samples."""

    link: Link

    def _set_up(self) -> None:
        self.link = Link(TOP, self._emit, self._settings, self._random_byte)

    def counts(self, shaken_ms: int) -> bool:
        return False

    def press(self) -> bool:
        return True

    def update(self, elapsed_ms: int, shaking: bool, in_menu: bool) -> None:
        link = self.link
        egg = link.egg
        die = link.die
        link.update(elapsed_ms, False, in_menu)
        if in_menu:
            return
        if egg.new_turn and link.steady_ms <= _ALIEN_MS - _NEXT_ALIEN_MS:
            egg.new_turn = False
            if egg.state and link.egg_name:
                link.steady_ms = _ALIEN_MS
                self._face = "alien"
                self._emit("handoff")
        face = ""
        # The die may not have heard of the alien yet, and its old face must not come back.
        if link.die_name and die.state and (not link.egg_name or (die.ours and die.turn == egg.turn)):
            face = shape_die.SHAPE_FACES[die.state - 1]
        if face != self._face and link.may_show():
            self._face = face
            self._emit("hunt" if face else "unrolled", face)
