"""luma's and Adafruit's drivers on our fake displays, so that a fake cannot just agree with our own misreading."""

import importlib
import sys
from types import SimpleNamespace

import pytest
from luma.core.interface.serial import i2c as luma_i2c
from luma.led_matrix.device import max7219
from luma.oled import device as luma_oled
from PIL import Image

from shakentake_sim.egg import SimulatedEgg
from shakentake_sim.fakes import MisuseError
from shakentake_sim.fakes.machine import Machine
from support.displays import OLEDS, board_file, own_pins
from support.sensors import Bus

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:luma")

# Lopsided, and in all four edges of an 8x8.
SPOTS = {(0, 0), (1, 0), (2, 0), (0, 1), (7, 2), (3, 7)}


@pytest.fixture
def bench(tmp_path, monkeypatch):
    """A circuit whose display has just been switched on, and its `machine`, with no firmware running."""

    def build(display):
        with SimulatedEgg(board_file(tmp_path, display)) as egg:
            circuit = egg.circuit
        circuit.on_wait = None
        circuit.restart()
        circuit.display.power_on()
        machine = Machine(circuit)
        return circuit, machine, machine.I2C(0, sda=machine.Pin(4), scl=machine.Pin(5), freq=400_000)

    monkeypatch.setattr("atexit.register", lambda hook: None)  # luma would clear each display as Python ends
    return build


def lit(circuit):
    return {(x, y) for y, row in enumerate(circuit.pixels()) for x, pixel in enumerate(row) if any(pixel)}


def light(circuit):
    return max(max(pixel) for row in circuit.pixels() for pixel in row)


def check_lumas(device, circuit, spots):
    assert not lit(circuit)
    picture = Image.new("1", device.size)
    for spot in spots:
        picture.putpixel(spot, 1)
    device.display(picture)
    assert lit(circuit) == spots
    usual = light(circuit)
    device.contrast(255)
    assert light(circuit) > usual
    device.hide()
    assert not lit(circuit)


def max7219_sender(machine):
    clock, data, select = (machine.Pin(gpio, machine.Pin.OUT) for gpio in own_pins("max7219").values())
    spi = machine.SoftSPI(baudrate=500_000, sck=clock, mosi=data, miso=data)
    data.init(data.OUT)

    def send(values):
        select.value(0)
        spi.write(bytes(values))
        select.value(1)

    return send


def test_max7219(bench):
    circuit, machine, _ = bench("max7219")
    device = max7219(SimpleNamespace(data=max7219_sender(machine)), block_orientation=90)
    check_lumas(device, circuit, SPOTS)


@pytest.mark.parametrize("name", OLEDS)
def test_oled(bench, name):
    circuit, _, i2c = bench(name)
    device = getattr(luma_oled, name)(luma_i2c(bus=SimpleNamespace(write_i2c_block_data=i2c.writeto_mem)))
    check_lumas(device, circuit, SPOTS | {(127, 9), (70, 63)})


def test_ht16k33(bench, monkeypatch):
    circuit, _, i2c = bench("ht16k33")
    monkeypatch.setitem(sys.modules, "busio", SimpleNamespace(I2C=Bus))  # Blinka's own would look for pins
    matrix = importlib.import_module("adafruit_ht16k33.matrix").Matrix8x8(Bus(i2c))
    for spot in SPOTS:
        matrix[spot] = 1
    assert lit(circuit) == SPOTS
    matrix.brightness = 0.5
    assert light(circuit) == pytest.approx(128, abs=16)


@pytest.mark.parametrize("words", [[[0x0C]], [[0x0D, 0]], [[0x0C, 1]], [[0x0B, 7], [0x09, 0xFF], [0x0C, 1]]])
def test_the_max7219_refuses_a_short_word_a_wrong_register_or_half_a_set_up(bench, words):
    send = max7219_sender(bench("max7219")[1])
    for word in words[:-1]:
        send(word)
    with pytest.raises(MisuseError):
        send(words[-1])


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("ht16k33", bytes(18)),
        ("ht16k33", b"\x83"),
        ("ssd1306", b"\x00\x8d\x14\xaf"),
        ("ssd1306", b"\x00\x2f"),
        ("sh1106", b"\x40" + bytes(133)),
    ],
)
def test_a_chip_on_the_bus_refuses_what_would_spoil_its_picture(bench, name, data):
    circuit, _, i2c = bench(name)
    with pytest.raises(MisuseError):
        i2c.writeto(circuit.display.address, data)


def test_an_ssd1306_is_dark_without_its_charge_pump_and_then_shows_noise(bench):
    circuit, _, i2c = bench("ssd1306")
    i2c.writeto(0x3C, b"\x00\xc8\xaf")
    assert not lit(circuit)
    i2c.writeto(0x3C, b"\x00\x8d\x14")
    assert len(lit(circuit)) == 128 * 32
