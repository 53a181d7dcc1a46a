"""Whole games on the board, by players who do anything at any moment. Each move is checked against the rules."""

import json
from random import Random

import pytest

from shakentake_art.shapes import SHAPES
from shakentake_web import board_page
from support.invariants import check_shake_n_take
from support.screen_board import Page, plan, state


def any_move(page, random):
    """Mostly what a Hunter should do, so that the game ends. Returns the move's name."""
    view = page.view
    wanted = page.free(view["shape"])
    target = random.choice(wanted if wanted and random.random() < 0.8 else range(len(page.last["picture"]["aliens"])))
    weights = {"wait": 8, "pick": 2, "undo": 1, "tap": 1, "ring": 2, "scrawl": 1, "release": 0.5, "drop": 0.5}
    weights |= {"roll": 0.3 if view["task"] == "circle" else 4, "shake": 1 if view["egg"] == "unseen" else 3}
    (move,) = random.choices([*weights, "rematch"], [*weights.values(), 0.3])
    if move == "wait":
        page.wait(random.choice([250, 500, 1000]), 25 if random.random() < 0.1 else 250)
    elif move == "ring":
        page.draw(page.ring_round(target), upright=random.random() < 0.5)
        if view["task"] == "circle" and target in wanted:
            assert page.view["left"][view["hunter"]] == view["left"][view["hunter"]] - (not view["held"])
    elif move == "scrawl":
        page.draw(page.ring_round(target, random.uniform(0.3, 1.5)), lift=random.random() < 0.5)
    else:
        page.send(move, {"pick": random.choice(SHAPES), "tap": target}.get(move))
    return move


def check_move(move, before, after, events):
    seats = len(before["left"])
    assert after["shaker"] == (after["hunter"] + 1) % seats
    if before["held"] and move != "wait":
        assert after == before
    if move == "undo" and before["can_undo"] and not before["held"]:
        assert after["shaker"] == before["hunter"]
    elif after["hunter"] != before["hunter"]:
        assert after["hunter"] == before["shaker"]
        assert (move, before["egg"]) in [("shake", "unseen"), ("wait", "alien"), ("wait", "rolling")]
        assert (after["shape"], after["tapped"], after["egg"]) == (None, [], "wait")
    elif before["egg"] == "unseen" and not before["held"]:
        assert move != "shake"
    assert not after["can_undo"] or after["task"] == "roll"

    captures = [event for event in events if event["event"] == "capture"]
    assert all((event["player"], event["shape"]) == (before["hunter"], before["shape"]) for event in captures)
    assert after["left"] == [
        left - len(captures) * (seat == before["hunter"]) for seat, left in enumerate(before["left"])
    ]


@pytest.mark.parametrize("way", ["grab", "table"])
@pytest.mark.parametrize("seed", range(4))
def test_any_moves_keep_the_rules_and_a_reload_at_any_moment_loses_nothing(way, seed):
    random = Random(seed)
    counts = [random.choice([5, 10]) for _ in range(2 + seed)]
    page = Page(board_page.laid_out(), random_byte=lambda: random.randrange(256))
    page.send("start", plan(way, counts))
    for _ in range(20_000):
        before, heard = page.view, len(page.events)
        move = any_move(page, random)
        check_move(move, before, page.view, page.events[heard:])
        if page.view != before and random.random() < 0.2:
            reloaded = Page(board_page.laid_out(), json.dumps(page.last["store"]))
            assert state(reloaded) == state(page)
            assert reloaded.last["picture"] == page.last["picture"]
            assert reloaded.view["egg"] == {"blank": "ready", "rolling": "ready"}.get(
                page.view["egg"], page.view["egg"]
            )
        if page.view["winner"] is not None:
            break
    assert page.view["left"][page.view["winner"]] == 0
    if way == "table":  # the other way has undos, which the rules' own checker does not know
        check_shake_n_take(page.events, counts)
