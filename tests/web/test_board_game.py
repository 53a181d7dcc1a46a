"""The board's game, through the messages that its page sends. test_board_page.py has the page itself."""

import json

import pytest

from shakentake_art import boards
from shakentake_art.figures import moved
from shakentake_art.shapes import SHAPES
from shakentake_games.shake_n_take.rules import MISSES
from shakentake_web import board_page
from shakentake_web.board import layouts
from support.plain_dice import named
from support.screen_board import LUCK, Page, circle, plan, state


def opened(stored=None, **options):
    return Page(board_page.laid_out(), stored, **options)


def hunting(shape="star", *choices, **options):
    page = opened(**options)
    page.send("start", plan(*choices))
    page.roll(shape)
    return page


def reloaded(page):
    return opened(json.dumps(page.last["store"]))


@pytest.mark.parametrize("plain", [False, True])
def test_the_aliens_are_the_paper_kits_whichever_way_up_the_screen_is(plain):
    side = layouts.Side(board_page.laid_out(), 2, 40, plain)
    for side.upright in (False, True):
        for ours, printed in zip(side.aliens, boards.board(3, 40, plain, big=True).aliens, strict=True):
            turn_deg = printed.turn_deg - 90 * side.upright
            outline = moved(boards.silhouette(printed.drawing), printed.centre, printed.radius_mm, turn_deg)
            assert ours.shape == printed.shape
            assert sum(ours.outline, ()) == pytest.approx(sum(outline, ()), abs=0.1)


@pytest.mark.parametrize("count", board_page.COUNTS)
def test_a_board_of_any_size_can_be_won_by_taps_alone(count):
    page = hunting("star", "grab", (count, 5))
    for shape in SHAPES:
        page.roll(shape)
        for index in page.free(shape):
            page.send("tap", index)
        page.wait(250 * 3 * 14, 250)
    assert page.view["winner"] == 0


def test_a_good_ring_captures_with_a_sound_and_a_bad_one_gives_its_reason():
    page = hunting("star", "grab", (25, 25))
    star, heart = page.free("star")[0], page.free("heart")[0]
    page.last.pop("sound")
    page.draw(page.ring_round(star))
    assert (page.view["left"], page.view["remark"], "sound" in page.last) == ([24, 25], "", True)
    marks = {
        "again": page.ring_round(star),
        "wrong-shape": page.ring_round(heart),
        "no-ring": page.ring_round(page.free("star")[0], turns=0.6),
        "two-aliens": circle(128, 88, 70),
    }
    for reason, mark in marks.items():
        page.draw(mark)
        assert page.view["remark"] == page.last["say"] == MISSES[reason]
    page.wait(2500)
    assert (page.view["left"], page.view["remark"]) == ([24, 25], "")


def test_a_ring_that_goes_round_twenty_times_still_captures():
    page = hunting("star", "grab", (70, 70))
    page.draw(circle(*page.last["picture"]["aliens"][page.free("star")[0]][2:4], 11.5, turns=20, steps=1500))
    assert page.view["left"] == [69, 70]


def test_a_tap_takes_as_long_as_a_ring_and_a_double_tap_is_one():
    page = hunting("star", "grab", (25, 25))
    for index in [page.free("star")[0]] * 2 + [page.free("star")[1]]:
        page.draw([page.last["picture"]["aliens"][index][2:4]])
    for left in (25, 24, 23, 23):
        page.wait(500)
        assert page.view["left"][0] == left
    assert not named(page.events, "miss")


def test_the_big_button_waits_for_the_roll_and_two_presses_move_one_seat():
    page = opened()
    page.send("start", plan("grab", (5, 5, 5)))
    page.wait(1000)
    page.send("shake")
    assert (page.view["hunter"], page.view["remark"]) == (0, "The Hunter must roll first.")
    page.roll("star")
    for _ in range(3):
        page.send("shake")
        assert (page.view["hunter"], page.view["shaker"], page.view["shape"]) == (1, 2, None)
        page.wait(500)


def test_a_hand_that_is_still_grabbing_neither_rolls_nor_undoes():
    page = hunting()
    page.send("shake")
    for name in ("roll", "undo"):
        page.wait(300)
        page.send(name)
    assert (page.view["hunter"], page.view["task"], page.view["can_undo"]) == (1, "roll", True)


@pytest.mark.parametrize(("turns", "left"), [(0.6, 5), (1, 4)])
def test_t31_a_ring_that_the_grab_breaks_off_counts_only_if_it_is_one(turns, left):
    page = hunting()
    ring = page.ring_round(page.free("star")[0], turns)
    page.draw(ring, lift=False)
    page.send("shake")
    assert (page.view["left"], page.view["remark"]) == ([left, 5], "")


@pytest.mark.parametrize("reload", [lambda page: page, reloaded], ids=["at once", "after a reload"])
def test_undo_gives_back_the_board_and_its_question_mark_until_the_new_hunter_rolls(reload):
    page = hunting("any")
    page.send("shake")
    page = reload(page)
    page.wait(750)
    page.send("undo")
    page.wait(750)
    page.send("pick", "heart")
    assert (page.view["hunter"], page.view["shape"], page.view["can_undo"]) == (0, "heart", False)
    page.send("shake")
    page.wait(750)
    page.send("roll")
    page.send("undo")
    assert (page.view["hunter"], page.view["can_undo"]) == (1, False)


def test_on_the_table_the_hunter_draws_while_the_egg_rolls_and_the_alien_hands_over():
    page = hunting("star", "table")
    for face in ("blank", "alien"):
        page.luck = LUCK[face]
        page.send("shake")
        page.wait(1100)
        assert page.view["egg"] == face
    page.send("shake")  # the Shaker is still drumming
    page.draw(page.ring_round(page.free("star")[0]))
    for table in (page, reloaded(page)):
        table.wait(1100)
        assert state(table)[1:] == [[4, 5], 1, None, [], False, None]


def test_the_screens_egg_keeps_to_the_stored_pace_and_volume():
    page = hunting("star", "table", settings={"pace": "slower", "volume": "0", "colour": ["no colour"]})
    for _ in range(400):
        page.send("shake")
        page.wait(25)
    first, second, *_ = (roll["t_ms"] for roll in named(page.events, "roll") if roll["die"] == "egg")
    assert second - first >= 2500
    assert "sound" not in page.last


def test_the_game_waits_while_the_screen_is_locked():
    page = hunting()
    page.send("tap", page.free("star")[0])
    page.wait(600_000, 600_000)
    assert (page.view["left"], page.view["shape"]) == ([5, 5], "star")


def test_a_rematch_keeps_the_players_and_needs_a_winner():
    page = hunting("star", "grab", (5, 10))
    first_board = page.last["picture"]
    page.send("rematch")
    for shape in SHAPES:
        page.roll(shape)
        page.draw(page.ring_round(*page.free(shape)))
    page.send("rematch")  # the finger that drew the last ring
    assert page.view["winner"] == reloaded(page).view["winner"] == 0
    page.wait(750)
    page.send("rematch")
    assert state(page)[1:] == [[5, 10], 1, None, [], False, None]
    page.roll("star")
    page.send("shake")
    assert page.last["picture"] != first_board


def test_a_name_stays_text():
    page, chosen = opened(), plan()
    chosen["players"][0]["name"] = "{shape}<b>%s\\"
    page.send("start", chosen)
    assert reloaded(page).view["to_hunter"] == "{shape}<b>%s\\, tap the die!"


FORMAT_1 = {
    "format": 1,
    "way": "grab",
    "players": [
        {"name": "Ann", "aliens": 10, "plain": True, "captured": [0, 9]},
        {"name": "", "aliens": 5, "plain": False, "captured": [3]},
    ],
    "deal": 4,
    "hunter": 1,
    "shape": "heart",
    "may_shake": True,
    "alien_up": False,
    "can_undo": False,
    "shape_before": "any",
}


def test_a_game_of_format_1_opens_whole_and_is_not_written_again():
    page = opened(json.dumps(FORMAT_1))
    assert state(page) == [["Ann", "Yellow"], [8, 4], 1, "heart", [3], False, None]
    assert "store" not in page.last


def spoilt(value):
    """Each copy of `value` that has one part missing, or of the wrong kind or size."""
    yield from (wrong for wrong in (None, -1, 1.0, 999, "?" * 99, [[]], {}) if not (wrong is None and value in FACES))
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: wrong} for wrong in spoilt(part) if key != "format" or wrong not in (-1, 999))
    elif isinstance(value, list):
        yield from ([wrong, *value[1:]] for wrong in spoilt(value[0]))


FACES = ("heart", "any")


def test_a_damaged_game_is_dropped_with_a_word_and_a_new_one_starts():
    whole = json.dumps(FORMAT_1)
    for text in [*map(json.dumps, spoilt(FORMAT_1)), *(whole[:length] for length in range(0, len(whole), 7))]:
        page = opened(text)
        assert page.last == {"store": None, "opened": {"plan": None, "trouble": "damaged"}}, text
    page.send("start", plan())
    assert page.view["task"] == "roll"


def test_a_game_of_another_format_is_left_for_the_version_that_wrote_it():
    assert opened('{"format": 2}').last == {"opened": {"plan": None, "trouble": "other-format"}}
