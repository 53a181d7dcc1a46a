"""An ESP32-C3 SuperMini, XIAO or DevKit on a breadboard. All of them bring these pins out."""

NAME = "esp32-c3"
TITLE = "ESP32-C3"
IMAGE = "ESP32_GENERIC_C3"
CHIP = "ESP32-C3"
# Not the usual bus on 8 and 9, which are a SuperMini's LED and every C3's BOOT button.
PINS = {"sda": 6, "scl": 7, "button": 9, "piezo": 3, "leds": 10}
