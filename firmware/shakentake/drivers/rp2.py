"""What is particular to the RP2040 and the RP2350."""

import os

import machine

# An RP2350 has its USB clock where an RP2040 has its watchdog.
_WATCHDOG_CTRL = 0x400D8000 if "with RP2350" in os.uname().machine else 0x40058000
_ENABLE = 1 << 30


def stop_watchdog() -> None:
    # MicroPython has no call for this, and its soft reset leaves the watchdog running.
    machine.mem32[_WATCHDOG_CTRL] &= ~_ENABLE
