"""Linked units on a channel that loses, repeats and reorders packets."""

from random import Random

from shakentake.cues import pictures
from shakentake.modes.linked.partner import PACKET_BYTES
from support.core import STEP_MS, Core

ROLES = {"egg": "egg", "die": "shape-die", "top": "alien-top"}


class Room:
    """All units hear each other, as if every set had chosen one radio channel."""

    def __init__(self, seed=0, loss=0.0, late_ms=0):
        self.random, self.loss, self.late_ms = Random(seed), loss, late_ms
        self.now_ms = 0
        self.units = []
        self._in_the_air = []

    def switch_on(self, role, **settings):
        settings = {"link": 1, "mode": ROLES[role]} | settings
        unit = Core(seed=self.random.random(), linked=True, **settings)
        unit.now_ms = self.now_ms
        self.units.append(unit)
        return unit

    def new_set(self, **settings):
        return [self.switch_on(role, **settings) for role in ROLES]

    def wait(self, length_ms):
        for _ in range(0, length_ms, STEP_MS):
            self.now_ms += STEP_MS
            for unit in self.units:
                unit.now_ms = self.now_ms
                if unit.game.detector.shaking or unit.motion(self.now_ms) != (0, 0, 1000):
                    unit.game.feed(*map(round, unit.motion(self.now_ms)))
                unit.game.step(STEP_MS)
                if packet := unit.game.packet_to_send():
                    unit.packet = bytes(packet)
                    self.send(unit.packet, unit)
            self._deliver()

    def send(self, packet, sender=None):
        for unit in self.units:
            while unit is not sender and self.random.random() >= self.loss:
                self._in_the_air.append((self.now_ms + self.random.randint(0, self.late_ms), unit, packet))
                if self.random.random() > 0.05:
                    break

    def _deliver(self):
        for due_ms, unit, packet in self._in_the_air:
            if due_ms <= self.now_ms:
                unit.game.receive(bytearray(packet[:PACKET_BYTES]).ljust(PACKET_BYTES), len(packet))
        self._in_the_air = [each for each in self._in_the_air if each[0] > self.now_ms]

    def roll(self, unit):
        """Returns the face, or "" for none."""
        seen = len(unit.events)
        unit.game.toss()
        while unit.game.shaking:
            self.wait(STEP_MS)
        return "".join(line[5:] for _, line in unit.events[seen:] if line.startswith("roll "))

    def roll_an_alien(self, egg):
        for _ in range(200):
            if self.roll(egg) == "alien":
                return
            self.wait(100 if egg.game.is_quiet() else 1100)
        raise AssertionError(f"the game is stuck: {egg.events[-5:]}")


def lines(unit, since_ms=0):
    return [line for t_ms, line in unit.events if t_ms > since_ms]


def shows(unit, name):
    return unit.frame in pictures.frames(name, 5)


def in_play(seed=0, loss=0.0, late_ms=0, **settings):
    """A set whose Hunter has rolled. Its egg rolls the alien every other time or so."""
    room = Room(seed, loss, late_ms)
    egg, die, top = room.new_set(alien_odds=2, **settings)
    room.wait(1000)
    room.roll(die)
    room.wait(1000)
    return room, egg, die, top
