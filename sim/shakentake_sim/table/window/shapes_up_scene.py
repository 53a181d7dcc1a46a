"""Shapes Up in the window: the die and the tray on the left, one person's board large, and the others small."""

import math
from collections import Counter

import pygame

from shakentake_art import shapes_up as art
from shakentake_art.figures import GOLD, INK, WHITE, Drawing, Point
from shakentake_games.shapes_up.board import SLOTS, Piece, clashes
from shakentake_games.shapes_up.rules import HAND, Phase
from shakentake_sim.table.window import widgets
from shakentake_sim.table.window.shapes_up_controls import OWN_BOARD, SHELF, STACKS, ShapesUpControls
from shakentake_sim.table.window.widgets import BAD, GOOD, avatar
from shakentake_sim.window import paint, text

BANNER = pygame.Rect(16, 12, 1188, 64)
DIE = pygame.Rect(16, 86, 280, 462)
TRAY = pygame.Rect(16, 556, 280, 152)
OWN = pygame.Rect(304, 86, 604, 622)
BUTTON = pygame.Rect(DIE.left + 20, DIE.bottom - 126, DIE.width - 40, 48)


class ShapesUpScene(ShapesUpControls):
    def draw_game(self) -> None:
        self.draw_banner(BANNER, self._banner_picture())
        self._draw_tray()
        for seat, card in zip(self.boards, [OWN, *self.rival_cards], strict=True):
            self._draw_player(seat, card)
        if not self.remarking:
            text.write(
                self.screen, "The first full board wins", (OWN.right - 22, OWN.top + 20), 18, text.DIM, "topright"
            )
        self._draw_shelf()
        self._draw_die()
        if self.held:
            self._draw_held(self.held)
        self.draw_remark((OWN.centerx + 60, OWN.top + 32))

    def _banner_picture(self) -> Drawing:
        game = self.game
        if game.taken:
            return art.die_face(game.taken.kind)
        return art.die_face(HAND) if game.phase in (Phase.STEAL, Phase.DRAW) else avatar(game.actor)

    def _draw_die(self) -> None:
        game, second = self.game, BUTTON.move(0, 60)
        widgets.card(self.screen, DIE, GOLD if self.may_roll else None)
        if game.is_placing and game.timer:
            self._draw_time(game.timer.left_ms, game.timer.length_ms)
        if self.may_roll:
            self.draw_button("Roll the die", BUTTON, self.handle.shake)
        if self.may_rearrange and (game.boards[self.front] or game.aside[self.front]):
            self.draw_button("Move pieces", second, game.rearrange, text.LIGHT)
        if self.persons_move and game.is_placing:
            self.draw_button("Keep for later" if game.taken else "Done", second, game.end_turn, text.LIGHT)
        self.handle.draw(self.screen, (DIE.centerx, DIE.top + 170), 270, self.table.setup.set_colours[0], as_die=True)
        if self.may_roll:
            self.draw_nudge(self.handle)
        elif game.taken and game.is_placing and not self.persons_move:
            paint.draw(self.screen, art.loose(*game.taken), second.center, 52)

    def _draw_time(self, left_ms: int, length_ms: int) -> None:
        colour = BAD if left_ms < length_ms / 4 else GOOD
        seconds = str(math.ceil(left_ms / 1000))
        text.write(self.screen, seconds, (BUTTON.left + 24, BUTTON.centery), 40, colour, "center")
        bar = pygame.Rect(BUTTON.left + 58, BUTTON.top + 12, BUTTON.width - 58, 24)
        widgets.bar(self.screen, bar, left_ms / length_ms, colour)

    def _draw_tray(self) -> None:
        widgets.card(self.screen, TRAY, GOLD if self.persons_move and self.game.phase is Phase.DRAW else None)
        text.write(self.screen, "Tray", (TRAY.left + 18, TRAY.top + 10), 18, text.DIM)
        for kind, rect in STACKS.items():
            stack = self.game.tray[kind]
            for height, piece in enumerate(stack[-3:]):
                paint.draw(self.screen, art.loose(*piece), (rect.centerx, rect.top + 44 - 5 * height), 42)
            text.write(self.screen, f"{len(stack)} left", (rect.centerx, rect.bottom - 16), 16, anchor="center")

    def _draw_player(self, seat: int, card: pygame.Rect) -> None:
        game, board = self.game, self.boards[seat]
        offered = [place for owner, place in game.takeable() if owner == seat and self.persons_move]
        lit = bool(offered) if self.persons_move and game.takeable() else seat == game.actor
        widgets.card(self.screen, card, GOLD if lit else None)
        paint.draw(self.screen, avatar(seat), (card.left + 34, card.top + 34), 24)
        # With three rivals, a board lies beside the name.
        room_px = round(board.corner[0]) - card.left - 72 if board.corner[1] < card.top + 40 else 0
        text.write(self.screen, self.name(seat), (card.left + 64, card.top + 10), 20, fit_px=room_px)
        text.write(self.screen, f"{game.area(seat)} of {len(SLOTS)}", (card.left + 64, card.top + 35), 15, text.DIM)
        board.draw(self.screen, game.boards[seat])
        for place in offered:
            board.draw_edge(self.screen, place, WHITE)
            x, y = board.centre_of(place)
            paint.draw(self.screen, art.die_face(HAND), (x, y + self.bob_px(2)), board.cell_px // 5)
        if game.phase is Phase.PENALTY and seat == game.player:
            for place, piece in game.boards[seat].items():
                if clashes(game.boards[seat], place, piece.colour):
                    board.draw_edge(self.screen, place, BAD)
        if seat != self.front:
            # Beside the board, unless it is so wide that the only room is below.
            beside = board.corner[0] - card.left > 100
            across, top = (3, card.top + 82) if beside else (9, card.bottom - 100)
            for index, (piece, count) in enumerate(sorted(Counter(game.aside[seat]).items())):
                row, column = divmod(index, across)
                self._draw_heap(piece, count, (card.left + 26 + 35 * column, top + 31 * row), 16)

    def _draw_shelf(self) -> None:
        paint.panel(self.screen, SHELF, INK)
        if not self.game.aside[self.front]:
            text.write(self.screen, "Shelf, for pieces kept for later", SHELF.center, 16, text.DIM, "center")
        for piece, rect in self.shelf().items():
            self._draw_heap(
                piece, self.game.aside[self.front].count(piece) - (piece == self.held), rect.center, rect.width // 2 - 2
            )

    def _draw_heap(self, piece: Piece, count: int, at: Point, cell_px: int) -> None:
        paint.draw(self.screen, art.loose(*piece), at, cell_px, opacity=1 if count else 0.25)
        if count > 1:
            text.write(self.screen, f"x{count}", (at[0], at[1] + cell_px / 2), 10 + cell_px // 8, anchor="midtop")

    def _draw_held(self, piece: Piece) -> None:
        board, place = OWN_BOARD, self.aim(piece)
        if place is None:
            paint.draw(self.screen, art.loose(*piece), self.pointer, board.cell_px, opacity=0.9)
            return
        allowed = place in self.game.open_places(piece)
        board.draw_piece(self.screen, piece, place, 1 if allowed else 0.4)
        board.draw_edge(self.screen, place, WHITE if allowed else BAD)
        if not allowed:
            text.write(self.screen, "X", board.centre_of(place), 36, WHITE, "center")
