"""Both windows, driven by mouse and key events alone, over eggs that run the real firmware."""

import math

import pygame
import pytest

from shakentake_art.figures import GOLD
from shakentake_games.shake_n_take.tasks import Task
from shakentake_games.shapes_up.board import LARGE, PLACES, SLOTS, SMALL, Piece
from shakentake_games.shapes_up.rules import Phase
from shakentake_sim.table.window import piece_board
from shakentake_sim.table.window.scene import ADMIRE_MS, HURRY_TIMES
from shakentake_sim.table.window.screen import Outcome
from shakentake_sim.table.window.shake_n_take_scene import BANNER
from support.invariants import check_shake_n_take, check_shapes_up
from support.person import LONGEST_WAIT_MS, seated
from support.plain_dice import named

RED, BLUE = Piece(SMALL, "red"), Piece(SMALL, "blue")


def shake_n_take(players=2, seed=1, aliens=10, people=("",), **settings):
    return seated("shake-n-take", players, seed, people, aliens=(aliens,), settings=settings)


def shapes_up(players=2, seed=1, check_at_end=False, people=("",), **settings):
    return seated("shapes-up", players, seed, people, check_at_end=check_at_end, settings=settings)


def has(person, *wanted):
    return [task for task, _ in person.scene.tasks] == list(wanted)


def wiggle(person, centre, px=70):
    person.drag([(centre[0] + px * math.sin(math.tau * 4 * t_ms / 1000), centre[1]) for t_ms in range(0, 1000, 20)])
    person.release()


def test_a_person_wins_shake_n_take_and_can_ask_for_another_game():
    with seated("shake-n-take", 3, aliens=(15, 70)) as person:
        person.play_until(person.play_shake_n_take)
        check_shake_n_take(person.events, [15, 70, 70])
        assert person.game.winners == [0]
        assert "Play again" not in person.scene.buttons
        person.wait(ADMIRE_MS)
        person.click_button("Play again")
        assert person.scene.run() is Outcome.PLAY


def test_t31_the_person_loses_the_marker_mid_circle():
    with shake_n_take(players=3) as person:
        kit = person.game.sets[0]
        person.play_until(person.play_shake_n_take, lambda: has(person, Task.CIRCLE))
        assert person.scene.prompt().headline.endswith(f" {kit.turn.shape}s!")
        assert person.scene.screen.get_at((BANNER.right - 20, BANNER.top + 12))[:3] == GOLD
        alien = person.alien(kit.turn.shape)
        person.ring(alien, degrees=180)
        person.wait_for(lambda: kit.turn.hunter == 1)
        assert named(person.events, "take")[-1]["mid_circle"]
        assert person.scene.spoilt_mark
        assert person.scene.screen.get_at((BANNER.right - 20, BANNER.top + 12))[:3] != GOLD
        person.ring(alien)
        person.release()
        assert not named(person.events, "capture")


def test_dragging_shakes_an_egg_and_the_shaker_must_wait_and_then_grab():
    with shake_n_take() as person:
        kit, handles = person.game.sets[0], person.scene.handles
        wiggle(person, handles[kit.shape_die].rect.center)
        person.wait(600)
        assert [event["player"] for event in named(person.events, "roll")] == [0]
        person.wait_for(lambda: has(person, Task.WAIT))
        # Late enough for the egg to take it, and too early for the rules.
        alien_ms = named(person.events, "roll")[-1]["t_ms"]
        person.wait_for(lambda: person.game.now_ms > alien_ms + 1300)
        person.click(handles[kit.egg].rect.center)
        person.wait_for(lambda: not kit.egg.result_due)
        assert named(person.events, "void")
        person.play_until(person.play_shake_n_take, lambda: has(person, Task.SHAKE))
        while not kit.turn.alien_up:
            assert person.game.now_ms < LONGEST_WAIT_MS
            person.click(handles[kit.egg].rect.center)
            person.wait_for(lambda: not kit.egg.result_due)
        person.wait(3000)
        assert kit.turn.hunter == 1
        person.click(handles[kit.egg].rect.center)
        assert kit.turn.hunter == 0


def test_an_egg_that_is_being_dragged_as_the_game_ends_comes_off_the_mouse():
    with shake_n_take(aliens=1) as person:
        handle = person.scene.handles[person.game.sets[0].shape_die]
        x, y = handle.rect.center
        person.drag([(x, y), (x + 20, y)])
        person.game.boards[1].captured[0] = ((0, 0),)
        person.wait_for(lambda: person.game.winners)
        person.release()
        person.move((100, 600))
        person.look()
        assert math.dist(handle.rect.center, (x, y)) < 30


@pytest.mark.parametrize("by_mouse", [False, True])
def test_hammering_still_lets_the_die_land_and_does_not_throw_the_shape_away(by_mouse):
    with shake_n_take(aliens=70, alien_odds="12") as person:
        die = person.scene.handles[person.game.sets[0].shape_die]
        while person.game.now_ms < 1200:
            person.click(die.home) if by_mouse else person.key(pygame.K_SPACE)
            person.wait(60)
        person.wait(2000)
        assert len([event for event in person.events if event.get("die") == "shape-die"]) == 1


def test_t15_the_person_chooses_a_shape_after_a_question_mark():
    with shake_n_take(aliens=70) as person:
        kit = person.game.sets[0]
        person.play_until(person.play_shake_n_take, lambda: has(person, Task.PICK))
        person.click_button("star")
        person.wait_for(lambda: not kit.shape_die.result_due)
        assert kit.turn.shape == "star"


def test_t15_nudging_the_die_does_not_strand_it_halfway_to_the_chosen_shape():
    with shake_n_take(aliens=70) as person:
        kit = person.game.sets[0]
        person.play_until(person.play_shake_n_take, lambda: has(person, Task.PICK))
        person.click_button("triangle")
        person.wait(200)
        x, y = person.scene.handles[kit.shape_die].rect.center
        person.drag([(x, y), (x + 12, y)])
        person.release()
        person.wait_for(lambda: not kit.shape_die.result_due)
        assert kit.turn.shape == "triangle"


def test_t41_with_both_markers_the_mouse_is_whichever_suits_the_alien():
    with shake_n_take(players=6) as person:
        for kit, shape in zip(person.game.sets, ("star", "heart"), strict=True):
            kit.turn.hunter, kit.turn.shaker, kit.turn.shape = 0, 1, shape
        for shape in ("heart", "square", "star"):
            person.ring(person.alien(shape))
            person.look()
            person.release()
        assert [(event["set"], event["shape"]) for event in named(person.events, "capture")] == [
            (1, "heart"),
            (0, "star"),
        ]


@pytest.mark.parametrize("table", [shake_n_take, shapes_up])
def test_bots_alone_play_the_seeds_game_whatever_is_clicked_and_can_be_hurried(table):
    with table(people=()) as plain:
        plain.wait(8000)
    with table(people=()) as person:
        person.key(pygame.K_f)
        while person.game.now_ms < 8000:
            person.key(pygame.K_SPACE)
            for handle in person.scene.handles.values():
                person.click(handle.rect.center)
            person.click((600, 400))
            person.look()
        assert person.game.now_ms == HURRY_TIMES * person.scene.now_ms
        assert person.events[: len(plain.events)] == plain.events


def test_a_person_wins_shapes_up():
    """The bot is as good as this person, so it may take a few games."""
    done = set()
    for seed in range(12):
        with shapes_up(seed=seed) as person:
            person.play_until(person.play_shapes_up)
        check_shapes_up(person.events, players=2)
        done |= {event["event"] for event in person.events if event.get("player") == 0}
        if person.game.winners == [0] and {"take", "rearrange", "call"} <= done:
            return
    pytest.fail(f"the person never won, and did only {done}")


def test_a_drag_that_is_too_gentle_gets_a_hint_and_a_good_one_does_not():
    for px, hinted in (12, True), (70, False):
        with shapes_up(hand="off") as person:
            wiggle(person, person.scene.handle.home, px)
            person.wait(500)
            assert (person.scene.remarking, bool(named(person.events, "roll"))) == (hinted, not hinted)


@pytest.mark.parametrize(("timer", "sand_ms"), [("on", 10_000), ("5", 5000)])
def test_u11_the_persons_piece_goes_to_the_shelf_when_the_sand_runs_out(timer, sand_ms):
    with shapes_up(hand="off", timer=timer) as person:
        wiggle(person, person.scene.handle.rect.center)
        person.wait_for(lambda: person.scene.held)
        piece = person.scene.held
        person.key(pygame.K_SPACE)
        person.wait_for(lambda: not person.scene.held)
        (drawn,), (late,) = named(person.events, "draw"), named(person.events, "time-up")
        assert sand_ms <= late["t_ms"] - drawn["t_ms"] < sand_ms + 300
        assert list(person.scene.shelf()) == [piece]


def test_u24_a_hand_with_nothing_to_steal_says_why():
    with shapes_up() as person:
        person.game.phase = Phase.DRAW
        assert "edge" in person.scene.prompt().hint


def test_u18_u19_u30_dragging_from_the_shelf_and_a_clash_that_is_refused():
    with shapes_up() as person:
        board = person.scene.boards[0]
        person.game.boards[0][("b2n",)] = RED
        person.game.aside[0].append(RED)
        person.click(board.centre_of(("b2n",)))
        assert person.game.phase is Phase.CHOOSE
        person.drag([person.scene.shelf()[RED].center, board.centre_of(("b2s",))])
        person.look()
        person.release()
        assert (person.scene.held, person.game.area(0)) == (RED, 1)
        person.click(board.centre_of(("d4s",)))
        person.drag([board.centre_of(("b2n",)), board.centre_of(("a1n",))])
        person.release()
        assert person.game.boards[0] == {("d4s",): RED, ("a1n",): RED}


def test_u28_with_check_at_end_a_bot_takes_a_piece_for_the_persons_false_call():
    with shapes_up(players=3, check_at_end=True) as person:
        person.game.boards[0].update(dict.fromkeys(PLACES[SMALL][1:], BLUE))
        person.game.aside[0].append(BLUE)
        person.click(person.scene.shelf()[BLUE].center)
        person.click(person.scene.boards[0].centre_of(PLACES[SMALL][0]))
        person.look()
        person.wait_for(lambda: person.game.player == 1)
        assert (person.game.area(0), person.game.aside[1:]) == (30, [[BLUE], [BLUE]])


def test_the_mouse_finds_each_slot_right_up_to_its_corners():
    board = piece_board.PieceBoard((100, 50), 100)
    for slot in SLOTS:
        x, y = board.centre_of((slot,))
        for corner_x, corner_y in map(board.to_px, piece_board.outline((slot,))):
            assert board.slot_at((x + 0.9 * (corner_x - x), y + 0.9 * (corner_y - y))) == slot
    assert board.slot_at((99, 60)) is None
    assert {len(piece_board.outline(place)) for place in PLACES[LARGE]} == {3}
