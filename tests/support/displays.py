"""The displays with one colour, and a maker's board file for each."""

from shakentake_pack import sources

# Found by looking, so that a new driver is tested with no list to edit.
_SOURCES = {path[len("drivers/") : -3]: text for path, text in sources.every().items() if path.startswith("drivers/")}
MONO_DISPLAYS = [name for name, text in _SOURCES.items() if b"\nclass Display" in text and name != "ws2812"]
OLEDS = ["sh1106", "ssd1306"]


def own_pins(display):
    """Spread over the chip, so that no SPI block could serve them."""
    return dict(zip(sources.constant(_SOURCES[display], "ROLES", ()), (11, 6, 17, 20), strict=False))


def board_file(folder, display, pins=(), **values):
    pins = {"sda": 4, "scl": 5, "button": 14, "status": 25} | own_pins(display) | dict(pins)
    values = {"NAME": "my-egg", "CHIP": "RP2040", "SENSOR": "mpu6050", "DISPLAY": display, "PINS": pins} | values
    path = folder / f"{display}_egg.py"
    path.write_text("".join(f"{name} = {value!r}\n" for name, value in values.items()))
    return str(path)
