"""Bots for Shapes Up, at about the speed of a person who knows the game."""

from collections.abc import Container
from random import Random

from shakentake_games.bots import Job, Script, about, shake
from shakentake_games.shapes_up.board import AREA, Place, legal_places
from shakentake_games.shapes_up.rules import Phase, ShapesUp
from shakentake_games.shapes_up.strategy import Plan, best_place, best_plan

DECIDE_MS = 900
CHOOSE_PIECE_MS = 1500
PLACE_NEW_PIECE_MS = 1800
LIFT_MS = 700
PLACE_MS = 1200
# At the normal speed, the longest plan fits into this much sand.
ROOMY_MS = 10_000


class Bots:
    def __init__(self, game: ShapesUp, seats: Container[int], random: Random, slowness: float = 1) -> None:
        self._game, self._seats, self._random, self._slowness = game, seats, random, slowness
        self._job = Job()

    def step(self) -> None:
        game = self._game
        if game.actor in self._seats and not game.winners:
            script = self._take if game.phase is Phase.PENALTY else self._turn
            self._job.step(game.now_ms, (game.turn, game.actor), script)

    def _about(self, typical_ms: float) -> float:
        """Even a slow bot hurries as much as the sand demands."""
        timer = self._game.timer if self._game.is_placing else None
        slowness = min(self._slowness, timer.length_ms / ROOMY_MS) if timer else self._slowness
        return about(self._random, typical_ms * slowness)

    def _turn(self) -> Script:
        game = self._game
        yield self._about(DECIDE_MS)
        plan = best_plan(game.boards[game.player], game.aside[game.player], self._random)
        if plan and game.phase is Phase.CHOOSE:
            yield from self._rearrange(plan)
            return
        while game.phase in (Phase.CHOOSE, Phase.ROLL):
            yield from shake(game.die)
        if game.phase is Phase.STEAL:
            yield from self._take()
        elif game.phase is Phase.DRAW:
            yield self._about(CHOOSE_PIECE_MS)
            game.draw(max((kind for kind, stack in game.tray.items() if stack), key=AREA.__getitem__))
        yield self._about(PLACE_NEW_PIECE_MS)
        if game.taken and (place := best_place(game.boards[game.player], game.taken, self._random)):
            game.place(game.taken, place)
        else:
            game.end_turn()

    def _rearrange(self, plan: Plan) -> Script:
        game = self._game
        game.rearrange()
        for place in plan.lifts:
            yield self._about(LIFT_MS)
            game.lift(place)
        for piece, place in plan.placings:
            yield self._about(PLACE_MS)
            game.place(piece, place)
        yield self._about(LIFT_MS)
        game.end_turn()

    def _take(self) -> Script:
        game = self._game

        def appeal(choice: tuple[int, Place]) -> tuple[bool, float]:
            seat, place = choice
            fits = bool(legal_places(game.boards[game.actor], game.boards[seat][place]))
            return fits, game.area(seat) + len(place) + self._random.random()

        yield self._about(CHOOSE_PIECE_MS)
        game.take(*max(game.takeable(), key=appeal))
