"""SENSOR = "auto": alone on a bus, and in an egg."""

import itertools

import pytest

from shakentake_sim.hand import Hand
from support.player import BLANK, shake
from support.sensors import FAMILIES, Bench, Bystander, device_of, fake, listen

BOARD = "pico-w"
ROLL = ["shake", "settle", "roll blank"]
ADDRESSES = [address for addresses, _ in FAMILIES.values() for address in addresses]


def drivers_loaded(bench):
    return {name.rpartition(".")[2] for name in bench.loader.modules if name.startswith("shakentake.drivers.")}


@pytest.mark.parametrize("name", FAMILIES)
@pytest.mark.parametrize("which", [0, 1])
@pytest.mark.parametrize("auto", [True, False])
def test_it_and_the_driver_refuse_every_other_identity_and_write_nothing(name, which, auto):
    addresses, identities = FAMILIES[name]
    stranger = Bystander(addresses[which])
    bench = Bench("auto" if auto else name, stranger)
    for identity in set(range(256)) - set(identities):
        stranger.contents = {fake(name).WHO_AM_I: identity}
        with pytest.raises(ValueError, match=f"0x{stranger.address:02x} says it is 0x{identity:02x}"):
            bench.driver.reset()


@pytest.mark.parametrize("name", FAMILIES)
def test_it_finds_a_sensor_among_strangers_and_loads_only_its_driver(name):
    for address, identity in itertools.product(*FAMILIES[name]):
        displays = [Bystander(0x3C), Bystander(0x70)]
        strangers = [Bystander(other, {0x00: 0x24}) for other in set(ADDRESSES) - {address}]
        bench = Bench("auto", fake(name, address=address, identity=identity), *displays, *strangers).start()
        assert bench.read()[-1] == pytest.approx((0, 0, 1000), abs=8)
        assert drivers_loaded(bench) == {"auto", name}
        assert not any(display.reads for display in displays)


@pytest.mark.parametrize("name", FAMILIES)
def test_a_clock_whose_memory_holds_an_identity_is_not_taken_for_the_sensor(name):
    sensor = fake(name, address=FAMILIES[name][0][1])
    assert Bench("auto", sensor, Bystander(0x68, {0x00: 0x05, 0x75: 0x68})).start().read()


@pytest.mark.parametrize(("first", "second"), list(itertools.combinations_with_replacement(FAMILIES, 2)))
def test_of_two_sensors_one_is_used_and_the_other_left_alone(first, second):
    chips = [fake(first), fake(second)]
    if chips[0].address == chips[1].address:
        chips[1].address = FAMILIES[second][0][1]
    bench = Bench("auto", *chips).start()
    assert bench.read()
    assert sorted(chip.registers == chip.POWER_ON_VALUES for chip in chips) == [False, True]


def test_a_stuck_bus_costs_one_timeout_and_not_one_an_address():
    bench = Bench("auto")
    bench.circuit.sda_held_clocks = 1000
    with pytest.raises(OSError):
        bench.driver.reset()
    assert bench.circuit.transfers == 1


def fit(*chips):
    def prepare(circuit):
        circuit.sensor, *others = chips
        circuit.chips += others

    return prepare


def assert_it_plays(player):
    player.do(Hand(seed=1).hold(1000))
    heard = listen(player)
    assert player.do(shake(1000).hold(1000)) == ROLL
    assert len(heard) == pytest.approx(200, abs=5)


@pytest.mark.parametrize("name", FAMILIES)
def test_a_sensor_that_is_plugged_in_late_plays(play, name):
    player = play(BOARD, draws=[BLANK], prepare=fit(fake(name, answers=False), Bystander(0x3C)))
    player.wait(1000)
    assert player.lines() == ["fault sensor-missing"]
    assert not any("0x3c" in note for note in player.egg.notes)
    player.sensor.answers = True
    assert_it_plays(player)
    assert len(player.lines("ready")) == 1


def test_sensors_are_swapped_while_it_plays_beside_a_clock(play):
    """A chip with no FIFO needs quicker turns than the one before it, and a FIFO lets them slow down again."""
    player = play(BOARD, draws=[BLANK], prepare=fit(fake("adxl345"), Bystander(0x68)))
    for name in ("lsm6ds", "lis3dh", "mpu6050", "adxl345", "qmi8658"):
        player.circuit.sensor.answers = False
        assert player.wait(600) == ["fault sensor-lost"]
        player.circuit.sensor = chip = fake(name, address=FAMILIES[name][0][1], origin_us=player.sensor.origin_us)
        assert_it_plays(player)
        assert device_of(player).sensing.buffered == (chip._depth() > 1)


def test_the_second_sensor_takes_over_when_the_first_is_pulled_out(play):
    player = play(BOARD, draws=[BLANK], prepare=fit(fake("lis3dh"), fake("mpu6050")))
    player.circuit.sensor = player.circuit.chips.pop()
    player.circuit.sensor.origin_us = player.sensor.origin_us
    assert_it_plays(player)


def test_a_chip_that_it_cannot_drive_is_pointed_out(play):
    player = play(BOARD, prepare=fit(fake("mpu6050", identity=0x47)))
    player.wait(500)
    assert player.lines() == ["fault sensor-wrong"]
    assert any("0x68 says it is 0x47" in note for note in player.egg.notes)
