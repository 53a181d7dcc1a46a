"""What both games' windows share: the clock, the mouse and keys, the banner, remarks, the pause and the win."""

import math
from abc import abstractmethod
from functools import partial
from typing import Generic, NamedTuple

import pygame

from shakentake_art.figures import GOLD, INK, Colour, Drawing, Point
from shakentake_games.game import RuleError
from shakentake_games.interfaces import Die, Record
from shakentake_sim.table.seating import STEP_MS, G, Table
from shakentake_sim.table.window import cards, widgets
from shakentake_sim.table.window.handle import Handle
from shakentake_sim.table.window.screen import ARROWS, ENTERS, SIZE, Outcome, Screen, is_click, nearest, stepped
from shakentake_sim.table.window.widgets import BAD, CARD, avatar
from shakentake_sim.window import paint, text

PAUSE = pygame.Rect(SIZE[0] - 64, 18, 48, 48)
# While F is held.
HURRY_TIMES = 4
# After a stall the game loses time, so that the players do not.
MOST_STEPS_A_FRAME = 5
REMARK_MS = 2000
# The winning board is left in view for this long.
ADMIRE_MS = 2000
# When the mouse passes from one person to another, it does nothing for this long, so a late click is harmless.
PASS_MS = 700
# A name is cut to this width, in letters 20 pixels high, so that the sentence round it still fits.
NAME_PX = 170


class Prompt(NamedTuple):
    headline: str
    hint: str


class Scene(Screen, Generic[G]):
    def __init__(self, screen: pygame.Surface, table: Table[G]) -> None:
        super().__init__(screen)
        self.table: Table[G] = table
        self.game: G = table.game
        self.people = table.setup.people_seats
        self.handles: dict[Die, Handle] = {die: Handle(die, channel) for channel, die in enumerate(table.dice)}
        self.now_ms = 0
        # The clock stands still for either.
        self.paused = self.leaving = False
        # The arrow keys have the pointer, until the mouse moves.
        self.by_keys = False
        self._names = [text.shortened(name, 20, NAME_PX) for name in table.setup.names]
        self._targets: list[Point] = []
        self._hurrying = False
        self._owed_ms = self._since_win_ms = 0
        self._remark, self._remark_colour, self._remark_ends_ms = "", GOLD, 0

    @property
    @abstractmethod
    def persons_move(self) -> bool: ...

    @property
    @abstractmethod
    def controls(self) -> cards.Controls: ...

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def how_it_was_won(self) -> str: ...

    @abstractmethod
    def targets(self) -> list[Point]:
        """What may be clicked now, apart from buttons. The arrow keys go from one to another, and Enter clicks."""

    @abstractmethod
    def on_press(self) -> None: ...

    @abstractmethod
    def on_release(self) -> None: ...

    @abstractmethod
    def on_key(self, key: int) -> None: ...

    @abstractmethod
    def on_event(self, event: Record) -> None: ...

    @abstractmethod
    def draw_game(self) -> None: ...

    def on_move(self) -> None:
        """For a scene that needs every point of the mouse's path, where `pointer` alone gives the latest."""

    def on_step(self) -> None:
        """The game's clock is about to move on."""

    def on_pause(self) -> None:
        """The mouse button may come up unseen before play goes on."""

    @property
    def stopped(self) -> bool:
        return self.paused or self.leaving

    @property
    def shared(self) -> bool:
        return len(self.people) > 1

    @property
    def remarking(self) -> bool:
        return self.now_ms < self._remark_ends_ms and not self.game.winners

    def name(self, seat: object) -> str:
        assert isinstance(seat, int)
        return self._names[seat]

    def is_you(self, seat: object) -> bool:
        """One person alone is spoken to. Several are named."""
        return seat in self.people and not self.shared

    def remark(self, words: str, colour: Colour = GOLD) -> None:
        self._remark, self._remark_colour, self._remark_ends_ms = words, colour, self.now_ms + REMARK_MS

    def bob_px(self, height_px: float) -> float:
        return height_px * math.sin(self.now_ms / 170)

    def update(self, elapsed_ms: int) -> None:
        super().update(elapsed_ms)
        steps, self._owed_ms = divmod(self._owed_ms + elapsed_ms, STEP_MS)
        for _ in range(0 if self.stopped else min(steps, MOST_STEPS_A_FRAME)):
            self.now_ms += STEP_MS
            self._since_win_ms += STEP_MS if self.game.winners else 0
            for _ in range(HURRY_TIMES if self._hurrying and not self.persons_move else 1):
                self._step()
        if any(handle.drag.too_gentle for handle in self.handles.values()):
            self.remark("Drag harder, to and fro. Or just click it!")

    def on_input(self, event: pygame.Event) -> None:
        try:
            if event.type == pygame.KEYDOWN:
                self._key(event.key)
            elif event.type == pygame.KEYUP and event.key == pygame.K_f:
                self._hurrying = False
            elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._mouse(event)
        except RuleError as refusal:
            self.remark(str(refusal), BAD)

    def draw(self) -> None:
        if self.stopped:
            # The game is hidden, or a pause would be free time to study the board.
            self._draw_pause()
        else:
            self.draw_game()
            if self.game.winners:
                self._draw_win()
            else:
                self.draw_blank_button("Pause", PAUSE, self._pause, text.DIM)
                paint.draw(self.screen, widgets.PAUSE_SIGN, PAUSE.center, 12)
        if self.by_keys and (stops := self._settle_pointer()) and self.pointer in stops:
            under = (button.rect for button in self.buttons.values() if button.rect.center == self.pointer)
            self.draw_focus(next(under, None))

    def draw_focus(self, button: pygame.Rect | None) -> None:
        widgets.focus(self.screen, button or pygame.Rect(0, 0, 44, 44).move_to(center=self.pointer))

    def draw_banner(self, rect: pygame.Rect, picture: Drawing, with_hint: bool = True) -> None:
        """Gold when a person has something to do."""
        mine, winners, room_px = self.persons_move, self.game.winners, rect.width - 92
        headline, hint = Prompt(self._verdict(), self.how_it_was_won()) if winners else self.prompt()
        paint.panel(self.screen, rect, GOLD if mine else CARD, 16)
        paint.draw(self.screen, avatar(winners[0]) if winners else picture, (rect.left + 40, rect.centery), 27)
        text.write(
            self.screen, headline, (rect.left + 80, rect.top + 6), 27, INK if mine else text.LIGHT, fit_px=room_px
        )
        if with_hint:
            text.write(
                self.screen, hint, (rect.left + 80, rect.top + 40), 16, INK if mine else text.DIM, fit_px=room_px
            )

    def draw_nudge(self, handle: Handle, words: str = "Shake me!") -> None:
        """Points a newcomer at an egg that is waiting for them."""
        if not handle.die.result_due:
            centre = handle.rect.centerx, handle.rect.bottom - 16 + self.bob_px(4)
            widgets.pill(self.screen, words, centre, 18, GOLD)

    def draw_remark(self, centre: Point) -> None:
        if self.remarking:
            widgets.pill(self.screen, self._remark, centre, 21, self._remark_colour)

    @property
    def _playing(self) -> bool:
        return not (self.stopped or self.game.winners)

    def _step(self) -> None:
        self.on_step()
        for handle in self.handles.values():
            if self.game.winners:
                handle.drag.drop()
            handle.follow(self.game.now_ms + STEP_MS)
        for event in self.table.step():
            self.on_event(event)

    def _key(self, key: int) -> None:
        if key == pygame.K_ESCAPE and self.game.winners:
            self.end(Outcome.LEAVE)
        elif key == pygame.K_ESCAPE and not self.leaving:
            self._pause(leaving=True)
        elif key in (pygame.K_ESCAPE, pygame.K_p) and self.stopped:
            self._resume()
        elif key == pygame.K_p and self._playing:
            self._pause()
        elif key == pygame.K_f:
            self._hurrying = True
        elif key in (*ARROWS, pygame.K_TAB, *ENTERS):
            self._point_by_key(key)
        elif self._playing:
            self.on_key(key)

    def _mouse(self, event: pygame.Event) -> None:
        self.pointer, self.by_keys = event.pos, False
        if is_click(event):
            self._press()
        elif is_click(event, pygame.MOUSEBUTTONUP):
            self._release()
        elif self._playing:
            for handle in self.handles.values():
                handle.move(self.pointer)
            self.on_move()

    def _press(self) -> None:
        if self.press_button():
            self.buttons = {}  # they may be gone by the next frame, and a second click can come before it
        elif self._playing:
            self.on_press()

    def _release(self) -> None:
        if self._playing:
            for handle in self.handles.values():
                handle.release()
            self.on_release()

    def _point_by_key(self, key: int) -> None:
        """The first key only shows where the pointer is, unless there is nothing to choose between."""
        shown, self.by_keys = self.by_keys, True
        if not shown:
            self._targets = []
        stops = self._settle_pointer()
        if key not in ENTERS:
            self.pointer = stepped(stops, self.pointer, key) if shown else self.pointer
        elif self.pointer in stops and (shown or len(self._targets) == 1):
            self._press()
            self._release()

    def _settle_pointer(self) -> list[Point]:
        """Moves the pointer on to a target whenever they change. Returns all that the keys can reach."""
        buttons: list[Point] = [button.rect.center for name, button in self.buttons.items() if name != "Pause"]
        targets = self.targets() if self._playing else []
        if targets != self._targets or self.pointer not in targets + buttons:
            self.pointer = nearest(targets or buttons[:1], self.pointer)
        self._targets = targets
        return targets + buttons

    def _pause(self, leaving: bool = False) -> None:
        self.paused, self.leaving, self.buttons = not leaving, leaving, {}
        for handle in self.handles.values():
            handle.drag.drop()
        self.on_pause()
        if leaving:
            # Enter is then the safe answer.
            self.pointer, self.by_keys = (0, 0), True

    def _resume(self) -> None:
        self.paused = self.leaving = False
        self.buttons = {}

    def _draw_pause(self) -> None:
        if self.leaving:
            left, right = cards.question(self.screen, "Leave this game?", "It will be lost.")
            leave = partial(self.end, Outcome.LEAVE)
        else:
            left, right = cards.pause(self.screen, self.controls)
            leave = partial(self._pause, leaving=True)
        self.draw_button("Keep playing", left, self._resume)
        self.draw_button("Leave", right, leave, text.DIM)

    def _draw_win(self) -> None:
        widgets.confetti(self.screen, self.now_ms)
        self.buttons = {}
        if self._since_win_ms >= ADMIRE_MS:
            cheer = "Shout your own victory cry!" if set(self.game.winners) & set(self.people) else ""
            left, right = cards.win(self.screen, self.game.winners, self._verdict(), cheer, self.bob_px(6))
            self.draw_button("Play again", left, partial(self.end, Outcome.PLAY))
            self.draw_button("Leave", right, partial(self.end, Outcome.LEAVE), text.DIM)

    def _verdict(self) -> str:
        names = [self.name(seat) for seat in self.game.winners]
        return f"{' and '.join(names)} {'win' if len(names) > 1 or names == ['You'] else 'wins'}!"
