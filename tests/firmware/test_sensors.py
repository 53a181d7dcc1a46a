"""The accelerometers' drivers, each over its fake chip and over fixed bytes."""

from array import array
from types import SimpleNamespace

import pytest

from shakentake import boards
from shakentake_sim.fakes import MisuseError, lis3dh
from shakentake_sim.fakes.circuit import Circuit
from shakentake_sim.loader import Loader
from support.player import BLANK, shake

ROLL = ["shake", "settle", "roll blank"]


def build_parts(board, circuit):
    loader = Loader(circuit)
    return loader.load("shakentake.system.parts").Parts(
        boards.load(board), loader.load("shakentake.settings").defaults()
    )


def start(board, mg):
    """The driver alone, running on its fake chip. Returns the circuit, the driver and a function that reads."""
    circuit = Circuit(board, bytes)
    circuit.sensor.motion = mg if callable(mg) else lambda t_ms: mg
    sensor = build_parts(board, circuit).open_sensor()
    sensor.reset()
    circuit.wait(1000 * sensor.RESET_MS)
    sensor.configure()
    circuit.wait(circuit.sensor.TURN_ON_US)

    def read(after_ms=10):
        circuit.wait(1000 * after_ms)
        samples = array("h", [0] * 96)
        return [tuple(samples[at : at + 3]) for at in range(0, 3 * sensor.read(samples), 3)]

    return circuit, sensor, read


@pytest.mark.parametrize("mg", [(0, 0, 1000), (-1000, 256, 0), (7900, -7900, -3008)])
def test_it_reads_milli_g(board, mg):
    _, _, read = start(board, mg)
    assert read() == [pytest.approx(mg, abs=8)]


def test_it_clips_at_8_g_both_ways(board):
    _, _, read = start(board, (20_000, -20_000, 0))
    assert read() == [pytest.approx((8100, -8100, 0), abs=101)]


def test_no_sample_is_read_twice(board):
    _, _, read = start(board, (0, 0, 1000))
    assert read()
    assert len(read(0) + read(0) + read(0)) <= 1


def test_the_wide_range_reads_less_and_goes_back(board):
    _, sensor, read = start(board, (0, 0, 1000))
    sensor.widen(True)
    assert 300 < read()[-1][2] < 510
    sensor.widen(False)
    assert read()[-1][2] == pytest.approx(1000, abs=8)


@pytest.mark.parametrize(
    ("driver", "status", "data"),
    [
        ("lis3dh", b"\x01", b"\xa0\x0f\x60\xf0\x00\x00"),  # ST's table: 16 mg a step of 64, so 4000 a g
        ("qmi8658", b"\x01", b"\x00\x10\x00\xf0\x00\x00"),  # 4096 a g, low byte first
        ("mpu6050", b"", b"\x01\x10\x00\xf0\x00\x00\x00"),  # 4096 a g, high byte first, after the status
    ],
)
def test_the_datasheets_bytes_for_one_g(driver, status, data):
    def readfrom_mem_into(address, register, buffer):
        memoryview(buffer).cast("B")[:] = status if len(buffer) == 1 else data

    module = Loader(Circuit("propmaker", bytes)).load(f"shakentake.drivers.{driver}")
    samples = array("h", [9, 9, 9])
    assert module.Sensor(SimpleNamespace(readfrom_mem_into=readfrom_mem_into)).read(samples) == 1
    assert list(samples) == [1000, -1000, 0]


@pytest.mark.parametrize(("after_ms", "count"), [(10, 1), (310, 31), (320, 32), (900, 32)])
def test_the_fifo_keeps_100_samples_a_second_in_order(after_ms, count):
    _, _, read = start("propmaker", lambda t_ms: (t_ms * 3.2, 0, 0))
    xs = [x for x, _, _ in read(after_ms)]
    assert xs == list(range(xs[0], xs[0] + 32 * count, 32))


def test_every_lis3dh_register_that_matters_is_written(play):
    def dirty(circuit):
        for register in (0x1F, 0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x2E, 0x30, 0x3E):
            circuit.sensor.registers[register] = 0x4F

    player = play(draws=[BLANK], prepare=dirty)
    assert player.sensor.registers == play().sensor.registers
    assert player.sensor.registers[lis3dh.CTRL_REG3] == 0  # nothing raises the interrupt pin
    assert player.sensor.registers[lis3dh.CTRL_REG4] & 0x80  # the two bytes of an axis belong together
    assert player.sensor.registers[lis3dh.CTRL_REG0] == 0x90  # no current through the address pin's pull-up
    assert player.do(shake().hold(600)) == ROLL


@pytest.mark.parametrize(("board", "register", "value"), [("esp32-s3-matrix", 0x06, 0x05), ("pico", 0x1A, 0x03)])
def test_a_polled_chip_filters_out_what_would_alias(play, board, register, value):
    assert play(board).sensor.registers[register] == value


@pytest.mark.parametrize("identity", [0x70, 0x72, 0x98])
def test_an_mpu6050_look_alike_plays_with_a_warning(play, identity):
    player = play("pico", draws=[BLANK], prepare=lambda circuit: setattr(circuit.sensor, "identity", identity))
    assert player.do(shake().hold(600)) == ROLL
    assert any(f"0x{identity:02x}, a look-alike" in note for note in player.egg.notes)


@pytest.mark.parametrize(("board", "address"), [("pico", 0x69), ("esp32-s3-matrix", 0x6A)])
def test_the_other_address_is_tried(play, board, address):
    player = play(board, draws=[BLANK], prepare=lambda circuit: setattr(circuit.sensor, "address", address))
    assert player.do(shake().hold(600)) == ROLL


def test_a_qmi8658_that_is_slow_to_reset_is_not_reset_for_ever(play):
    player = play("esp32-s3-matrix", draws=[BLANK])
    assert player.do(shake().hold(600)) == ROLL
    assert not player.lines("fault")


@pytest.mark.parametrize("clocks", range(1, 10))
def test_freeing_the_bus_writes_nothing_to_the_chip(board, clocks):
    circuit = Circuit(board, bytes)
    parts = build_parts(board, circuit)
    parts.open_bus()
    circuit.sda_held_clocks = clocks
    assert parts.scan() == [circuit.sensor.address]
    assert not circuit.stray_writes


def test_a_shorted_bus_is_not_taken_for_chips(board):
    circuit = Circuit(board, bytes)
    circuit.sda_held_clocks = 1000
    assert build_parts(board, circuit).scan() == []


def test_the_fake_refuses_a_reserved_register():
    with pytest.raises(MisuseError):
        lis3dh.Lis3dh().write(0, 0x10, b"\x00")
