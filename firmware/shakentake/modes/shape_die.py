"""Shake 'n Take's Shape Die: five shapes and a '?', on which the Hunter picks one."""

from shakentake import const
from shakentake.modes import Die

SHAPE_FACES = ("square", "circle", "star", "heart", "triangle", "any")
_SHAPES = const(5)
_PICK_LOCKS_MS = const(3000)  # after the last press; the choice then stands until the next roll (T16)


class Mode(Die):
    FACES = SHAPE_FACES

    def _set_up(self) -> None:
        self._picking_ms = 0  # for how much longer a press moves on to the next shape

    def roll(self) -> None:
        self._pick_for(0)
        super().roll()

    def press(self) -> bool:
        if self._face != "any" and not self._picking_ms:
            return False
        self._face = self.FACES[(self.FACES.index(self._face) + 1) % _SHAPES if self._picking_ms else 0]
        self._pick_for(_PICK_LOCKS_MS)
        self._emit("pick", self._face)
        return True

    def pick(self, face: str) -> None:
        if self._face == "any" and face in self.FACES[:_SHAPES]:
            self._face = face
            self._emit("pick", face)

    def update(self, elapsed_ms: int, shaking: bool, in_menu: bool) -> None:
        if self._picking_ms:
            self._pick_for(max(0, self._picking_ms - elapsed_ms))

    def _pick_for(self, left_ms: int) -> None:
        self._picking_ms = left_ms
        self.holds_lights = left_ms > 0
