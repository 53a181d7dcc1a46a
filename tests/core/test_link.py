"""One linked set's turns. test_link_mistakes.py has doubles, strangers and a bad channel."""

import pytest

from shakentake.modes.linked.partner import PACKET_BYTES, ROLE_AT
from support.core import STEP_MS
from support.linked import ROLES, Room, in_play, lines, shows
from support.player import shake

SEEDS = range(10)


def test_a_whole_turn():
    room = Room()
    egg, die, top = room.new_set(alien_odds=2)
    room.wait(500)
    assert (lines(egg), shows(egg, "WAIT")) == (["link on", "link wait"], True)
    assert room.roll(egg) == ""  # T24
    face = room.roll(die)
    room.wait(20)
    assert (lines(egg)[-1], shows(egg, "GO")) == ("link go", True)
    assert (lines(top), top.frame) == ([f"hunt {face}"], die.frame)
    room.roll_an_alien(egg)
    room.wait(20)
    assert lines(egg)[-3:] == ["roll alien", "handoff", "link wait"]
    assert shows(egg, "ALIEN")
    assert (lines(top)[-1], shows(top, "ALIEN")) == ("handoff", True)
    assert top.scores[-1] == egg.scores[-1]
    assert (lines(die)[-1], shows(die, "EGG")) == ("link wipe", True)  # T12
    room.wait(60_000)
    assert shows(egg, "WAIT")
    assert shows(top, "EGG")
    assert room.roll(egg) == ""  # T34
    room.roll(die)
    room.wait(20)
    assert room.roll(egg)


def test_rerolls_and_picks_reach_the_top_and_never_stop_the_shaker():
    room, egg, die, top = in_play()
    since_ms = room.now_ms
    while room.roll(die) != "any":
        pass
    room.wait(500)
    die.game.press()
    room.wait(500)
    assert lines(top)[-2:] == ["hunt any", "hunt square"]
    assert lines(egg, since_ms) == []


@pytest.mark.parametrize("begins_ms", [-500, 300])
def test_the_old_hunters_last_roll_does_not_start_the_next_turn(begins_ms):
    room, egg, die, _ = in_play()
    while not egg.times("handoff"):
        egg.game.toss()
        room.wait(1000 + begins_ms)
        die.game.toss()
        room.wait(3000)
    assert lines(egg)[-1] == "link wait"
    assert shows(die, "EGG")


def test_a_die_that_is_shaken_through_the_handoff_is_void_and_then_counts():
    room, egg, die, _ = in_play()
    die.begin(shake(60_000))
    room.roll_an_alien(egg)
    since_ms = room.now_ms
    room.wait(100)
    assert shows(die, "WAIT")
    room.wait(3000)
    die.motion = lambda t_ms: (0, 0, 1000)
    room.wait(500)
    assert [line.split()[0] for line in lines(die, since_ms - STEP_MS)] == ["link", "void", "counts", "settle", "roll"]


def test_a_die_that_missed_the_alien_does_not_bring_its_old_face_back():
    room, egg, die, top = in_play()
    room.units.remove(die)
    room.roll_an_alien(egg)
    room.wait(4000)
    room.units.append(die)
    room.wait(1000)
    assert [shows(die, "EGG"), shows(top, "EGG"), shows(egg, "WAIT")] == [True] * 3


def test_with_calm_lights_the_top_holds_the_alien_still():
    room = Room()
    egg, top = room.switch_on("egg"), room.switch_on("top", calm="on")
    room.roll_an_alien(egg)
    assert all(room.wait(100) or shows(top, "ALIEN") for _ in range(20))


def test_a_shake_begun_before_go_gains_nothing_but_does_count_in_the_end():
    for lasts_ms, rolls in [(2000, 0), (3500, 1)]:
        room = Room()
        egg, die, _ = room.new_set()
        room.wait(500)
        egg.begin(shake(lasts_ms).hold(1000))
        room.wait(500)
        room.roll(die)
        room.wait(3000)
        assert len(egg.times("roll")) == rolls


def alien_delays_ms(loss, turns):
    room, egg, die, top = in_play(loss=loss)
    for _ in range(turns):
        room.roll_an_alien(egg)
        room.wait(2000)
        while not room.roll(die):
            room.wait(2000)
    return [heard - rolled for rolled, heard in zip(egg.times("handoff"), top.times("handoff"), strict=True)]


def test_the_top_signals_each_alien_once_and_soon():
    assert max(alien_delays_ms(0, 10)) <= STEP_MS
    delays_ms = sorted(alien_delays_ms(0.3, 60))
    assert 0 < delays_ms[56] <= 400


@pytest.mark.parametrize("seed", SEEDS)
def test_restarts_and_loss_never_stick_the_game_or_signal_twice(seed):
    room, *units = in_play(seed, 0.3)
    units = dict(zip(ROLES, units, strict=True))
    aliens_ms, signals_ms = [], []

    def restart(role):
        old = units[role]
        room.units.remove(old)
        {"egg": aliens_ms, "top": signals_ms, "die": []}[role].extend(old.times("handoff"))
        room.wait(room.random.choice([0, 300, 2500]))
        units[role] = room.switch_on(role, alien_odds=2)

    for _ in range(6):
        for act in ("hunt", "shake"):
            room.wait(room.random.randrange(1500))
            if room.random.random() < 0.5:
                restart(room.random.choice(list(ROLES)))
            room.wait(1100)
            # The Hunter rolls whenever their die shows no shape.
            while shows(units["die"], "EGG"):
                room.roll(units["die"])
                room.wait(300)
            if act == "shake":
                room.roll_an_alien(units["egg"])
    room.wait(3000)
    restart("egg")
    restart("top")
    assert len(aliens_ms) == 6
    answered = [max(alien_ms for alien_ms in aliens_ms if alien_ms <= signal_ms) for signal_ms in signals_ms]
    assert len(set(answered)) == len(answered) >= 3


@pytest.mark.parametrize("seed", SEEDS)
def test_at_30_percent_loss_no_egg_rolls_before_its_hunter(seed):
    room, egg, die, _ = in_play(seed, 0.3)
    for _ in range(3):
        room.roll_an_alien(egg)
        room.wait(3500)
        assert [room.roll(egg) or room.wait(500) for _ in range(4)] == [None] * 4
        assert room.roll(die)
    assert "link off" not in lines(egg)


def test_an_egg_whose_die_is_switched_off_plays_alone():
    room, egg, die, _ = in_play()
    room.roll_an_alien(egg)
    room.wait(4000)
    room.units.remove(die)
    since_ms = room.now_ms
    room.wait(2100)
    assert lines(egg, since_ms) == ["link off", "link go"]
    for _ in range(3):
        room.roll_an_alien(egg)
    assert "link wait" not in lines(egg, since_ms)


def test_sixteen_sets_in_a_classroom_do_not_cross_talk():
    room = Room()
    teams = [{"link": table, "colour": colour} for table in range(1, 9) for colour in ("green", "purple")]
    (egg, die, top), *others = [room.new_set(blank_cap=1, **team) for team in teams]
    room.wait(300)
    room.roll(die)
    room.roll_an_alien(egg)
    room.wait(300)
    assert top.times("handoff")
    assert [[lines(unit) for unit in units] for units in others] == [[["link on", "link wait"], [], []]] * 15


def test_a_strangers_packet_is_ignored():
    room, egg, die, top = in_play()
    since_ms = room.now_ms
    alien = bytearray(egg.packet)
    alien[-2:] = (alien[-2] ^ 1, 1)
    strangers = [alien[:8], alien[:-1], alien + b"\0", b"", b"\x01\x00\x01hello", alien[:-1] + b"\x07"]
    strangers += [alien[:at] + bytes([alien[at] ^ 4]) + alien[at + 1 :] for at in range(ROLE_AT + 1)]
    strangers += [room.random.randbytes(PACKET_BYTES) for _ in range(500)]
    for packet in strangers:
        room.send(packet)
        room.wait(STEP_MS)
    assert [lines(unit, since_ms) for unit in (egg, die, top)] == [[], [], []]
    room.send(egg.packet[:-2] + alien[-2:])
    room.wait(2 * STEP_MS)
    assert lines(top, since_ms)[0] == "handoff"


def test_with_the_link_off_a_unit_sends_and_hears_nothing():
    room = Room()
    egg, die, top = room.new_set(link="off")
    room.wait(100)
    room.roll_an_alien(egg)
    assert not any(unit.game.packet_to_send() for unit in (egg, die, top))
    assert {line.split()[0] for line in lines(egg)} == {"shake", "settle", "roll", "handoff"}
    assert lines(die) == lines(top) == []
