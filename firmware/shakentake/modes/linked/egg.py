"""An egg that waits until the Hunter has rolled the Shape Die (T24, T34). With no die in reach, it plays alone."""

from shakentake import const
from shakentake.modes import egg
from shakentake.modes.linked import EGG, Link

_GRACE_MS = const(200)  # the Shaker may see the die land before the egg hears of it
_EARLY_SHAKE_VOID_MS = const(1000)  # after "go". It then counts, having gained nothing by its early start (T27)


class Mode(egg.Mode):
    link: Link

    def _set_up(self) -> None:
        super()._set_up()
        self.link = Link(EGG, self._settings, self._random_byte)
        # A restarted egg must not seem to be in the turn that it left.
        self._turn = self._random_byte()
        self._since_go_ms = _EARLY_SHAKE_VOID_MS
        self._waiting = self._wait_shown = self._under_way = self._linked = False

    def counts(self, shaken_ms: int) -> bool:
        in_time = self._since_go_ms >= min(shaken_ms - _GRACE_MS, _EARLY_SHAKE_VOID_MS)
        return super().counts(shaken_ms) and in_time and not self._waiting

    def tumble(self) -> None:
        self._under_way = True
        super().tumble()

    def roll(self) -> None:
        super().roll()
        if self._safe_ms:
            self._turn = (self._turn + 1) & 255
            self._under_way = False
            self.update(0, False)

    def miss(self) -> None:
        if not self._waiting:
            super().miss()

    def update(self, elapsed_ms: int, shaking: bool) -> None:
        super().update(elapsed_ms, shaking)
        link = self.link
        link.update(elapsed_ms, self._turn, self._safe_ms > 0, shaking or self.holds_lights)
        self._since_go_ms = min(self._since_go_ms + elapsed_ms, _EARLY_SHAKE_VOID_MS)
        linked = link.die_ms > 0
        if linked != self._linked and not (shaking or self._safe_ms):
            self._linked = linked
            self._emit("link", "on" if linked else "off")
        # Once a turn is under way, neither a reroll nor a restart of the die stops the Shaker (T25).
        if link.die_face and link.die_turn == self._turn:
            self._under_way = True
        waiting = linked and not self._under_way
        if waiting != self._waiting:
            self._waiting = waiting
            self._wait_shown = False
            self._since_go_ms = 0
            if not waiting:
                self._pass_on()
                self._face = ""
            self._emit("link", "wait" if waiting else "go")
        # The alien comes first, so "wait" shows only when that has been seen.
        if waiting and not (self._safe_ms or self._wait_shown):
            self._wait_shown = True
            self._emit("waiting")
