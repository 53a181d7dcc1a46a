"""A Shape Die that tells its set what it shows, and wipes its face at each handoff (T12)."""

from shakentake import const
from shakentake.modes import shape_die
from shakentake.modes.linked import DIE, Link

# A shake begun this soon after the alien is the old Hunter's (T31), and must not start the next turn.
_OLD_HUNTER_MS = const(1000)
_VOID_MOST_MS = const(3000)  # a shake that is still going by now is the new Hunter's


class Mode(shape_die.Mode):
    link: Link

    def _set_up(self) -> None:
        super()._set_up()
        self.link = Link(DIE, self._emit, self._settings, self._random_byte)
        self._since_handoff_ms = _VOID_MOST_MS
        self._old_face_shows = False

    def counts(self, shaken_ms: int) -> bool:
        return self._since_handoff_ms >= min(shaken_ms + _OLD_HUNTER_MS, _VOID_MOST_MS)

    def update(self, elapsed_ms: int, shaking: bool, in_menu: bool) -> None:
        super().update(elapsed_ms, shaking, in_menu)
        self._since_handoff_ms = min(self._since_handoff_ms + elapsed_ms, _VOID_MOST_MS)
        link = self.link
        link.update(elapsed_ms, shaking or self.holds_lights, in_menu)
        # A die that was out of reach has missed the alien, but finds that the turn has moved on.
        if link.egg.new_turn:
            link.egg.new_turn = False
            self._pick_for(0)
            self._face = ""
            self._old_face_shows = True
            self._since_handoff_ms = 0
            self._emit("link", "wipe")
        if self._old_face_shows and not in_menu:
            self._old_face_shows = False
            self._emit("unrolled")
        link.tell(link.egg_name, link.egg.turn, self.FACES.index(self._face) + 1 if self._face else 0)
