"""A classic ESP32 DevKit on a breadboard. None of these pins affects how the chip starts."""

NAME = "esp32"
TITLE = "ESP32 DevKit"
IMAGE = "ESP32_GENERIC"
CHIP = "ESP32"
PINS = {"sda": 21, "scl": 22, "button": 27, "piezo": 26, "leds": 25}
