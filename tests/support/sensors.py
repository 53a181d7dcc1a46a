"""The accelerometers that the firmware drives, and other chips that share a bus with them."""

import re
from array import array

from shakentake_pack import PACKAGE_DIR
from shakentake_sim.fakes.accelerometer import fake_of
from shakentake_sim.fakes.circuit import Circuit
from shakentake_sim.fakes.machine import Machine
from shakentake_sim.loader import Loader

# Found by looking, so that a new driver is tested with no list to edit.
SENSORS = sorted(
    path.stem
    for path in PACKAGE_DIR.glob("drivers/*.py")
    if re.search(r"^class Sensor\b", path.read_text("utf-8"), re.MULTILINE)
)
# From the vendors' drivers and Linux's: each chip's addresses and identities.
FAMILIES = {
    "adxl345": ((0x53, 0x1D), (0xE5,)),
    "lis3dh": ((0x18, 0x19), (0x33, 0x11)),
    "lsm6ds": ((0x6A, 0x6B), (0x69, 0x6A, 0x6B, 0x6C)),
    "mpu6050": ((0x68, 0x69), (0x68, 0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x78, 0x12, 0x19, 0x98, 0xAF)),
    "qmi8658": ((0x6B, 0x6A), (0x05,)),
}


def fake(name, **changes):
    chip = fake_of(name)()
    vars(chip).update(changes)
    return chip


def device_of(player):
    return player.egg._loader.modules["shakentake.boot"].device


def listen(player):
    """A list that fills with the samples that reach the game."""
    heard = []
    device_of(player).tap = lambda device, *sample: heard.append(sample)
    return heard


class Bystander:
    """A chip that nothing may write to. `contents` maps a register to its byte, and the rest read as zero."""

    answers, deaf_until_us = True, 0

    def __init__(self, address, contents=()):
        self.address, self.contents, self.reads = address, dict(contents), 0

    def read(self, now_us, register, length):
        self.reads += 1
        return bytes(self.contents.get(register + at, 0) for at in range(length))

    def write(self, now_us, register, data):
        raise AssertionError(f"wrote to the chip at 0x{self.address:02x}")


class Bus:
    """CircuitPython's `busio.I2C`, over the fake `machine.I2C`."""

    def __init__(self, i2c):
        self._i2c = i2c

    def try_lock(self):
        return True

    def unlock(self):
        pass

    def writeto(self, address, data, start=0, end=None):
        if data:
            self._i2c.writeto(address, data[start:end])
        else:
            assert address in self._i2c.scan()

    def readfrom_into(self, address, buffer, start=0, end=None):
        self._i2c.readfrom_into(address, memoryview(buffer)[start:end])

    def writeto_then_readfrom(self, address, data, buffer, out_start=0, out_end=None, in_start=0, in_end=None):
        self.writeto(address, data, out_start, out_end)
        self.readfrom_into(address, buffer, in_start, in_end)


class Bench:
    """A driver alone on a bus, with no game running. The chip is its own fake, unless others are given."""

    def __init__(self, name, *chips):
        self.circuit = circuit = Circuit("pico", bytes)
        circuit.sensor, *circuit.chips = chips or [fake(name)]
        self.chip, self.loader = circuit.sensor, Loader(circuit)
        machine = Machine(circuit)
        self.i2c = machine.I2C(0, sda=machine.Pin(4), scl=machine.Pin(5), freq=400_000)
        self.driver = self.loader.load(f"shakentake.drivers.{name}").Sensor(self.i2c)

    def start(self, mg=(0, 0, 1000)):
        self.chip.motion = mg if callable(mg) else lambda t_ms: mg
        self.warning = self.driver.reset()
        self.circuit.wait(1000 * self.driver.RESET_MS)
        self.driver.configure()
        self.read(40)  # the firmware drops the first samples too
        return self

    def read(self, after_ms=20):
        self.circuit.wait(round(1000 * after_ms))
        samples = array("h", [0] * 96)
        return [tuple(samples[at : at + 3]) for at in range(0, 3 * self.driver.read(samples), 3)]
