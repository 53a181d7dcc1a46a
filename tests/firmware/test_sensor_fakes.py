"""Adafruit's drivers on our fake accelerometers, so that a fake cannot just agree with our own misreading.

Nobody has published one for the QMI8658.
"""

import importlib
import sys
import time
from types import SimpleNamespace

import pytest

from support.sensors import FAMILIES, Bench, Bus, fake

MG = (-1500, 250, 1000)
MG_A_METRE_PER_S2 = 1000 / 9.80665


@pytest.fixture
def adafruit(monkeypatch):
    """Opens one of Adafruit's classes on a fake chip, whose clock its sleeps move on."""

    def open_driver(path, chip):
        chip.motion = lambda t_ms: MG
        bench = Bench("auto", chip)
        monkeypatch.setattr(time, "sleep", lambda seconds: bench.circuit.wait(round(1e6 * seconds)))
        module, _, name = path.rpartition(".")
        return getattr(importlib.import_module(module), name)(Bus(bench.i2c), address=chip.address)

    # Blinka's own would look for this computer's pins.
    monkeypatch.setitem(sys.modules, "busio", SimpleNamespace(I2C=Bus, SPI=object))
    monkeypatch.setitem(sys.modules, "digitalio", SimpleNamespace(DigitalInOut=object))
    before = set(sys.modules)
    yield open_driver
    for name in set(sys.modules) - before:
        if name.startswith("adafruit_"):  # it has kept this test's `sleep`
            del sys.modules[name]


def reading_mg(driver):
    time.sleep(0.05)
    return [axis * MG_A_METRE_PER_S2 for axis in driver.acceleration]


@pytest.mark.parametrize("address", FAMILIES["lis3dh"][0])
def test_lis3dh(adafruit, address):
    driver = adafruit("adafruit_lis3dh.LIS3DH_I2C", fake("lis3dh", address=address))
    for driver.range in range(4):
        # Adafruit divides by 4096 a g where ST's table has 4000. A step is 48 mg at 16 g.
        assert reading_mg(driver) == pytest.approx([mg / 1.024 for mg in MG], abs=25)


@pytest.mark.parametrize("address", FAMILIES["mpu6050"][0])
def test_mpu6050(adafruit, address):
    driver = adafruit("adafruit_mpu6050.MPU6050", fake("mpu6050", address=address))
    for driver.accelerometer_range in range(4):
        assert reading_mg(driver) == pytest.approx(MG, abs=1)


@pytest.mark.parametrize("address", FAMILIES["adxl345"][0])
def test_adxl345(adafruit, address):
    driver = adafruit("adafruit_adxl34x.ADXL345", fake("adxl345", address=address))
    expected = pytest.approx([mg * 1.024 for mg in MG], abs=1)  # Adafruit takes 256 counts a g for 4 mg each
    assert reading_mg(driver) == expected  # in 10 bits, as our driver has it
    for driver.range in range(4):  # at full resolution
        assert reading_mg(driver) == expected


@pytest.mark.parametrize(
    ("path", "identity", "address"),
    [
        ("lsm6ds33.LSM6DS33", 0x69, 0x6A),
        ("lsm6ds3trc.LSM6DS3TRC", 0x6A, 0x6B),
        ("ism330dhcx.ISM330DHCX", 0x6B, 0x6A),
        ("lsm6dsox.LSM6DSOX", 0x6C, 0x6B),
    ],
)
def test_lsm6ds(adafruit, path, identity, address):
    driver = adafruit(f"adafruit_lsm6ds.{path}", fake("lsm6ds", identity=identity, address=address))
    for driver.accelerometer_range in range(4):
        assert reading_mg(driver) == pytest.approx(MG, abs=1)
