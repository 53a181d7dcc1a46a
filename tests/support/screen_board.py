"""The Python side of the page's board, with a test in place of the page."""

import json
import math

from shakentake_web.board.device import Screen

TICK_MS = 25
# The byte that gives each face.
LUCK = {"square": 0, "circle": 1, "star": 2, "heart": 3, "triangle": 4, "any": 5, "alien": 0, "blank": 1}


def plan(way="grab", aliens=(5, 5), plain=False):
    return {"way": way, "players": [{"name": "", "aliens": count, "plain": plain} for count in aliens]}


def circle(x_mm, y_mm, radius_mm, turns=1.05, steps=24):
    angles = [math.tau * turns * step / steps for step in range(steps + 1)]
    return [[x_mm + radius_mm * math.cos(angle), y_mm + radius_mm * math.sin(angle)] for angle in angles]


def state(page):
    """What a reload must keep."""
    return [page.view[key] for key in ("names", "left", "hunter", "shape", "captured", "can_undo", "winner")]


class Page:
    """`last` holds the latest output of each name, and `events` the rules' lines."""

    def __init__(self, laid_out, stored=None, settings=None, random_byte=None):
        self.luck, self.now_ms, self.last, self.events = 1, 0, {}, []
        self._screen = Screen(laid_out, random_byte or (lambda: self.luck))
        self.send("open", {"game": stored, "settings": settings or {}})

    @property
    def view(self):
        return self.last["view"]

    def send(self, name, value=None):
        outputs = json.loads(self._screen.receive(json.dumps([self.now_ms, name, value])))
        self.last.update(dict(outputs))
        self.events += [json.loads(line) for kind, line in outputs if kind == "line"]
        return outputs

    def wait(self, ms, tick_ms=TICK_MS):
        for _ in range(ms // tick_ms):
            self.now_ms += tick_ms
            self.send("tick")

    def roll(self, face):
        """It waits out a handover first."""
        self.wait(750, 250)
        self.luck = LUCK[face]
        self.send("roll")
        self.wait(1250, 250)

    def free(self, shape=None):
        aliens = enumerate(self.last["picture"]["aliens"])
        return [at for at, alien in aliens if at not in self.view["captured"] and shape in (None, alien[0])]

    def ring_round(self, index, turns=1.05):
        picture = self.last["picture"]
        x_mm, y_mm = picture["aliens"][index][2:4]
        return circle(x_mm, y_mm, 1.1 * picture["radius_mm"], turns)

    def draw(self, points, upright=False, lift=True):
        self.send("press", [points[0][0], points[0][1], upright])
        self.send("draw", points[1:])
        if lift:
            self.send("release")
