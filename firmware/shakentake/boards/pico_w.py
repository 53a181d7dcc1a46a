"""A Raspberry Pi Pico W on a breadboard, wired as the Pico is."""

NAME = "pico-w"
TITLE = "Raspberry Pi Pico W"
IMAGE = "RPI_PICO_W"
CHIP = "RP2040"
# Its LED is on the radio chip. GPIO25, where a Pico has its LED, is that chip's select line.
PINS = {"sda": 4, "scl": 5, "button": 14, "piezo": 15, "leds": 16, "status": "LED"}
