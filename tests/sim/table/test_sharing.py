"""Several people at one computer, and playing with only the mouse button or only the keys."""

import pygame
import pytest

from shakentake_art import boards
from shakentake_games.shapes_up.rules import Phase
from shakentake_sim.table.window import alien_board
from shakentake_sim.table.window.scene import PASS_MS
from shakentake_sim.table.window.screen import ARROWS, stepped
from support.invariants import check_shake_n_take, check_shapes_up
from support.person import Clicker, Typist, seated
from support.plain_dice import named

TWO = "Ann", "Bo"


def doers(person, event):
    return {event["player"] for event in named(person.events, event)}


def click_alien(person, alien):
    person.click(alien_board.to_px(alien.centre))


@pytest.mark.parametrize(("kind", "people"), [(Clicker, ("",)), (Typist, ("",)), (Typist, TWO)])
def test_shake_n_take_is_won_without_drawing(kind, people):
    with seated(
        "shake-n-take", 3, 2, people, kind, aliens=(8,), bot_speed="slow", settings={"blank_cap": "2"}
    ) as person:
        person.play_until(person.play_shake_n_take)
    check_shake_n_take(person.events, [8] * 3)
    assert person.game.winners[0] < len(people)
    assert doers(person, "capture") & doers(person, "take") >= set(range(len(people)))


def test_the_hunter_has_the_mouse_and_the_shaker_has_space_and_they_swap():
    with seated("shake-n-take", 2, people=TWO, settings={"blank_cap": "1"}) as pair:
        kit = pair.game.sets[0]
        die, egg = (pair.scene.handles[unit].home for unit in (kit.shape_die, kit.egg))
        for hunter, shaker in (0, 1), (1, 0):
            assert (kit.turn.hunter, kit.turn.shaker) == (hunter, shaker)
            assert TWO[hunter] in pair.scene.prompt().headline
            pair.key(pygame.K_SPACE)
            assert not (kit.shape_die.result_due or kit.egg.result_due)
            pair.click(die)
            pair.wait_for(lambda: kit.turn.may_shake)
            pair.click(egg)
            assert not kit.egg.result_due
            pair.play_until(lambda: pair.key(pygame.K_SPACE), lambda: kit.turn.alien_up)
            pair.click(egg)
            assert kit.turn.hunter == hunter
            pair.key(pygame.K_SPACE)
            # The old Hunter's last click and key must not start the new turn.
            pair.click(die)
            pair.key(pygame.K_r)
            assert not kit.shape_die.result_due
            pair.wait(PASS_MS)


def test_clicked_aliens_are_ringed_in_turn_and_a_wrong_one_costs_only_time():
    with seated("shake-n-take", 2, people=TWO) as pair:
        kit, board = pair.game.sets[0], pair.game.boards[0]
        kit.turn.shape = "star"
        first, second, wrong = *board.left("star")[:2], board.left("heart")[0]
        for index in (first, first, wrong, second):
            click_alien(pair, board.aliens[index])
        assert not board.captured
        pair.wait(2500)
    assert [event.get("alien", event.get("reason")) for event in pair.events[2:]] == [first, "wrong-shape", second]


def test_t31_a_click_is_lost_with_the_marker_and_never_lands_on_the_next_board():
    with seated("shake-n-take", 2, people=TWO) as pair:
        kit, board = pair.game.sets[0], pair.game.boards[0]
        kit.turn.shape, kit.turn.alien_up = "star", True
        for index in board.left("star")[:3]:
            click_alien(pair, board.aliens[index])
        pair.key(pygame.K_SPACE)
        kit.turn.shape = "star"
        pair.wait(3000)
    assert named(pair.events, "take")[0]["mid_circle"]
    assert (doers(pair, "capture"), doers(pair, "miss")) == (set(), {0})


def test_r_rolls_again_and_enter_does_not():
    with seated("shake-n-take", 2, people=TWO) as pair:
        kit = pair.game.sets[0]
        pair.key(pygame.K_RETURN)
        pair.wait(2000)
        assert kit.turn.shape
        kit.turn.shape = "star"
        pair.key(pygame.K_RETURN)
        assert not kit.shape_die.result_due
        pair.key(pygame.K_r)
        assert kit.shape_die.result_due


@pytest.mark.parametrize("count", [10, 70])
@pytest.mark.parametrize("keys", [ARROWS, [pygame.K_TAB]], ids=["arrows", "tab"])
def test_the_keys_reach_every_alien(count, keys):
    places = [alien_board.to_px(alien.centre) for alien in boards.board(1, count, big=True).aliens]
    reached = places[:1]
    for place in reached:
        reached += {stepped(places, place, key) for key in keys}.difference(reached)
    assert len(reached) == count


def test_two_people_pass_the_keys_through_a_game_of_shapes_up():
    with seated("shapes-up", 2, 3, TWO, Typist, settings={"timer": "off"}) as pair:
        pair.play_until(pair.play_shapes_up)
    check_shapes_up(pair.events, players=2)
    assert doers(pair, "place") == doers(pair, "take") == doers(pair, "lift") == {0, 1}


def test_a_double_click_does_not_start_the_next_persons_turn():
    with seated("shapes-up", 3, people=TWO, settings={"hand": "off"}) as pair:
        pair.play_until(pair.play_shapes_up, lambda: pair.game.player == 1)
        pair.click(pair.scene.handle.home)
        assert "Bo" in pair.scene.prompt().headline
        pair.wait(3000)
        assert (pair.game.phase, pair.scene.front) == (Phase.CHOOSE, 1)
        pair.play_until(pair.play_shapes_up, lambda: pair.game.player == 0)
    assert doers(pair, "place") == {0, 1, 2}
