"""Shake 'n Take in the window: what the mouse and keys do, and what people are told.

One person has the mouse and every key. When several share them, Space is the Shaker's and all else is the Hunter's.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

import pygame

from shakentake_art.figures import Point
from shakentake_games.interfaces import Record
from shakentake_games.shake_n_take.pen import Pen
from shakentake_games.shake_n_take.rules import ANY, MISSES, Set, ShakeNTake
from shakentake_games.shake_n_take.tasks import Task, tasks
from shakentake_sim.table.seating import Table
from shakentake_sim.table.window import alien_board
from shakentake_sim.table.window import shake_n_take_words as words
from shakentake_sim.table.window.cards import Controls
from shakentake_sim.table.window.scene import PASS_MS, Prompt, Scene
from shakentake_sim.table.window.widgets import BAD

SPOILT_MS = 1200
# An eager click that comes this soon after the Shape Die lands does not throw the shape away.
JUST_LANDED_MS = 500
ROLLS = Task.ROLL, Task.REROLL


class ShakeNTakeControls(Scene[ShakeNTake]):
    def __init__(self, screen: pygame.Surface, table: Table[ShakeNTake]) -> None:
        super().__init__(screen, table)
        # The egg's blanks in this turn, by set.
        self.blanks: Counter[object] = Counter()
        self.pen = Pen(self.game, Random(0))
        self.spoilt_seat = 0
        self._spoilt_mark: Sequence[Point] = ()
        self._spoilt_ends_ms = self._swap_ends_ms = self._reroll_from_ms = 0

    @property
    def tasks(self) -> list[tuple[Task, Set]]:
        """Every person's, the most pressing first."""
        found = [] if self.game.winners else [task for seat in self.people for task in tasks(self.game, seat)]
        return sorted(found, key=lambda pair: pair[0])

    @property
    def persons_move(self) -> bool:
        return bool(self.tasks)

    @property
    def controls(self) -> Controls:
        return words.SHARED_CONTROLS if self.shared else words.CONTROLS

    @property
    def markers(self) -> list[Set]:
        """The sets whose marker a person holds."""
        return [kit for kit in self.game.sets if kit.turn.hunter in self.people]

    @property
    def followed(self) -> Set:
        """The first seat's set, or else the one that is nearest to reaching it."""
        return min(self.game.sets, key=lambda kit: -kit.turn.hunter % self.game.players)

    @property
    def spoilt_mark(self) -> Sequence[Point]:
        """A person's last mark, for a moment after it failed."""
        return self._spoilt_mark if self.now_ms < self._spoilt_ends_ms else ()

    def prompt(self) -> Prompt:
        if not self.tasks:
            coming = f"The egg is on its way to {self.name(0) if self.shared else 'you'}. " if self.people else ""
            return Prompt(self._filled(words.WATCHING, self.followed), coming + "Hold F to hurry the bots.")
        (task, kit), *others = self.tasks
        headline, hint = (words.SHARED_PROMPTS if self.shared else words.PROMPTS)[task]
        if others and not self.shared:
            return Prompt(self._filled(headline, kit), self._filled(words.ALSO[others[0][0]], others[0][1]))
        if others and task is not Task.TAKE:
            hint = words.BOTH_HINTS.get(task, hint)
        return Prompt(self._filled(headline, kit), self._filled(hint, kit))

    def how_it_was_won(self) -> str:
        return "Every alien on the board is captured."

    def targets(self) -> list[Point]:
        for task, kit in self.tasks:
            if task in ROLLS:
                return [self.handles[kit.shape_die].home]
            if task is Task.PICK:
                return []  # its choices are buttons
            if task is Task.CIRCLE:
                board = self.game.boards[kit.turn.hunter]
                return [alien_board.to_px(board.aliens[at].centre) for at in board.left() if at not in self.pen.waiting]
        return [self.handles[kit.egg].home for task, kit in self.tasks if task is not Task.WAIT and not self.shared]

    def on_key(self, key: int) -> None:
        mine = self.tasks
        for task, kit in mine:
            if key == pygame.K_r and task in (*ROLLS, Task.CIRCLE) and not self._swapping:
                self.handles[kit.shape_die].shake()
            elif key != pygame.K_SPACE:
                continue
            elif task is Task.TAKE:
                self.game.take(kit)
            elif task in ROLLS and not self.shared:
                self.handles[kit.shape_die].shake()
            elif task is Task.SHAKE:
                self.handles[kit.egg].shake()
            elif task is Task.WAIT and (self.shared or len(mine) == 1):
                self.remark(f"Wait for {self.name(kit.turn.hunter)} to roll!", BAD)

    def on_press(self) -> None:
        if self._swapping:
            return
        on_board = alien_board.RECT.collidepoint(self.pointer)
        for task, kit in self.tasks:
            shaking = task in (Task.TAKE, Task.SHAKE, Task.WAIT)
            if shaking and self.shared and self.markers:
                continue  # the Hunter has the mouse, and must not meddle with the egg
            handle = self.handles[kit.egg if shaking else kit.shape_die]
            on_egg = handle.rect.collidepoint(self.pointer)
            if task is Task.TAKE and (on_egg or (on_board and not self.markers)):
                self.game.take(kit)
                return
            # A Shape Die in mid-pick is left alone: breaking off would lock it on a shape that nobody chose.
            if on_egg and (shaking or not (handle.die.result_due or self.now_ms < self._reroll_from_ms)):
                handle.drag.press(self.pointer)
        if on_board and self.markers:
            self._spoilt_ends_ms = 0
            self.pen.press(alien_board.to_mm(self.pointer))
        elif on_board and self.people:
            self.remark("You need the marker to catch aliens.", BAD)

    def on_move(self) -> None:
        # A ring round an alien at the edge may stray a little off the board.
        inside = pygame.Rect(self.pointer, (1, 1)).clamp(alien_board.RECT.inflate(24, 24))
        if self.markers:
            self.pen.move(self.markers, alien_board.to_mm(inside.topleft))

    def on_release(self) -> None:
        if self.markers and not self.pen.release(self.markers):
            self.remark("Click on an alien, or draw a ring round it.", BAD)

    def on_step(self) -> None:
        if self.pen.waiting and all(kit.turn.shape in (None, ANY) for kit in self.markers):
            self.pen.drop()
            self.remark(MISSES["no-shape"], BAD)
        elif self.markers:
            self.pen.step(self.markers)

    def on_pause(self) -> None:
        self.pen.drop()

    def on_event(self, event: Record) -> None:
        name, by_person = event["event"], event.get("player") in self.people
        if name == "roll" and event["face"] == "blank":
            self.blanks[event["set"]] += 1
        elif name == "roll" and by_person and event["die"] == "shape-die":
            self._reroll_from_ms = self.now_ms + JUST_LANDED_MS
        elif name == "take":
            self._taken(next(kit for kit in self.game.sets if kit.number == event["set"]), event)
        elif name == "miss" and by_person:
            self.remark(MISSES[str(event["reason"])], BAD)
            self.spoilt_seat = next(seat for seat in self.people if seat == event["player"])
            self._spoilt_mark, self._spoilt_ends_ms = self.pen.mark, self.now_ms + SPOILT_MS
        elif name == "void" and by_person:
            self.remark("Too early! The Hunter rolls first.", BAD)

    @property
    def _swapping(self) -> bool:
        return self.now_ms < self._swap_ends_ms

    def _taken(self, kit: Set, event: Record) -> None:
        self.blanks[kit.number] = 0
        for die in (kit.shape_die, kit.egg):
            self.handles[die].drag.drop()
        if event["hunter"] not in self.people:
            return
        if self.pen.kit in (kit, None):
            self.pen.drop()
        whose = "your" if self.is_you(event["hunter"]) else "the"
        swap = self.shared and event["player"] in self.people
        self.remark(f"{self.name(event['player'])} took {whose} marker!{' Pass the mouse.' if swap else ''}", BAD)
        if swap:
            self._swap_ends_ms = self.now_ms + PASS_MS

    def _filled(self, pattern: str, kit: Set) -> str:
        turn, colour = kit.turn, self.table.setup.set_colours[kit.number]
        hunter, shaker = self.name(turn.hunter), self.name(turn.shaker)
        return pattern.format(shape=turn.shape, hunter=hunter, shaker=shaker, colour=colour)
