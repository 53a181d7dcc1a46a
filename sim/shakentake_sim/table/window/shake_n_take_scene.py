"""Shake 'n Take in the window: the seats along the top, one board, and each set's Shape Die and egg."""

from functools import partial

import pygame

from shakentake_art import props, shapes
from shakentake_art.figures import GOLD, INK, WHITE, Colour, Drawing, Figure, ellipse, mixed, placed, polar
from shakentake_games.shake_n_take.rules import ANY, Set, ShakeNTake
from shakentake_games.shake_n_take.tasks import Task
from shakentake_sim.table.seating import Table
from shakentake_sim.table.window import alien_board, widgets
from shakentake_sim.table.window.alien_board import AlienBoard, draw_mark, marker
from shakentake_sim.table.window.scene import PAUSE
from shakentake_sim.table.window.shake_n_take_controls import ROLLS, ShakeNTakeControls
from shakentake_sim.table.window.widgets import BAD, GOOD, avatar
from shakentake_sim.window import paint, text
from shakentake_sim.window.egg_view import SHELLS, draw_egg
from shakentake_sim.window.speaker import Speaker

BOARD = alien_board.RECT
BANNER = pygame.Rect(BOARD.left, 100, BOARD.width, 64)
SEAT_HEIGHT_PX, WIDEST_SEAT_PX = 82, 196
TILE = pygame.Rect(808, BANNER.top, 224, 300)
GAP_PX = 8
OWN_PAPER: Colour = (255, 252, 240)
OTHER_PAPER: Colour = (206, 202, 232)
BURST = (Figure(tuple(polar(0.72 if tip % 2 else 1, 15 * tip) for tip in range(24)), GOLD, INK, 0.025),)
TOO_SOON = "Too soon. Shake again!"
HOW_TO_PLAY = (
    "Roll the Shape Die, then ring the aliens of that shape.",
    "Meanwhile the next player shakes the egg.",
    "Alien! They grab the marker, and the egg moves on.",
    "Catch all of your aliens first to win.",
)


def little_egg(colour: Colour) -> Drawing:
    shell = tuple((x * (0.76 + 0.12 * y), y) for x, y in ellipse((0, 0), 1))
    spots = ((-0.25, -0.35), 0.16), ((0.3, 0.1), 0.2), ((-0.22, 0.5), 0.17)
    return Figure(shell, colour, INK, 0.1), *(Figure(ellipse(*spot), mixed(colour, WHITE, 0.6)) for spot in spots)


class ShakeNTakeScene(ShakeNTakeControls):
    def __init__(self, screen: pygame.Surface, table: Table[ShakeNTake]) -> None:
        super().__init__(screen, table)
        self._boards = [
            AlienBoard(board, OWN_PAPER if seat in self.people or not self.people else OTHER_PAPER)
            for seat, board in enumerate(self.game.boards)
        ]
        self._top_speakers = [Speaker(len(self.handles) + number) for number in range(len(table.tops))]
        for top, speaker in zip(table.tops, self._top_speakers, strict=True):
            top.egg.record_audio = speaker.has_device

    def on_step(self) -> None:
        super().on_step()
        for top, speaker in zip(self.table.tops, self._top_speakers, strict=True):
            speaker.play(top.egg.take_audio())

    def draw_game(self) -> None:
        for seat in range(self.game.players):
            self._draw_seat(seat)
        # A remark lies over the banner's second line.
        self.draw_banner(BANNER, self._banner_picture(), with_hint=not self.remarking)
        self._draw_board()
        if len(self.game.sets) == 1:
            self._draw_how_to_play(pygame.Rect(TILE.left, TILE.bottom + GAP_PX, 2 * TILE.width + GAP_PX, TILE.height))
        for kit in self.game.sets:
            tile = TILE.move(0, kit.number * (TILE.height + GAP_PX))
            self._draw_hunter(kit, tile)
            self._draw_shaker(kit, tile.move(TILE.width + GAP_PX, 0))
        self.draw_remark((BANNER.centerx, BANNER.bottom - 6))

    def draw_focus(self, button: pygame.Rect | None) -> None:
        if self.stopped or self.game.winners or button:
            super().draw_focus(button)
        elif BOARD.collidepoint(self.pointer):
            side_px = 2 * self.game.boards[self.followed.turn.hunter].aliens[0].radius_mm * alien_board.PX_PER_MM
            super().draw_focus(pygame.Rect(0, 0, side_px, side_px).move_to(center=self.pointer))

    def _colour(self, kit: Set) -> Colour:
        return SHELLS[self.table.setup.set_colours[kit.number]]

    def _banner_picture(self) -> Drawing:
        if not self.tasks:
            return avatar(self.followed.turn.hunter)
        task, kit = self.tasks[0]
        if task is Task.TAKE:
            return props.MASCOT
        return shapes.die_face(kit.turn.shape or ANY) if task < Task.SHAKE else little_egg(self._colour(kit))

    def _draw_seat(self, seat: int) -> None:
        game, board = self.game, self.game.boards[seat]
        pitch_px = min(WIDEST_SEAT_PX, (PAUSE.left - 16) // game.players)
        left = (PAUSE.left + 16 - pitch_px * game.players) // 2 + seat * pitch_px
        card = pygame.Rect(left, 10, pitch_px - GAP_PX, SEAT_HEIGHT_PX)
        hunting = [kit for kit in game.sets if kit.turn.hunter == seat]
        widgets.card(self.screen, card, self._colour(hunting[0]) if hunting else None)
        paint.draw(self.screen, avatar(seat), (card.left + 30, card.top + 31), 22)
        colour = GOLD if seat in self.people else text.LIGHT
        text.write(self.screen, self.name(seat), (card.left + 56, card.top + 6), 17, colour, fit_px=card.width - 60)
        text.write(self.screen, f"{len(board.left())} left", (card.left + 56, card.top + 29), 14, text.DIM)
        bar = pygame.Rect(card.left + 12, card.bottom - 21, card.width - 24, 10)
        widgets.bar(self.screen, bar, len(board.captured) / len(board.aliens), GOOD)
        for kit in game.sets:
            x, y = card.right - 20 - 26 * kit.number, card.bottom - 15
            if seat == kit.turn.hunter:
                paint.draw(self.screen, marker(self._colour(kit)), (x - 14, y + 22), 42)
            elif seat == kit.turn.shaker:
                paint.draw(self.screen, little_egg(self._colour(kit)), (x, y + 2), 17)

    def _draw_board(self) -> None:
        # A person sees their broken ring for a moment, before the next Hunter's board takes its place.
        seat = self.spoilt_seat if self.spoilt_mark else self.followed.turn.hunter
        self._boards[seat].draw(self.screen)
        draw_mark(self.screen, self.spoilt_mark, mixed(BAD, (255, 0, 0), 0.5))
        if seat not in self.people:
            whose = f"{self.name(seat)}'s board"
            label = pygame.Rect(0, BOARD.bottom - 17, text.width_px(whose, 16) + 40, 26).move_to(centerx=BOARD.centerx)
            paint.panel(self.screen, label, INK, 13)
            text.write(self.screen, whose, label.center, 16, anchor="center")
        for index in self.pen.waiting[1:]:
            centre = self.game.boards[self.followed.turn.hunter].aliens[index].centre
            pygame.draw.aacircle(self.screen, alien_board.RING, alien_board.to_px(centre), 8)
        for kit in self.game.sets:
            if kit.turn.hunter == seat and kit.turn.mark:
                draw_mark(self.screen, kit.turn.mark)
                paint.draw(self.screen, marker(self._colour(kit)), alien_board.to_px(kit.turn.mark[-1]), 84)
        if not self.tasks:
            return
        task, kit = self.tasks[0]
        drawing = any(held.turn.mark for held in self.markers)
        if picking := [kit for task, kit in self.tasks if task is Task.PICK and not kit.shape_die.result_due]:
            self._draw_choice(picking[0])
        elif task is Task.TAKE and not self.markers:
            paint.draw(self.screen, BURST, BOARD.center, 190)
            paint.draw(self.screen, marker(self._colour(kit)), (BOARD.centerx - 70, 555 + self.bob_px(10)), 250)
        elif self.markers and not drawing and not self.by_keys and BOARD.collidepoint(self.pointer):
            paint.draw(self.screen, marker(self._colour(self.markers[0])), self.pointer, 84)

    def _draw_choice(self, kit: Set) -> None:
        card = pygame.Rect(0, 0, 620, 160)
        card.center = BOARD.center
        widgets.card(self.screen, card, GOLD)
        for place, shape in enumerate(shapes.SHAPES):
            button = pygame.Rect(card.left + 18 + 118 * place, card.top + 16, 112, 124)
            self.draw_blank_button(shape, button, partial(kit.shape_die.pick, shape), text.LIGHT)
            paint.draw(self.screen, shapes.plain(shape), (button.centerx, button.top + 50), 44)
            left = len(self.game.boards[kit.turn.hunter].left(shape))
            text.write(self.screen, f"{left} left", (button.centerx, button.bottom - 18), 18, INK, "center")

    def _draw_tile(self, kit: Set, tile: pygame.Rect, seat: int, role: str) -> None:
        widgets.card(self.screen, tile, GOLD if seat in self.people else None)
        paint.draw(self.screen, avatar(seat), (tile.left + 32, tile.top + 31), 22)
        text.write(self.screen, self.name(seat), (tile.left + 62, tile.top + 8), 20, fit_px=tile.width - 72)
        text.write(self.screen, role, (tile.left + 62, tile.top + 33), 14, text.DIM)
        handle = self.handles[kit.shape_die if seat == kit.turn.hunter else kit.egg]
        colour = self.table.setup.set_colours[kit.number]
        if seat == kit.turn.hunter and self.table.tops:
            handle.draw(self.screen, (tile.left + 80, tile.top + 120), 144, colour, as_die=True)
            top = draw_egg(self.screen, self.table.tops[kit.number].egg, (tile.right - 50, tile.top + 208), 80, colour)
            text.write(self.screen, "Alien Top", top.shell.move(-6, 8).midleft, 14, text.DIM, "midright")
        else:
            handle.draw(self.screen, (tile.centerx, tile.top + 147), 176, colour, as_die=seat == kit.turn.hunter)
        if seat == kit.turn.hunter and any((task, kit) in self.tasks for task in ROLLS):
            self.draw_nudge(handle, "Click me!" if self.shared else "Shake me!")
        elif seat == kit.turn.shaker and (Task.SHAKE, kit) in self.tasks:
            self.draw_nudge(handle, "Press Space!" if self.shared else "Shake me!")

    def _draw_hunter(self, kit: Set, tile: pygame.Rect) -> None:
        turn, y = kit.turn, tile.bottom - 32
        self._draw_tile(kit, tile, turn.hunter, "Hunter, Shape Die")
        if turn.shape is None and self.handles[kit.shape_die].die.void:
            text.write(self.screen, TOO_SOON, (tile.centerx, y), 18, BAD, "center")
            return
        if turn.shape is None:
            words = "Rolling..." if kit.shape_die.result_due else "Not rolled yet"
            text.write(self.screen, words, (tile.centerx, y), 18, text.DIM, "center")
            return
        paint.draw(self.screen, shapes.die_face(turn.shape), (tile.left + 52, y), 24)
        words = "Any shape" if turn.shape == ANY else f"{len(self.game.boards[turn.hunter].left(turn.shape))} to find"
        text.write(self.screen, words, (tile.left + 86, y), 21, anchor="midleft")

    def _draw_shaker(self, kit: Set, tile: pygame.Rect) -> None:
        turn, at, blanks = kit.turn, (tile.centerx, tile.bottom - 32), self.blanks[kit.number]
        self._draw_tile(kit, tile, turn.shaker, "Shaker, egg")
        if turn.alien_up:
            text.write(self.screen, "ALIEN!", at, 34, GOLD, "center")
        elif self.handles[kit.egg].die.void:
            text.write(self.screen, TOO_SOON, at, 18, BAD, "center")
        elif blanks:
            text.write(self.screen, "1 blank" if blanks == 1 else f"{blanks} blanks", at, 21, anchor="center")
        else:
            text.write(self.screen, "Shake!" if turn.may_shake else "Waits for the roll", at, 18, text.DIM, "center")

    def _draw_how_to_play(self, card: pygame.Rect) -> None:
        widgets.card(self.screen, card)
        text.write(self.screen, "How to play", (card.left + 22, card.top + 14), 20, GOLD)
        egg = little_egg(self._colour(self.game.sets[0]))
        pictures = shapes.die_face("star"), egg, placed(marker(SHELLS["purple"]), (-0.5, 0.95), 2), avatar(3)
        for row, (picture, words) in enumerate(zip(pictures, HOW_TO_PLAY, strict=True)):
            y = card.top + 80 + 59 * row
            paint.draw(self.screen, picture, (card.left + 46, y), 23)
            text.write(self.screen, words, (card.left + 86, y), 17, anchor="midleft", wrap_px=card.width - 130)
