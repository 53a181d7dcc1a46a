"""The table of settings, and the file that holds them."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shakentake import boards, settings
from shakentake.system import store
from shakentake_sim.fakes.circuit import Circuit
from shakentake_sim.loader import Loader
from support.player import shake

BOARD = boards.load("propmaker")
# As release 1.0 writes it. Every later release must read this whole.
FORMAT_1 = b"colour=purple\nmode=shapes-up\nsleep_minutes=15\nvolume=1\nformat=1\n"
FORMAT_1_VALUES = {"colour": "purple", "mode": "shapes-up", "sleep_minutes": "15", "volume": "1"}


def on_flash(content):
    circuit = Circuit("propmaker", bytes)
    circuit.flash.files[store.FILE] = content
    return Loader(circuit).load("shakentake.system.store"), circuit.flash.files


def read(content):
    """The settings that differ from the defaults, and the problems."""
    values, problems = on_flash(content)[0].read(BOARD)
    return dict(values.items() - settings.defaults().items()), problems


def test_format_1_is_read_and_written():
    assert read(FORMAT_1) == (FORMAT_1_VALUES, [])
    module, files = on_flash(b"")
    module.write(FORMAT_1_VALUES)
    assert files == {store.FILE: FORMAT_1}


@pytest.mark.parametrize(
    "content",
    [
        FORMAT_1.replace(b"\n", b"\r\n"),
        FORMAT_1.replace(b"\n", b"\r"),
        FORMAT_1.upper().replace(b"=", b" = "),
        FORMAT_1.replace(b"purple", b'"purple"  # Zo\xc3\xab\'s'),
        b"# " + b"long " * 100 + b"\n\n" + FORMAT_1.strip(),
        FORMAT_1.decode().encode("utf-8-sig"),
        FORMAT_1.decode().encode("utf-16"),
    ],
)
def test_a_file_as_an_editor_saves_it(content):
    assert read(content) == (FORMAT_1_VALUES, [])


def test_a_file_cut_at_any_byte_says_so_and_keeps_its_whole_lines():
    for length in range(len(FORMAT_1) - 1):
        values, problems = read(FORMAT_1[:length])
        whole = FORMAT_1[:length].count(b"\n")
        assert values.items() >= set(list(FORMAT_1_VALUES.items())[:whole])
        assert any("cut short" in problem for problem in problems)


def test_a_bad_line_costs_only_its_own_setting():
    values, problems = read(b"volume=11\ncolour=blue\nvolumme=2\nled_size=8\n\xff\x01\nformat=1\n")
    assert values == {"colour": "blue"}
    assert problems[:2] == ["volume cannot be '11'; it takes 0 to 5", "'volumme' is not a setting"]
    assert len(problems) == 4


@pytest.mark.parametrize("version", [store.FORMAT + 1, 17])
def test_a_newer_file_is_used_as_far_as_it_goes_and_a_save_keeps_the_rest(version):
    newer = b"# ours\nradio=on\nmode=bingo\nvolume=1\nformat=%d\n" % version
    values, problems = read(newer)
    assert values == {"volume": "1"}
    assert "newer firmware" in problems[-1]
    module, files = on_flash(newer)
    module.write({"volume": "2"})
    assert files[store.FILE] == newer.replace(b"volume=1", b"volume=2")


def test_a_file_too_long_to_read_is_told_and_is_not_cut_down_by_a_save():
    long = b"volume=1\n" + b"# padding\n" * 500 + FORMAT_1
    values, problems = read(long)
    assert values == {"volume": "1"}
    assert problems
    module, files = on_flash(long)
    with pytest.raises(OSError, match="too long"):
        module.write({"volume": "2"})
    assert files == {store.FILE: long}


def test_a_save_never_makes_the_file_too_long():
    full = FORMAT_1 + b"#" * (store.MOST_BYTES - len(FORMAT_1) - 2)
    module, files = on_flash(full)
    with pytest.raises(OSError, match="too long"):
        module.write({"calm": "on"})
    assert files == {store.FILE: full}


def test_a_file_that_cannot_be_read_is_told_and_never_saved_over():
    circuit = Circuit("propmaker", bytes)
    circuit.flash.files[store.FILE] = FORMAT_1
    circuit.flash.unreadable.add(store.FILE)
    module = Loader(circuit).load("shakentake.system.store")
    assert module.read(BOARD)[1]
    with pytest.raises(OSError):
        module.write({"volume": "2"})
    assert circuit.flash.files == {store.FILE: FORMAT_1}


@pytest.mark.parametrize("line", [b"x\n", b"mode=x\n", b"volume=\n"])
def test_a_file_of_rubbish_gives_a_few_problems_and_its_one_setting(line):
    values, problems = read(line * (4000 // len(line)) + b"calm=on\nformat=1\n")
    assert values == {"calm": "on"}
    assert 0 < len(problems) < 10


@given(st.lists(st.binary(max_size=12) | st.sampled_from([b"\n", b"=", b"volume", b"format=", b"mode="])).map(b"".join))
def test_any_bytes_give_legal_settings_and_can_be_saved_over(content):
    module, _ = on_flash(content)
    module.write({"volume": "5"})
    values, _ = module.read(BOARD)
    assert values["volume"] == "5"
    assert all(value in settings.choices(key) for key, value in values.items())


def test_the_egg_says_what_it_fell_back_on(play):
    damaged = play(prepare=lambda circuit: circuit.flash.files.update({store.FILE: b"volume=loud\nmode=shape-die"}))
    assert damaged.lines()[0] == "fault settings"
    assert damaged.events[1].values["mode"] == "shape-die"
    assert any("volume cannot be 'loud'" in note for note in damaged.egg.notes)

    new = play(prepare=lambda circuit: circuit.flash.files.pop(store.FILE))
    assert new.wait(1000) == []
    assert list(new.egg.notes) == ["# no settings file: using the defaults"]


@pytest.mark.parametrize("key", [key for key in settings.EVERY if key != "link"])  # which needs a micro:bit
def test_the_egg_plays_with_a_setting_at_either_end(play, key):
    for value in (settings.choices(key)[0], settings.choices(key)[-1]):
        player = play("pico" if key == "led_size" else "propmaker", **{key: value})
        player.do(shake().hold(600))
        assert len(player.lines("roll")) == 1
        assert not player.lines("fault")


def test_the_manual_has_the_table():
    manual = (Path(__file__).parents[2] / "docs/reference/settings.md").read_text("utf-8")
    rows = [
        f"| `{key}` | {default} | {settings.describe(key)} | {text} |"
        for key, (default, _, text) in settings.EVERY.items()
    ]
    assert "| --- |\n" + "\n".join(rows) + "\n\n" in manual
