"""Shapes Up in the window: what the mouse and keys do, and what people are told. They pass the mouse round."""

import math

import pygame

from shakentake_art.figures import GOLD, Point
from shakentake_games.interfaces import Record
from shakentake_games.shapes_up.board import KINDS, SLOTS, Piece, Place, free_places
from shakentake_games.shapes_up.rules import Phase, ShapesUp
from shakentake_sim.table.seating import STEP_MS, Table
from shakentake_sim.table.window.cards import Controls
from shakentake_sim.table.window.piece_board import PieceBoard
from shakentake_sim.table.window.scene import PASS_MS, Prompt, Scene
from shakentake_sim.table.window.widgets import BAD

DRAG_PX = 30
STACKS = {kind: pygame.Rect(26 + 88 * place, 596, 84, 104) for place, kind in enumerate(KINDS)}
SHELF = pygame.Rect(320, 620, 572, 78)
OWN_BOARD = PieceBoard((390, 160), 108)
RIVALS = pygame.Rect(916, 86, 348, 622)
# By the number of rivals: where each one's board lies on their card.
RIVAL_BOARDS = {1: PieceBoard((22, 150), 76), 2: PieceBoard((122, 78), 52), 3: PieceBoard((160, 17), 42)}

ROLL = Prompt("{whose} turn! Roll the die", "Press Space, click the die, or drag it to and fro and stop.")
PROMPTS = {
    Phase.CHOOSE: ROLL,
    Phase.ROLL: ROLL,
    Phase.STEAL: Prompt("The hand! Steal a piece", "Click a piece on the edge of another board."),
    Phase.DRAW: Prompt("The hand! Take any piece", "{nothing} Click a stack in the tray."),
    Phase.PLACE: Prompt(
        "Click your piece into place",
        "It turns by itself. The arrow keys and Enter work too. The same colour may not share a side.",
    ),
    Phase.REARRANGE: Prompt("Move your pieces", "Click one on your board or your shelf, then click where it goes."),
    Phase.PENALTY: Prompt("A false call! {who} a piece", "Click any piece on the caller's board."),
}
CONTROLS = (
    ("Space", "Roll the die"),
    ("Click", "Place, lift or steal a piece. You can also drag"),
    ("Arrows, Enter", "Choose a place, a piece or a button, and click it"),
)
DOINGS = {
    Phase.CHOOSE: "is thinking",
    Phase.ROLL: "is rolling",
    Phase.STEAL: "rolled the hand, and steals a piece!",
    Phase.DRAW: "rolled the hand, and chooses a piece",
    Phase.PLACE: "is placing a piece",
    Phase.REARRANGE: "is moving pieces",
    Phase.PENALTY: "takes a piece for the false call",
}


class ShapesUpControls(Scene[ShapesUp]):
    def __init__(self, screen: pygame.Surface, table: Table[ShapesUp]) -> None:
        super().__init__(screen, table)
        self.handle = self.handles[self.game.die]
        rivals = self.game.players - 1
        pitch_px = (RIVALS.height + 8) // rivals
        self.rival_cards = [
            pygame.Rect(RIVALS.left, RIVALS.top + row * pitch_px, RIVALS.width, pitch_px - 8) for row in range(rivals)
        ]
        (x, y), cell_px = RIVAL_BOARDS[rivals]
        self._places = [OWN_BOARD, *(PieceBoard((card.x + x, card.y + y), cell_px) for card in self.rival_cards)]
        # The seat whose board is large: that of the person who has the mouse.
        self.front = 0
        self._passing_ms = 0
        self._lifted: Piece | None = None
        self._lifted_at: Point | None = None

    @property
    def persons_move(self) -> bool:
        return self.game.actor == self.front and self.front in self.people and not self.game.winners

    @property
    def controls(self) -> Controls:
        return CONTROLS

    @property
    def boards(self) -> dict[int, PieceBoard]:
        """By seat, from the front one onwards."""
        return {(self.front + after) % self.game.players: place for after, place in enumerate(self._places)}

    @property
    def held(self) -> Piece | None:
        """The piece on the person's mouse."""
        return (self.game.taken or self._lifted) if self.persons_move and self.game.is_placing else None

    def shelf(self) -> dict[Piece, pygame.Rect]:
        """Where each sort of piece that the front seat keeps aside lies."""
        sorts = sorted(set(self.game.aside[self.front]))
        width_px = min(84, SHELF.width // max(len(sorts), 1))
        left = SHELF.centerx - width_px * len(sorts) // 2
        return {
            piece: pygame.Rect(left + place * width_px, SHELF.top, width_px, SHELF.height)
            for place, piece in enumerate(sorts)
        }

    def aim(self, piece: Piece) -> Place | None:
        """The free place under the mouse, with the piece turned to suit. One that the rules allow comes first."""
        board, allowed = OWN_BOARD, self.game.open_places(piece)
        slot = board.slot_at(self.pointer)
        under = [place for place in free_places(self.game.boards[self.front], piece.kind) if slot in place]
        return min(
            under, key=lambda at: (at not in allowed, math.dist(board.centre_of(at), self.pointer)), default=None
        )

    def prompt(self) -> Prompt:
        game, name = self.game, self.name(self.game.actor)
        nothing = "No other board has a piece with a side on its edge, so there is nothing to steal."
        if game.actor not in self.people:
            hint = nothing if game.phase is Phase.DRAW else "Hold F to hurry the bots."
            return Prompt(f"{name} {DOINGS[game.phase]}", hint)
        if not self.persons_move:
            return Prompt(f"Pass the mouse to {name}", "")
        headline, hint = self._own_prompt()
        whose, who = (f"{name}'s", f"{name}, take") if self.shared else ("Your", "Take")
        return Prompt(headline.format(whose=whose, who=who), hint.format(nothing=nothing))

    def _own_prompt(self) -> Prompt:
        game = self.game
        if game.taken and not game.open_places(game.taken):
            return Prompt("No room for that piece", "Keep it for later. On another turn you can move pieces to fit it.")
        if game.phase is Phase.CHOOSE and any(map(game.open_places, game.aside[game.actor])):
            return Prompt("{whose} turn! Roll, or use a piece from your shelf", ROLL.hint)
        if game.phase is Phase.CHOOSE and not any(game.tray.values()):
            hint = "Move your pieces, or roll for the hand." if game.hand else "Move your pieces."
            return Prompt("{whose} turn! The tray is empty", hint)
        return PROMPTS[game.phase]

    def how_it_was_won(self) -> str:
        full = self.game.area(self.game.winners[0]) == len(SLOTS)
        return "Shapes Up! The board is full." if full else "Nobody could finish, so the fullest board wins."

    @property
    def may_roll(self) -> bool:
        return self.persons_move and self.game.phase in (Phase.CHOOSE, Phase.ROLL)

    @property
    def may_rearrange(self) -> bool:
        """Not while the die is on the move, since a shake would stop its timer."""
        return self.persons_move and self.game.phase is Phase.CHOOSE and not self.game.die.result_due

    def targets(self) -> list[Point]:
        game = self.game
        if not self.persons_move:
            return []
        if game.phase is Phase.DRAW:
            return [rect.center for kind, rect in STACKS.items() if game.tray[kind]]
        if self.may_roll:
            return [self.handle.home]
        places = game.open_places(self.held) if self.held else []
        if game.phase is Phase.REARRANGE:
            shelved = [rect.center for rect in self.shelf().values()]
            return [*map(OWN_BOARD.centre_of, (*places, *game.boards[self.front])), *shelved]
        if game.phase is Phase.PLACE:
            return [*map(OWN_BOARD.centre_of, places)]
        return [self.boards[seat].centre_of(place) for seat, place in game.takeable()]

    def on_step(self) -> None:
        passing = self.game.actor in self.people and self.game.actor != self.front and not self.game.winners
        self._passing_ms = self._passing_ms + STEP_MS if passing else 0
        if self._passing_ms >= PASS_MS:
            self.front = self.game.actor

    def on_pause(self) -> None:
        self._lifted_at = None

    def on_key(self, key: int) -> None:
        if key == pygame.K_SPACE and self.may_roll:
            self.handle.shake()

    def on_press(self) -> None:
        game = self.game
        if not self.persons_move:
            return
        shelved = next((piece for piece, rect in self.shelf().items() if rect.collidepoint(self.pointer)), None)
        lying = OWN_BOARD.place_at(game.boards[self.front], self.pointer)
        if self.may_roll and self.handle.rect.collidepoint(self.pointer):
            self.handle.drag.press(self.pointer)
        elif self.may_rearrange and shelved:
            game.rearrange()
            self._lift(shelved)
        elif self.may_rearrange and lying:
            self.remark('To move that, click "Move pieces".')
        elif game.phase is Phase.REARRANGE and lying:
            self._lift(game.lift(lying))
        elif game.phase is Phase.REARRANGE and SHELF.collidepoint(self.pointer):
            self._lift(None if shelved == self._lifted else shelved)
        elif game.is_placing:
            self._put_down()
        else:
            self._take()

    def on_release(self) -> None:
        lifted_at, self._lifted_at = self._lifted_at, None
        if lifted_at and math.dist(lifted_at, self.pointer) > DRAG_PX:
            self._put_down()

    def on_event(self, event: Record) -> None:
        name, player = event["event"], event.get("player")
        if name in ("turn", "roll", "rearrange"):
            self.handle.drag.drop()
        if name == "turn":
            self._lifted = None
        elif name == "time-up":
            self.remark("Time's up!", BAD if player in self.people else GOLD)
        elif name == "empty":
            self.remark(f"None left in the tray for {'you' if self.is_you(player) else self.name(player)}.")
        elif name == "take" and event["owner"] in self.people:
            owner = "you" if self.is_you(event["owner"]) else self.name(event["owner"])
            self.remark(f"{self.name(player)} took a piece from {owner}!", BAD)
        elif name == "call" and not event["valid"]:
            self.remark("Two pieces of one colour share a side!", BAD)

    def _lift(self, piece: Piece | None) -> None:
        self._lifted, self._lifted_at = piece, self.pointer

    def _put_down(self) -> None:
        piece = self.held
        if piece and (place := self.aim(piece)):
            self.game.place(piece, place)
            self._lifted = None
        elif piece and OWN_BOARD.slot_at(self.pointer):
            self.remark("It does not fit there.", BAD)

    def _take(self) -> None:
        game = self.game
        for seat, board in self.boards.items():
            if game.takeable() and (place := board.place_at(game.boards[seat], self.pointer)):
                game.take(seat, place)
        for kind, rect in STACKS.items():
            if game.phase is Phase.DRAW and rect.collidepoint(self.pointer):
                game.draw(kind)
