"""The names that `doctor` gives to the chips on a bus."""

import pytest

from shakentake_tools.board.bus import name_chip
from support.sensors import FAMILIES, Bystander, fake


def named(chip):
    return name_chip(chip.address, lambda register, after_ms=0: chip.read(0, register, 1)[0])


@pytest.mark.parametrize("name", FAMILIES)
def test_it_offers_a_driver_for_just_the_chips_that_the_driver_takes(name):
    addresses, identities = FAMILIES[name]
    for address in addresses:
        drivers = {identity: named(fake(name, address=address, identity=identity)).driver for identity in range(256)}
        assert {each: driver for each, driver in drivers.items() if driver} == dict.fromkeys(identities, name)


@pytest.mark.parametrize(
    ("address", "contents", "text"),
    [
        (0x69, {0x00: 0xD1}, "0x69 BMI160 (no built-in driver)"),
        (0x68, {0x00: 0x24}, "0x68 BMI270 (no built-in driver)"),
        (0x68, {0x00: 0x24, 0x75: 0x71}, "0x68 MPU-9250"),
        (0x1D, {0x0D: 0x1A}, "0x1d MMA8451 (no built-in driver)"),
        (0x68, {}, "0x68 perhaps a clock"),
        (0x53, {}, "0x53 perhaps a memory"),
        (0x42, {}, "0x42 unknown"),
    ],
)
def test_a_chip_is_named_by_its_identity_or_else_by_its_address(address, contents, text):
    assert str(named(Bystander(address, contents))) == text


def test_a_clock_is_not_named_after_the_second_that_it_shows():
    assert name_chip(0x68, lambda register, after_ms=0: 0x24 + after_ms // 1000).name == "a clock"


@pytest.mark.parametrize("address", [0x3C, 0x3D, 0x70])
def test_a_display_is_sent_nothing(address):
    display = Bystander(address)
    assert "display" in named(display).name
    assert not display.reads
