"""The rules of Shapes Up. Every move is made by `actor`, and one that the rules refuse changes nothing."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import Protocol

from shakentake_games.game import Game
from shakentake_games.interfaces import Die
from shakentake_games.shapes_up import board as geometry
from shakentake_games.shapes_up.board import KINDS, LARGE, SLOTS, SMALL, SQUARE, Board, Piece, Place

NAME = "Shapes Up"
PLAYERS = range(2, 5)
HAND = "hand"
# U3: pieces of each colour, for each player.
SHARE = {SMALL: 2, LARGE: 2, SQUARE: 1}
STALLED_ROUNDS = 10


class Timer(Protocol):
    length_ms: int

    @property
    def left_ms(self) -> int:
        """Zero once the sand has run out, and only then."""

    def start(self) -> None: ...

    def stop(self) -> None: ...


class Phase(Enum):
    CHOOSE = auto()  # roll, or rearrange
    ROLL = auto()
    STEAL = auto()  # the hand takes from a board
    DRAW = auto()  # the hand found nothing there, and takes from the tray
    PLACE = auto()
    REARRANGE = auto()
    PENALTY = auto()  # after a false call


class ShapesUp(Game):
    """The next seat is the one on the left (U7). A piece in a player's fingers counts as aside (U17, U20)."""

    def __init__(
        self,
        players: int,
        colours: Sequence[str],
        die: Die,
        timer: Timer | None,
        random: Random,
        *,
        hand: bool = True,
        check_at_end: bool = False,
    ) -> None:
        super().__init__(NAME, players, PLAYERS)
        self.die, self.timer, self.hand, self.check_at_end = die, timer, hand, check_at_end
        # The top of a stack is its last piece.
        self.tray = {kind: [Piece(kind, colour) for colour in colours] * SHARE[kind] * players for kind in KINDS}
        for stack in self.tray.values():
            random.shuffle(stack)
        self.boards: list[Board] = [{} for _ in range(players)]
        self.aside: list[list[Piece]] = [[] for _ in range(players)]
        self.turn = self.player = self.actor = 0
        self.phase = Phase.CHOOSE
        # The piece that this turn's roll gave.
        self.taken: Piece | None = None
        self._best_areas = [0] * players
        self._stalled_turns = 0
        self.report("start", game="shapes-up", seats=players)
        self._begin_turn(0)

    def area(self, seat: int) -> int:
        return len(geometry.covered(self.boards[seat]))

    def scores(self) -> list[int]:
        return [self.area(seat) for seat in range(self.players)]

    def advance(self, now_ms: int) -> None:
        self.now_ms = now_ms
        for event, face in self.die.advance(now_ms):
            if self.winners:
                return
            if event == "shake" and self.phase is Phase.CHOOSE:
                self.phase = Phase.ROLL
            elif event == "cancel" and self.phase is Phase.ROLL:
                self.phase = Phase.CHOOSE
            elif event == "roll" and self.phase is Phase.ROLL:
                self._rolled(face)
        if self.is_placing and self.timer and not self.timer.left_ms:
            self.report("time-up", player=self.player)
            self.end_turn()

    @property
    def is_placing(self) -> bool:
        return self.phase in (Phase.PLACE, Phase.REARRANGE) and not self.winners

    def rearrange(self) -> None:
        """U18, U19: spends the turn on the player's own pieces."""
        self._require(self.phase is Phase.CHOOSE, "Rearranging takes a whole turn, in place of the roll.")
        self.report("rearrange", player=self.player)
        self._start_placing(Phase.REARRANGE)

    def lift(self, place: Place) -> Piece:
        self._require(self.phase is Phase.REARRANGE, "Pieces on the board move only in a rearranging turn.")
        self._require(place in self.boards[self.player], "There is no piece there.")
        return self._pick_up("lift", self.player, place)

    def open_places(self, piece: Piece) -> list[Place]:
        """Where `place` would accept the piece (U30)."""
        board = self.boards[self.player]
        return geometry.free_places(board, piece.kind) if self.check_at_end else geometry.legal_places(board, piece)

    def place(self, piece: Piece, place: Place) -> None:
        board = self.boards[self.player]
        self._require(self.is_placing, "Roll the die first.")
        self._require(piece in self.aside[self.player], "That piece is not yours to place.")
        self._require(self.phase is Phase.REARRANGE or piece == self.taken, "Only the new piece goes down this turn.")
        self._require(place in geometry.free_places(board, piece.kind), "It does not fit there.")
        self._require(place in self.open_places(piece), "The same colour may not share a side.")
        self.aside[self.player].remove(piece)
        board[place] = piece
        self.report("place", player=self.player, **piece._asdict(), slots=list(place))
        if self.area(self.player) == len(SLOTS):
            self.call()
        elif self.phase is Phase.PLACE:
            self._next_turn()

    def takeable(self) -> list[tuple[int, Place]]:
        """The seat and place of each piece that the actor may take now."""
        if self.phase is Phase.PENALTY:
            return [(self.player, place) for place in self.boards[self.player]]
        return self._within_reach() if self.phase is Phase.STEAL else []

    def take(self, seat: int, place: Place) -> None:
        """U21 for the hand, U28 after a false call."""
        self._require((seat, place) in self.takeable(), "Take a piece with a side on another board's edge.")
        piece = self._pick_up("take", seat, place, owner=seat)
        if self.phase is Phase.STEAL:
            self._start_placing(Phase.PLACE, piece)
        else:
            self._next_penalty()

    def draw(self, kind: str) -> None:
        """U24."""
        self._require(self.phase is Phase.DRAW, "The die chooses the stack.")
        self._require(self.tray[kind], "That stack is empty.")
        self._draw(kind)

    def call(self) -> None:
        """U26: "Shapes Up!". Filling the board makes the call."""
        self._require(self.is_placing, "Call while you are placing pieces.")
        self._stop_timer()
        complete = geometry.is_complete(self.boards[self.player])
        self.report("call", player=self.player, valid=complete)
        if complete:
            self._win([self.player], reason="full")
        else:
            self.phase = Phase.PENALTY
            self._next_penalty()

    def end_turn(self) -> None:
        self._require(self.is_placing, "Roll the die or rearrange first.")
        if self.taken:
            self.report("aside", player=self.player, **self.taken._asdict())
        self._next_turn()

    def _begin_turn(self, seat: int) -> None:
        self.player = self.actor = seat
        self.phase = Phase.CHOOSE
        self.taken = None
        self.turn += 1
        self.report("turn", player=seat)

    def _rolled(self, face: str) -> None:
        self.report("roll", player=self.player, face=face)
        if face != HAND:
            self._draw(face)
        elif not self.hand:
            return  # the same player rolls again
        elif self._within_reach():
            self.phase = Phase.STEAL
        elif any(self.tray.values()):
            self.phase = Phase.DRAW
        else:
            self._come_away_empty()

    def _draw(self, kind: str) -> None:
        if not self.tray[kind]:
            self._come_away_empty()
            return
        piece = self.tray[kind].pop()
        self.aside[self.player].append(piece)
        self.report("draw", player=self.player, **piece._asdict())
        self._start_placing(Phase.PLACE, piece)

    def _come_away_empty(self) -> None:
        self.report("empty", player=self.player)
        self._next_turn()

    def _within_reach(self) -> list[tuple[int, Place]]:
        others = (seat for seat in range(self.players) if seat != self.player)
        return [(seat, place) for seat in others for place in self.boards[seat] if geometry.on_border(place)]

    def _pick_up(self, event: str, seat: int, place: Place, **values: object) -> Piece:
        piece = self.boards[seat].pop(place)
        self.aside[self.actor].append(piece)
        self.report(event, player=self.actor, **values, **piece._asdict(), slots=list(place))
        return piece

    def _start_placing(self, phase: Phase, taken: Piece | None = None) -> None:
        self.phase, self.taken = phase, taken
        if self.timer:
            self.timer.start()

    def _stop_timer(self) -> None:
        if self.timer:
            self.timer.stop()

    def _next_penalty(self) -> None:
        self.actor = self.seat_after(self.actor)
        if self.actor == self.player or not self.boards[self.player]:
            self._next_turn()

    def _next_turn(self) -> None:
        self._stop_timer()
        areas = self.scores()
        improved = areas[self.player] > self._best_areas[self.player]
        self._best_areas[self.player] = max(areas[self.player], self._best_areas[self.player])
        self._stalled_turns = 0 if improved or any(self.tray.values()) else self._stalled_turns + 1
        if self._stalled_turns >= STALLED_ROUNDS * self.players:
            self._win([seat for seat, area in enumerate(areas) if area == max(areas)], reason="stalled")
        else:
            self._begin_turn(self.seat_after(self.player))
