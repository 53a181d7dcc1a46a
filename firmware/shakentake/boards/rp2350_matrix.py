"""A Waveshare RP2350-Matrix on USB power. It plays as it comes; the piezo is optional."""

NAME = "rp2350-matrix"
TITLE = "Waveshare RP2350-Matrix"
IMAGE = "RPI_PICO2"
CHIP = "RP2350"
SENSOR = "qmi8658"
PINS = {"sda": 6, "scl": 7, "button": "BOOTSEL", "piezo": 15, "leds": 25}
LED_SIZES = (8,)
LED_ORDER = "rgb"
LED_LEVEL_CAP = 40  # 64 LEDs on 25 mm of board: brighter would overheat it
