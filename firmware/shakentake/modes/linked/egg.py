"""An egg that waits until the Hunter has rolled the Shape Die (T24, T34). With no die in reach, it plays alone."""

from shakentake import const
from shakentake.modes import egg
from shakentake.modes.linked import EGG, Link

_GRACE_MS = const(200)  # the Shaker may see the die land before the egg hears of it
# A shake begun before "go" stays void for this long after it. A fair shake takes as long, so nothing is gained (T27).
_EARLY_SHAKE_VOID_MS = const(1000)


class Mode(egg.Mode):
    link: Link

    def _set_up(self) -> None:
        super()._set_up()
        self.link = Link(EGG, self._emit, self._settings, self._random_byte)
        self._turn = 0
        self._since_go_ms = _EARLY_SHAKE_VOID_MS
        self._waiting = self._under_way = self._linked = False
        self._to_show = ""  # the cue for "wait" or "go", until the lights are free for it

    def counts(self, shaken_ms: int) -> bool:
        in_time = self._since_go_ms >= min(shaken_ms - _GRACE_MS, _EARLY_SHAKE_VOID_MS)
        return super().counts(shaken_ms) and in_time and not self._waiting

    def tumble(self) -> None:
        self._under_way = True
        self._to_show = ""
        super().tumble()

    def roll(self) -> None:
        super().roll()
        if self._safe_ms:
            self._turn = (self._turn + 1) & 255
            self._under_way = False
            self.update(0, False, False)  # so that the very next packet tells of the alien

    def miss(self) -> None:
        if not self._waiting:
            super().miss()

    def update(self, elapsed_ms: int, shaking: bool, in_menu: bool) -> None:
        super().update(elapsed_ms, shaking, in_menu)
        link = self.link
        die = link.die
        link.update(elapsed_ms, shaking or self.holds_lights, in_menu)
        self._since_go_ms = min(self._since_go_ms + elapsed_ms, _EARLY_SHAKE_VOID_MS)
        # In a clash, the die that follows this egg may be one that nobody will ever roll.
        linked = link.die_name > 0 and die.follows == link.egg_name and (die.patience_ms > 0 or link.clash_ms <= 0)
        link.tell(link.die_name if linked else 0, self._turn, self._safe_ms > 0)
        free = not (in_menu or self._safe_ms)
        if linked != self._linked and free and not shaking and (linked or link.may_show()):
            self._linked = linked
            self._emit("link", "on" if linked else "off")
        # Once a turn is under way, neither a reroll nor a restart of the die stops the Shaker (T25).
        if linked and die.state and die.turn == self._turn:
            self._under_way = True
        # If the die goes while the alien or the menu shows, "go" is held back until that is over.
        waiting = (linked or (self._waiting and not free)) and not self._under_way
        if waiting != self._waiting:
            self._waiting = waiting
            self._since_go_ms = 0
            self._to_show = "waiting" if waiting else "going"
            self._emit("link", "wait" if waiting else "go")
        if self._to_show and free and link.may_show():
            self._face = ""
            self._emit(self._to_show)
            self._to_show = ""
