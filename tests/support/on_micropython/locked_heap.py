"""Plays scenarios with the heap locked whenever the firmware's own code runs. The fakes may allocate."""

import json

import micropython

from shakentake_sim.fakes import machine, runtime, usb
from support.on_micropython.bench import Dice, boot_here
from support.on_micropython.scenario import play

LOCK_FROM_MS = 1000
NOTHING = object()
locking = False
depth = 0


def unlocked(method):
    # Fixed arguments, since *args would itself allocate.
    def call(a, b=NOTHING, c=NOTHING, d=NOTHING):
        global depth
        if locking and not depth:
            micropython.heap_unlock()
        depth += 1
        result = method(*[argument for argument in (a, b, c, d) if argument is not NOTHING])
        depth -= 1
        if locking and not depth:
            micropython.heap_lock()
        return result

    return call


def main(scenarios_json):
    global locking, depth
    for kind, names in (
        (machine.Pin, "value"),
        (machine.I2C, "readfrom_mem_into readfrom_into writeto_mem writeto writevto"),
        (machine.I2S, "write"),
        (machine.PWM, "freq duty_u16"),
        (machine.ADC, "read_u16"),
        (machine.WDT, "feed"),
        (machine.NeoPixel, "write"),
        (machine.SoftSPI, "write"),
        (runtime.Time, "ticks_ms ticks_add ticks_diff sleep_ms sleep_us"),
        (runtime.Poll, "ipoll"),
        (usb.Usb, "write"),
        (Dice, "bytes"),  # the draw: os.urandom returns a new object on a board too
    ):
        for name in names.split():
            setattr(kind, name, unlocked(getattr(kind, name)))

    def lock(now_ms):
        global locking
        locking = now_ms >= LOCK_FROM_MS

    for scenario in json.loads(scenarios_json):
        locking, depth = False, 0
        try:
            story = play(scenario, boot_here, lock)
        except MemoryError:
            micropython.heap_unlock()
            story = "MemoryError"
        print(json.dumps(story))
