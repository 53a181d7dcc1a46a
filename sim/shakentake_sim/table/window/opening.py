"""The screen on which a family chooses a game, and says who is playing."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import pygame

from shakentake_art import aliens, shapes_up
from shakentake_art.figures import GOLD, INK, Drawing, placed
from shakentake_games.bots import SLOWNESS
from shakentake_sim.table.setup import LONGEST_NAME, PLAYERS, SHAKE_N_TAKE, SHAPES_UP, TITLES, Setup, most_players
from shakentake_sim.table.window import widgets
from shakentake_sim.table.window.screen import ENTERS, Outcome, Screen, is_click
from shakentake_sim.window import paint, text

GAME = pygame.Rect(60, 92, 570, 150)
CHOICES = pygame.Rect(60, 264, 720, 330)
SEATS = pygame.Rect(800, 264, 420, 330)
START = pygame.Rect(510, 614, 260, 56)
ALIEN_COUNTS = (10, 25, 40, 70)
ABOUT = {
    SHAKE_N_TAKE: "Ring your aliens before your neighbour shakes up an alien and takes the marker.",
    SHAPES_UP: "Roll for pieces, and be first to fill your board. Watch out for the hand!",
}
SHARING = {
    SHAKE_N_TAKE: "The Hunter has the mouse and the Shaker has Space, so five can play at most.",
    SHAPES_UP: "Take turns, and pass the mouse.",
}


class Row(NamedTuple):
    values: Sequence[Any]
    chosen: Any
    choose: Callable[[Any], None]


class Opening(Screen):
    def __init__(self, screen: pygame.Surface, setup: Setup) -> None:
        super().__init__(screen)
        self.setup = setup
        # The row's title, or the seat whose name is being typed.
        self.focus: str | int = "Game"
        # A name is kept while its seat is not, in case the seat comes back.
        self._names = dict(enumerate(setup.people))
        pygame.key.start_text_input()

    @property
    def rows(self) -> dict[str, Row]:
        setup, people, bots = self.setup, len(self.setup.people), len(self.setup.bot_seats)
        fewest, most = PLAYERS[setup.game][0], most_players(setup.game, people)
        rows = {
            "Game": Row(list(TITLES), setup.game, lambda game: self._seat(game, people, bots)),
            "People": Row(range(most_players(setup.game, 2) + 1), people, self._seat_people),
            "Bots": Row(
                range(max(fewest - people, 0), most - people + 1), bots, partial(self._seat, setup.game, people)
            ),
        }
        if bots:
            rows["Bot speed"] = Row(list(SLOWNESS), setup.bot_speed, lambda speed: self._change(bot_speed=speed))
        if setup.game == SHAKE_N_TAKE:
            counts = set(setup.alien_counts)
            each = counts.pop() if len(counts) == 1 else None
            rows["Aliens each"] = Row(ALIEN_COUNTS, each, lambda count: self._change(aliens=(count,)))
        return rows

    def on_input(self, event: pygame.Event) -> None:
        self.pointer = getattr(event, "pos", self.pointer)
        if is_click(event):
            self.press_button()
        elif event.type == pygame.TEXTINPUT and isinstance(self.focus, int):
            self._rename(self.focus, self.setup.people[self.focus] + event.text)
        elif event.type == pygame.KEYDOWN:
            self._key(event.key)

    def draw(self) -> None:
        text.write(self.screen, "What shall we play?", (self.screen.width / 2, 48), 44, GOLD, "center")
        widgets.card(self.screen, CHOICES)
        for place, (title, row) in enumerate(self.rows.items()):
            if title == "Game":
                self._draw_games(row)
            else:
                self._draw_row(title, row, CHOICES.top + 22 + 66 * (place - 1))
        if len(self.setup.people) > 1:
            at = CHOICES.left + 24, CHOICES.bottom - 26
            text.write(self.screen, SHARING[self.setup.game], at, 17, GOLD, "midleft", fit_px=CHOICES.width - 48)
        self._draw_names()
        self.draw_button("Start", START, partial(self.end, Outcome.PLAY))
        keys = "Click, or use the arrow keys. Enter starts, and Esc closes the window."
        text.write(self.screen, keys, (START.centerx, 696), 16, text.DIM, "center")

    def _key(self, key: int) -> None:
        stops: list[str | int] = [*self.rows, *self.setup.people_seats]
        if key in (*ENTERS, pygame.K_ESCAPE):
            self.end(Outcome.LEAVE if key == pygame.K_ESCAPE else Outcome.PLAY)
        elif key in (pygame.K_UP, pygame.K_DOWN, pygame.K_TAB):
            at = stops.index(self.focus) if self.focus in stops else 0
            self.focus = stops[(at + (-1 if key == pygame.K_UP else 1)) % len(stops)]
        elif isinstance(self.focus, int):
            if key == pygame.K_BACKSPACE:
                self._rename(self.focus, self.setup.people[self.focus][:-1])
            elif key in (pygame.K_LEFT, pygame.K_RIGHT) and self.setup.game == SHAKE_N_TAKE:
                self._next_alien_count(self.focus, 1 if key == pygame.K_RIGHT else -1)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT) and (row := self.rows.get(self.focus)):
            at = row.values.index(row.chosen) if row.chosen in row.values else len(row.values) - 1
            at += 1 if key == pygame.K_RIGHT else -1
            row.choose(row.values[min(max(at, 0), len(row.values) - 1)])

    def _change(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)

    def _seat(self, game: str, people: int, bots: int) -> None:
        """Bots come or go, so that the game always has a number of players that it allows."""
        people = min(people, most_players(game, people))
        players = min(max(people + bots, PLAYERS[game][0]), most_players(game, people))
        self._change(game=game, players=players, people=tuple(self._names.get(seat, "") for seat in range(people)))

    def _seat_people(self, people: int) -> None:
        """A person who joins takes a bot's seat, so that two people get a game for two."""
        bots = min(len(self.setup.bot_seats), max(0, self.setup.players - people))
        self._seat(self.setup.game, people, bots)

    def _rename(self, seat: int, name: str) -> None:
        self._names[seat] = name[:LONGEST_NAME]
        self._change(people=tuple(self._names.get(seat, "") for seat in self.setup.people_seats))

    def _next_alien_count(self, seat: int, step: int) -> None:
        """Gives one person fewer aliens than the rest, as a head start (T52)."""
        counts = replace(self.setup, players=PLAYERS[SHAKE_N_TAKE][-1]).alien_counts
        at = bisect_left(ALIEN_COUNTS, counts[seat]) + step
        counts[seat] = ALIEN_COUNTS[at % len(ALIEN_COUNTS)]
        self._change(aliens=tuple(counts))

    def _click(self, focus: str | int, row: Row | None = None, value: object = None) -> None:
        self.focus, self.buttons = focus, {}
        if row:
            row.choose(value)

    def _draw_games(self, row: Row) -> None:
        for place, game in enumerate(row.values):
            card, chosen = GAME.move(place * (GAME.width + 20), 0), game == row.chosen
            action = partial(self._click, "Game", row, game)
            self.draw_blank_button(TITLES[game], card, action, GOLD if chosen else text.DIM)
            paint.draw(self.screen, _emblem(game), (card.left + 80, card.centery), 60)
            text.write(self.screen, TITLES[game], (card.left + 160, card.top + 18), 36, INK)
            text.write(self.screen, ABOUT[game], (card.left + 160, card.top + 68), 18, INK, wrap_px=card.width - 180)
            if chosen and self.focus == "Game":
                widgets.focus(self.screen, card)

    def _draw_row(self, title: str, row: Row, top: int) -> None:
        text.write(self.screen, title, (CHOICES.left + 24, top + 25), 22, anchor="midleft")
        pitch_px = 58 if isinstance(row.values, range) else 104
        for place, value in enumerate(row.values):
            rect = pygame.Rect(CHOICES.left + 180 + pitch_px * place, top, pitch_px - 8, 46)
            colour = GOLD if value == row.chosen else text.DIM
            self.draw_blank_button(f"{title} {value}", rect, partial(self._click, title, row, value), colour)
            text.write(self.screen, str(value), rect.move(0, 2).center, 20, INK, "center")
            if value == row.chosen and self.focus == title:
                widgets.focus(self.screen, rect)

    def _draw_names(self) -> None:
        widgets.card(self.screen, SEATS)
        title = "Type your names, if you like" if self.setup.people else "You will watch the bots play."
        text.write(self.screen, title, (SEATS.left + 24, SEATS.top + 16), 20)
        with_aliens = self.setup.game == SHAKE_N_TAKE
        for seat, typed in enumerate(self.setup.people):
            field = pygame.Rect(SEATS.left + 76, SEATS.top + 54 + 54 * seat, 224 if with_aliens else 320, 42)
            if with_aliens:
                rect = pygame.Rect(field.right + 14, field.top, 92, field.height)
                self.draw_blank_button(f"Aliens {seat + 1}", rect, partial(self._next_alien_count, seat, -1), text.DIM)
                count = f"{self.setup.alien_counts[seat]} aliens"
                text.write(self.screen, count, rect.move(0, 2).center, 17, INK, "center")
            paint.draw(self.screen, widgets.avatar(seat), (field.left - 32, field.centery), 22)
            self.draw_blank_button(f"Name {seat + 1}", field, partial(self._click, seat), text.LIGHT)
            name, at = self.setup.names[seat], (field.left + 12, field.centery + 2)
            colour = INK if typed.strip() else widgets.FAINT
            written = text.write(self.screen, name, at, 20, colour, "midleft", fit_px=field.width - 28)
            if self.focus == seat:
                self.screen.fill(INK, (written.right + 2 if typed.strip() else at[0] - 3, field.top + 9, 2, 24))
                widgets.focus(self.screen, field)


def _emblem(game: str) -> Drawing:
    if game == SHAKE_N_TAKE:
        return aliens.alien("star", 0)
    return (
        *placed(shapes_up.loose("large-triangle", "red"), (0, -0.45), 0.85),
        *placed(shapes_up.loose("square", "blue"), (-0.44, 0.45), 0.85),
        *placed(shapes_up.loose("small-triangle", "green"), (0.46, 0.45), 0.85),
    )
