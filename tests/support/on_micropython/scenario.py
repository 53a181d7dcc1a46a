"""Plays a scenario, and tells all that the egg did. A scenario is plain data, with times from power-on."""

import json

from shakentake_sim.fakes.accelerometer import fake_of
from shakentake_sim.fakes.wiring import BOARDS
from support.on_micropython.bench import boot_here, new_circuit


def play(scenario, boot, on_wait=None):
    if "display" in scenario:
        wiring = BOARDS[scenario["board"]]
        wiring.display = scenario["display"]
        wiring.nets.update({gpio: role for role, gpio in scenario["pins"].items()})
    circuit = new_circuit(scenario["board"], scenario["settings"], scenario["seed"])
    if "sensor" in scenario:
        circuit.sensor = fake_of(scenario["sensor"])()
    samples, story = scenario["samples"], []
    circuit.ticks_at_boot_ms = (1 << 30) - scenario["wrap_ms"]
    circuit.sensor.motion = lambda t_ms: samples[min(int(t_ms + 0.5) // 10, len(samples) - 1)]
    circuit.usb.on_line = lambda line: story.append([circuit.now_us // 1000, line])
    circuit.on_frame = lambda: story.append([circuit.now_us // 1000, circuit.frame.hex()])

    def wait(end_us):
        now_ms = end_us // 1000
        circuit.button_down = any(start <= now_ms < end for start, end in scenario["presses"])
        circuit.sensor.answers = not any(start <= now_ms < end for start, end in scenario["outages"])
        if now_ms >= 10 * len(samples):
            circuit.halt("power")
        if on_wait:
            on_wait(now_ms)

    circuit.on_wait = wait
    boot(circuit)
    story.append([0, circuit.flash.files["/shakentake.cfg"].decode()])
    return story


def main(scenarios_json):
    for scenario in json.loads(scenarios_json):
        print(json.dumps(play(scenario, boot_here)))
