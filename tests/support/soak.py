"""A long seeded run of the firmware on real MicroPython. `make soak` runs this file.

It has menus, bus faults, sleep and clock wraps, and fails at a crash, a roll with no shake, or a growing heap.
"""

import sys

from support.real_micropython import on_unix

# The latest line, frame and fault hold a few blocks more or fewer. A leak of one object a roll would soon pass this.
HEAP_SLACK_BYTES = 640


def soak(board, hours, seed=1):
    (result,) = on_unix("long_play", board, seed, hours)
    result["heap_growth_bytes"] = max(last - first for first, last in result["heap_bytes"].values() if last)
    assert result["halted"] == "power", result
    assert result["ready"] and result["roll"] > 100 * hours and result["fault"] and result["wraps"], result
    assert result["heap_growth_bytes"] < HEAP_SLACK_BYTES, result
    return result


if __name__ == "__main__":
    print(soak("propmaker", float(sys.argv[1])))
