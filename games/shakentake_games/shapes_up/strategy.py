"""Where a bot would like its pieces: a good player's habits, with no deep search."""

from random import Random
from typing import NamedTuple

from shakentake_games.shapes_up.board import (
    AREA,
    AROUND,
    NEIGHBOURS,
    SLOTS,
    Board,
    Piece,
    Place,
    covered,
    legal_places,
    on_border,
)

# About what two hands manage in ten seconds.
MOST_LIFTS = 3
MOST_PLACINGS = 4
IDEAS_TRIED = 40


class Plan(NamedTuple):
    gain: int
    lifts: list[Place]
    placings: list[tuple[Piece, Place]]


def best_place(board: Board, piece: Piece, random: Random) -> Place | None:
    """Packs pieces together, leaves no lone slot, and keeps off the border while it can, out of the hand's reach."""
    free = set(SLOTS) - covered(board)

    def cost(place: Place) -> float:
        open_sides = AROUND[place] & free
        rest = free.difference(place)
        lone = sum(rest.isdisjoint(NEIGHBOURS[slot]) for slot in open_sides)
        return 3 * lone + len(open_sides) + 2 * on_border(place) + random.random()

    return min(legal_places(board, piece), key=cost, default=None)


def best_plan(board: Board, aside: list[Piece], random: Random) -> Plan | None:
    """A rearranging turn that covers more of the board, if the bot can see one."""
    if not aside:
        return None
    plans = [_idea(board, aside, idea % (MOST_LIFTS + 1), random) for idea in range(IDEAS_TRIED)]
    best = max(plans, key=lambda plan: (plan.gain, -len(plan.lifts)))
    return best if best.gain > 0 else None


def _idea(board: Board, aside: list[Piece], lift_count: int, random: Random) -> Plan:
    trial, loose = dict(board), list(aside)
    plan = Plan(0, [], [])
    for _ in range(min(lift_count, len(board))):
        taken = covered(trial)
        # Mostly a piece beside a gap, but sometimes one whose colour is in the way or wanted elsewhere.
        beside_gap = [place for place in trial if not AROUND[place] <= taken]
        plan.lifts.append(random.choice(beside_gap if beside_gap and random.random() < 0.7 else list(trial)))
        loose.append(trial.pop(plan.lifts[-1]))
    for piece in sorted(loose, key=lambda piece: 2 * random.random() - AREA[piece.kind]):
        if len(plan.placings) < MOST_PLACINGS and (place := best_place(trial, piece, random)):
            trial[place] = piece
            plan.placings.append((piece, place))
    return plan._replace(gain=len(covered(trial)) - len(covered(board)))
