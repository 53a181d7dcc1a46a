"""T24 to T50 of docs/reference/rule-numbers.md: shaking, taking, two sets and the win."""

import pytest

from shakentake_games.game import RuleError
from support.plain_dice import named, roll, shake_n_take, tick
from support.shake_n_take import circle, hand_over, hunting, mark, ring, roles, target


def caught_up(seats_behind):
    """Six players, with set 0's Hunter that far behind set 1's, who is in seat 3."""
    game = shake_n_take(6)
    for _ in range(3 - seats_behind):
        hand_over(game, game.sets[0])
    return game, *game.sets


def test_t24_t27_a_shake_begun_before_the_hunters_roll_is_void():
    game = shake_n_take(3)
    kit = game.sets[0]
    kit.egg.does("shake")
    roll(game, kit.shape_die, "star")
    kit.egg.does("roll", "alien")
    tick(game)
    assert game.events[-1]["event"] == "void"
    with pytest.raises(RuleError):
        game.take(kit)
    roll(game, kit.egg, "alien")
    assert kit.turn.alien_up


def test_t25_a_reroll_does_not_pause_the_shaker():
    game, kit = hunting()
    kit.shape_die.does("shake")
    tick(game)
    roll(game, kit.egg, "alien")
    assert kit.turn.alien_up


def test_t26_a_question_mark_frees_the_shaker_at_once():
    game, kit = hunting(shape="any")
    roll(game, kit.egg, "alien")
    assert kit.turn.alien_up


def test_t29_t30_blanks_without_limit_and_only_the_alien_wins_the_marker():
    game, kit = hunting()
    for _ in range(50):
        roll(game, kit.egg, "blank")
        with pytest.raises(RuleError, match="alien"):
            game.take(kit)
    roll(game, kit.egg, "alien")
    game.take(kit)
    assert named(game.events, "take")[0]["player"] == 1


@pytest.mark.parametrize(("degrees", "captures"), [(180, 1), (270, 1), (330, 2)])
def test_t31_the_hunter_goes_on_until_the_take_and_a_broken_ring_must_already_be_one(degrees, captures):
    game, kit = hunting()
    roll(game, kit.egg, "alien")
    assert circle(game, kit, "star") == "capture"
    game.draw(kit, ring(target(game, kit, "star"), degrees))
    game.take(kit)
    assert [len(board.captured) for board in game.boards] == [captures, 0, 0]
    assert named(game.events, "take")[0]["mid_circle"]
    assert not kit.turn.mark


def test_t32_an_alien_shaken_away_is_lost():
    game, kit = hunting()
    roll(game, kit.egg, "alien")
    roll(game, kit.egg, "blank")
    with pytest.raises(RuleError):
        game.take(kit)


def test_t33_t35_marker_die_and_egg_all_move_one_seat_right():
    game = shake_n_take(3)
    kit = game.sets[0]
    for expected in [(1, 2), (2, 0), (0, 1)]:
        hand_over(game, kit)
        assert roles(game) == [expected]
    assert kit.egg.passes == kit.shape_die.passes == 3


def test_t34_the_old_alien_gives_the_new_shaker_nothing():
    game, kit = hunting()
    hand_over(game, kit)
    roll(game, kit.egg, "alien")
    with pytest.raises(RuleError):
        game.take(kit)


def test_t36_two_players_swap():
    game, kit = hunting(players=2)
    hand_over(game, kit)
    assert roles(game) == [(1, 0)]


def test_t37_a_hunter_may_stall_for_ever_and_a_turn_may_be_empty():
    game = shake_n_take(3)
    tick(game, 3_600_000)
    assert roles(game) == [(0, 1)]
    hand_over(game, game.sets[0])
    assert roles(game) == [(1, 2)]
    assert not game.boards[0].captured


def test_t38_each_hunter_is_bound_by_their_own_die():
    game, first = hunting(players=6)
    second = game.sets[1]
    roll(game, second.shape_die, "heart")
    assert [circle(game, kit, "star") for kit in (first, second)] == ["capture", "wrong-shape"]
    assert [circle(game, kit, "heart") for kit in (first, second)] == ["wrong-shape", "capture"]


def test_t39_an_egg_waits_for_and_wins_only_its_own_marker():
    game = shake_n_take(6)
    first, second = game.sets
    roll(game, first.shape_die, "star")
    for kit in game.sets:
        roll(game, kit.egg, "alien")
    with pytest.raises(RuleError):
        game.take(second)
    game.take(first)
    assert roles(game) == [(1, 2), (3, 4)]


def test_t40_a_hunter_may_also_be_the_other_shaker():
    game, behind, ahead = caught_up(1)
    assert behind.turn.shaker == ahead.turn.hunter == 3
    for kit in game.sets:
        roll(game, kit.shape_die, "star")
    roll(game, behind.egg, "alien")
    assert circle(game, ahead, "star") == "capture"
    assert behind.turn.alien_up


def test_t41_t42_t43_both_markers_each_bound_to_its_own_die():
    game, first, second = caught_up(0)
    assert roles(game) == [(3, 4), (3, 4)]
    roll(game, second.shape_die, "heart")
    assert circle(game, first, "heart") == "no-shape"
    roll(game, first.shape_die, "star")
    assert [circle(game, first, "star"), circle(game, second, "heart")] == ["capture"] * 2
    assert len(game.boards[3].captured) == 2


def test_t44_t45_one_alien_moves_one_set_which_may_overtake_the_other():
    game, first, _ = caught_up(0)
    hand_over(game, first)
    assert roles(game) == [(4, 5), (3, 4)]


@pytest.mark.parametrize("seats_behind", [0, 1, 3])
@pytest.mark.parametrize("order", [1, -1])
def test_t44_t46_two_aliens_at_once_move_both_sets_in_either_order(seats_behind, order):
    game, *sets = caught_up(seats_behind)
    for kit in sets:
        roll(game, kit.shape_die, "star")
    for kit in sets:
        kit.egg.does("shake")
        kit.egg.does("roll", "alien")
    tick(game)
    for kit in sets[::order]:
        game.take(kit)
    assert roles(game) == [(4 - seats_behind, 5 - seats_behind), (4, 5)]


def test_t47_the_first_full_board_ends_the_game_for_both_sets():
    game, kit = hunting(players=6, shape="square", aliens=1)
    other = game.sets[1]
    roll(game, other.egg, "alien")
    circle(game, kit, "square")
    tick(game)
    circle(game, other, "square")
    with pytest.raises(RuleError, match="over"):
        game.take(other)
    tick(game)
    assert game.events[-1] == {"t_ms": game.now_ms, "event": "win", "players": [0], "scores": [1, 0, 0, 0, 0, 0]}


def test_t48_the_last_circle_wins_though_the_alien_is_showing():
    game, kit = hunting(shape="square", aliens=1)
    roll(game, kit.egg, "alien")
    circle(game, kit, "square")
    game.take(kit)
    tick(game)
    assert game.winners == [0]


def test_t49_a_bad_last_circle_is_erased_and_the_roles_stay():
    game, kit = hunting(shape="square", aliens=1)
    mark(game, kit, ring(target(game, kit, "square"), degrees=200))
    tick(game)
    assert (game.winners, roles(game), kit.turn.shape, kit.turn.mark) == ([], [(0, 1)], "square", ())


def test_t50_hunters_who_finish_together_share_the_win():
    game, _ = hunting(players=6, shape="square", aliens=1)
    for kit in game.sets:
        circle(game, kit, "square")
    tick(game)
    assert game.winners == [0, 3]
