"""`shakentake table`, from its arguments to its last line, over eggs that run the real firmware."""

import json
import os
import subprocess
import sys

import pytest

from shakentake_sim.table.setup import Setup
from shakentake_tools.cli import main
from support.invariants import check_shake_n_take, check_shapes_up
from support.player import BOARDS


def play(capsys, arguments):
    assert main(["table", *arguments.split(), "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def python(code, **environment):
    inherited = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    command = [sys.executable, "-c", f"import sys; from shakentake_tools.cli import main; {code}"]
    return subprocess.run(command, env=inherited | environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("players", [2, 5, 6, 10])
def test_shake_n_take_is_played_to_a_win(capsys, players):
    check_shake_n_take(play(capsys, f"shake-n-take --players {players} --seed 1 --aliens 3"), [3] * players)


@pytest.mark.parametrize("players", [2, 4])
def test_shapes_up_is_played_to_a_win(capsys, players):
    check_shapes_up(play(capsys, f"shapes-up --players {players} --seed 1"), players)


@pytest.mark.parametrize(
    ("game", "ending"), [("shake-n-take --aliens 10", (132, 98_900, [9, 10])), ("shapes-up", (212, 203_540, [32, 29]))]
)
def test_a_seed_gives_the_game_that_it_gave_in_1_1_0(capsys, game, ending):
    events = play(capsys, f"{game} --players 2 --seed 3")
    assert (len(events), events[-1]["t_ms"], events[-1]["scores"]) == ending


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("sensitivity", ["gentle", "firm"])
def test_bots_can_roll_any_egg(capsys, board, sensitivity):
    arguments = f"shake-n-take --players 2 --seed 2 --aliens 4 --plain --board {board} --set sensitivity={sensitivity}"
    check_shake_n_take(play(capsys, arguments), [4, 4])


def test_t52_one_player_can_be_given_fewer_aliens(capsys):
    events = play(capsys, "shake-n-take --players 2 --seed 1 --aliens 70,2")
    check_shake_n_take(events, [70, 2])
    assert events[-1]["players"] == [1]


def test_the_seed_that_a_game_reports_repeats_it_and_another_does_not(capsys):
    arguments = "shake-n-take --players 2 --aliens 2"
    events = play(capsys, arguments)
    assert play(capsys, f"{arguments} --seed {events[0]['seed']}") == events
    assert play(capsys, f"{arguments} --seed {events[0]['seed'] + 1}")[1:] != events[1:]


def test_json_loads_no_window_library_and_does_not_depend_on_the_order_of_sets():
    code = "main('table shapes-up --players 2 --seed 5 --json'.split()); sys.exit('pygame' in sys.modules)"
    first, second = (python(code, PYTHONHASHSEED=seed) for seed in "12")
    assert (first.returncode, first.stderr) == (0, "")
    assert '"win"' in first.stdout
    assert first.stdout == second.stdout


def test_with_no_display_it_says_what_to_do():
    done = python("sys.exit(main('table shapes-up --players 2'.split()))", SDL_VIDEODRIVER="no-such-driver")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "--json" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "wanted", "choose_first"),
    [
        ("", Setup("shake-n-take", 2, 1, ("",)), True),
        ("--check-at-end --names Ann", Setup("shapes-up", 2, 1, ("Ann",), check_at_end=True), True),
        ("shapes-up --players 4 --watch", Setup("shapes-up", 4, 1), False),
        ("shapes-up --humans 0 --bot-speed fast", Setup("shapes-up", 2, 1, (), "fast"), False),
        ("shake-n-take --players 10", Setup("shake-n-take", 10, 1, ("",)), False),
        ("shake-n-take --humans 3 --names Ann", Setup("shake-n-take", 3, 1, ("Ann", "", "")), False),
        ("shake-n-take --players 5 --names Ann,{Bo}", Setup("shake-n-take", 5, 1, ("Ann", "{Bo}")), False),
    ],
)
def test_the_flags_seat_people_first_and_bots_in_the_rest(monkeypatch, arguments, wanted, choose_first):
    from shakentake_sim.table.window import app

    asked = []
    monkeypatch.setattr(app, "play", lambda setup, choose_first: asked.append((setup, choose_first)) or True)
    assert main(["table", *arguments.split(), "--seed", "1"]) == 0
    assert asked == [(wanted, choose_first)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("shake-n-take --players 6 --humans 2", "5 players or fewer"),
        ("shake-n-take --humans 6", "5 players or fewer"),
        ("shapes-up --humans 5", "2 to 4 players"),
        ("shapes-up --humans -1", "--humans"),
        ("shapes-up --humans 99999999999999999999", "--humans"),
        ("shapes-up --humans 3 --players 2", "--players"),
        ("shapes-up --humans 1 --names Ann,Bo", "2 names"),
        ("shapes-up --humans 2 --json", "bots alone"),
        ("shapes-up --names Ann --watch", "bots alone"),
        ("--json", "needs a game"),
        ("shake-n-take --loss 0", "--board microbit"),
        ("shake-n-take --board microbit --loss 101", "0 to 100"),
        ("shapes-up --board microbit --loss 0", "is for shake-n-take"),
    ],
)
def test_a_table_that_cannot_be_laid_is_refused_with_its_cure(capsys, arguments, words):
    assert main(["table", *arguments.split()]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n") <= 2) == ("", True)
    assert words in printed.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("shake-n-take --players 1", "2 to 10 players"),
        ("shake-n-take --players 11", "2 to 10 players"),
        ("shapes-up --players 1", "2 to 4 players"),
        ("shapes-up --players 5", "2 to 4 players"),
        ("shake-n-take --players 3 --aliens 0", "1 to 70"),
        ("shake-n-take --players 3 --aliens 71", "1 to 70"),
        ("shake-n-take --players 3 --aliens 5,5", "3 with commas"),
        ("shake-n-take --players 3 --aliens few", "1 to 70"),
        ("shake-n-take --players 3 --check-at-end", "is for shapes-up"),
        ("shapes-up --players 3 --plain", "is for shake-n-take"),
        ("shapes-up --players 3 --set mode=egg", "chooses each egg's mode"),
        ("shapes-up --players 3 --set hand=maybe", "off, on"),
    ],
)
@pytest.mark.parametrize("output", [[], ["--json"]])
def test_t1_u1_a_mistake_gets_one_line(capsys, arguments, words, output):
    assert main(["table", *arguments.split(), *output]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert words in printed.err
