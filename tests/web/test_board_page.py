"""The board's page in Chromium, played with real touches. test_board_game.py has its rules."""

import pytest
from playwright.sync_api import expect

from shakentake_art.shapes import SHAPES
from support.board_fingers import HANDOVER_MS, ROLL_MS, Fingers
from support.screen_board import LUCK, circle

TABLET = 1024, 768
STORED_AS = "shakentake-board"


@pytest.fixture
def open_board(open_phone, url):
    return lambda **options: Fingers(open_phone(url + "board.html", has_touch=True, **options))


def ink(board):
    return board.page.locator("#ink polyline:not(.lifted)").count()


def test_a_whole_game_on_a_phone_that_is_grabbed_turned_and_reloaded(open_board):
    board = open_board()
    name = "<b>{shape}&😀"
    board.start("grab", (None, 5, None), [name + "\u202e"], plain=[1])
    assert (board.hunter(), board.left()) == (name, [15, 5, 15])
    board.roll("star")
    board.ring(board.aliens("heart")[0])
    assert (board.left()[0], board.prompt()) == (15, "Wrong shape! Look at the die.")
    assert board.page.locator("#ink .spoilt").count() == 1
    board.ring(board.aliens("star")[0])
    assert board.left()[0] == 14

    board.resize(568, 320)
    assert min(radius_px for *_, radius_px in board.places("#aliens button")) >= 22
    board.ring(board.aliens("star")[0])
    board.reload()
    assert (board.hunter(), board.left(), board.prompt()) == (name, [13, 5, 15], "Ring the stars!")

    # The grab: a thumb is on the die and stays there, and the big button is pressed twice.
    board.wait(HANDOVER_MS)
    board.touch(1, *board.places("#die")[0][:2])
    board.tap("#egg")
    board.tap("#egg", after_ms=100)
    board.wait(HANDOVER_MS)
    board.lift(1)
    assert board.prompt() == "Yellow, tap the die!"
    board.tap("#undo")
    assert (board.hunter(), board.prompt()) == (name, "Ring the stars!")
    board.tap("#egg", HANDOVER_MS)

    for shape in SHAPES:
        board.roll("any" if shape == "heart" else shape)
        expect(board.page.locator("#undo")).to_be_hidden()
        if shape == "heart":
            board.tap("#picks [value=heart]")
        board.tap(f"#aliens [data-shape={shape}]")
        board.wait(750)
    expect(board.page.get_by_role("heading", name="Yellow wins!")).to_be_visible()
    assert board.page.locator(".hero use").get_attribute("href") == "#seat-1"
    board.wait(HANDOVER_MS)
    board.phone.tap("Rematch")
    assert (board.hunter(), board.left()) == ("Pink", [15, 5, 15])


def test_on_a_tablet_two_fingers_play_at_once_and_a_grabbing_hand_draws_nothing(open_board):
    board = open_board(size=TABLET)
    board.start("table")
    assert board.left() == [70, 70]
    board.roll("star")
    first, second, third, *_ = board.aliens("star")

    for fingers, radius_px in (((1, 2, 3), 8), ((1,), 60)):  # a hand, and a palm
        board.wait(500)
        for x, y in circle(*first, steps=6):
            for finger in fingers:
                board.touch(finger, x + 90 * (finger - 1), y, radius_px)
        assert ink(board) == 0
        for finger in fingers:
            board.lift(finger)
    board.wait(500)
    board.touch(4, *third[:2])  # a thumb that rests on an alien, all through the turn
    board.wait(1000)
    board.draw([third[:2], (third[0] + 20, third[1])], finger=5)  # and one that slips first
    board.wait(1000)

    for alien, face in ((first, "blank"), (second, "alien")):
        ring = circle(*alien, steps=8)
        board.draw(ring[:5])
        board.phone.load_die(LUCK[face])
        board.tap("#egg")
        board.wait(ROLL_MS)
        assert (ink(board), board.page.locator("#play").get_attribute("data-egg")) == (1, face)
        board.draw(ring[5:])
        board.lift(0)
    board.lift(4)
    board.lift(5)
    board.draw(circle(*third, turns=0.5, steps=3))
    board.wait(1000)
    assert (board.hunter(), board.left(), ink(board)) == ("Yellow", [68, 70], 0)
    board.wait(HANDOVER_MS)
    board.draw(circle(*third, steps=3))  # the last Hunter's finger is still down
    board.lift(0)
    assert (board.prompt(), ink(board)) == ("Yellow, tap the die!", 0)


def test_keys_or_a_mouse_play_too_and_a_damaged_game_is_dropped_with_a_word(open_board):
    board = open_board(script=f'localStorage[\'{STORED_AS}\'] ??= \'{{"format": 1, "way": "gr\';')
    page = board.page
    expect(page.locator("#setup")).to_contain_text("damaged", use_inner_text=True)
    board.start("grab", (10, 5))

    def press(key, then_ms=0):
        page.keyboard.press(key)
        board.wait(then_ms)

    board.phone.load_die(LUCK["star"])
    board.wait(HANDOVER_MS)
    press("Enter", ROLL_MS)
    expect(page.locator("#spoken")).to_have_text("Ring the stars!")
    press("Tab")
    reached = set()
    for key in ("ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"):
        for _ in range(4):
            press(key)
            reached.add(page.evaluate("document.activeElement.style.cssText"))
    assert len(reached) >= 6
    page.get_by_role("button", name="star", exact=True).first.focus()
    press("Enter", 750)
    expect(page.get_by_role("button", name="star, caught")).to_be_focused()

    first, *rest = circle(*board.aliens("star")[0], steps=8)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()
    board.wait(750)
    assert (board.left(), board.prompt()) == ([8, 5], "No stars left. Tap the die!")
    press("e", HANDOVER_MS)
    board.phone.load_die(LUCK["any"])
    press("r", ROLL_MS)
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        press(key)
    assert (board.hunter(), board.prompt()) == ("Yellow", "Ring the circles!")

    board.phone.tap("Menu")
    board.phone.tap("New game")
    board.phone.tap("Back to the game")
    assert (board.hunter(), board.left()) == ("Yellow", [8, 5])


def test_a_child_who_drums_on_the_die_rolls_it_and_a_sliding_tap_still_captures(open_board):
    board = open_board(size=TABLET)
    board.start("grab", (5, 5))
    board.phone.load_die(LUCK["star"])
    for _ in range(4):  # from before the board is ready for it
        board.tap("#die", after_ms=300)
    board.wait(ROLL_MS)
    assert board.prompt() == "Ring the stars!"
    x, y, _ = board.aliens("star")[0]
    board.draw([(x, y), (x + 15, y), (x + 25, y)])
    board.lift(0)
    board.wait(750)
    assert board.left() == [4, 5]


def test_closing_the_settings_goes_back_to_the_game(open_board):
    board = open_board()
    board.start("grab", (5, 10))
    board.phone.tap("Menu")
    board.wait(500)
    board.page.get_by_role("link", name="Settings").click()
    board.page.locator("dialog#settings").get_by_role("button", name="Done").click()
    board.page.wait_for_url("**/board.html*")
    board.wait_for_game()
    assert board.left() == [5, 10]


def test_a_second_tab_is_followed_and_a_browser_that_stops_storing_says_so_and_plays_on(open_board):
    board = open_board()
    board.start("grab")
    board.roll("star")
    other = board.phone.context.new_page()
    other.goto(board.page.url.replace("board.html", "licences.txt"))
    other.evaluate("(key) => localStorage[key] = localStorage[key].replace(/\\[]/, '[0, 1]')", STORED_AS)
    expect(board.page.locator("#scores b")).to_have_text(["13", "15"])

    board.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; null")
    board.tap("#egg", HANDOVER_MS)
    expect(board.page.get_by_text("cannot store the game")).to_be_visible()
    board.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")  # after Back
    board.wait(0)
    assert board.hunter() == "Yellow"
