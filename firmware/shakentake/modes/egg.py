"""Shake 'n Take's egg: one alien and five blanks, and the handoff."""

from shakentake import const
from shakentake.modes import Die

# A Shaker in rhythm may not notice the alien, so it is safe until they pause (T32).
_PAUSE_MS = const(1000)
# It is not safe for ever, because the next Shaker may have started early and be shaking still.
# This is three seconds, and the same 20 ms that the game adds to its pace.
_SAFE_MS = const(3020)


class Mode(Die):
    FACES = ("alien", "blank", "blank", "blank", "blank", "blank")

    def _set_up(self) -> None:
        self._blanks = self._paused_ms = 0
        self._safe_ms = 0  # for how much longer the alien cannot be shaken away
        self._show_house_rules()

    def counts(self, shaken_ms: int) -> bool:
        if self._safe_ms and self._paused_ms - shaken_ms < _PAUSE_MS:
            self._paused_ms = 0
            return False
        return True

    def tumble(self) -> None:
        self._pass_on()
        super().tumble()

    def roll(self) -> None:
        super().roll()
        if self._face == "alien":
            self._blanks = self._paused_ms = 0
            self._safe_ms = _SAFE_MS
            self.holds_lights = True
            self._emit("handoff")
        else:
            self._blanks += 1
            self._show_house_rules()

    def miss(self) -> None:
        super().miss()
        if self._face == "alien":
            self._emit("jostle")

    def update(self, elapsed_ms: int, shaking: bool, in_menu: bool) -> None:
        if self._safe_ms > elapsed_ms:
            self._paused_ms += elapsed_ms
            self._safe_ms -= elapsed_ms
        elif self._safe_ms:
            self._pass_on()

    def _draw(self) -> str:
        capped = self._blanks >= int(self._settings["blank_cap"]) > 0
        return "alien" if capped or not self._side(int(self._settings["alien_odds"])) else "blank"

    def _show_house_rules(self) -> None:
        if self._settings["alien_odds"] != "6" or self._settings["blank_cap"] != "0":
            self._emit("house")

    def _pass_on(self) -> None:
        if self._safe_ms:
            self._safe_ms = 0
            self.holds_lights = False
            self._emit("pass")
