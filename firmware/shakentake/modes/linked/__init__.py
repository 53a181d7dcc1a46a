"""The egg, Shape Die and Alien Top of one set, linked. These rules know no radio.

Packets get lost, so a unit never sends an event. It repeats its state, and any one packet is enough to catch up.

The egg numbers the turns. The Shape Die repeats that number with its face, which is blank until it has been rolled.
"""

from shakentake import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shakentake.modes import Settings

EGG = const(1)
DIE = const(2)
TOP = const(0)  # it only listens

# A packet is: mark, version, table, colour, role, in use, turn, state.
_MARK = const(0xA7)
_VERSION = const(1)
_ROLE_AT = const(4)
_IN_USE_AT = const(5)  # 1 while somebody is shaking it, or its picture must stay
_TURN_AT = const(6)
_STATE_AT = const(7)  # the egg's is 1 just after an alien; the die's is 0, or 1 to 6 for its face
_MOST_STATE = const(6)
PACKET_BYTES = const(8)

# At least four tries in half a second, so that the alien is nearly always heard by then, even at 30% loss.
_REPEAT_MS = const(80)
_JITTER_MASK_MS = const(63)  # keeps two units from colliding again and again
_LOST_MS = const(2000)  # outlasts the longest freeze of a unit that is saving its settings


class Link:
    def __init__(self, role: int, settings: "Settings", random_byte: "Callable[[], int]") -> None:
        self._random_byte = random_byte
        self._send_in_ms = 0
        self._alien_turn = -1  # the turn whose alien has been heard of
        self.packet = bytearray((_MARK, _VERSION, 0, 0, role, 0, 0, 0))
        self.egg_turn = self.die_turn = -1
        self.alien = self.die_face = 0
        self.egg_ms = self.die_ms = 0  # for how much longer each counts as being there
        self.handoff = False  # set once for each alien; the unit clears it
        self.join(settings)

    def join(self, settings: "Settings") -> None:
        self._on = settings["link"] != "off"
        self.packet[2] = ord(settings["link"][0])
        self.packet[3] = ord(settings["colour"][0])

    def receive(self, packet: bytearray, length: int) -> bool:
        """Ignores all but a whole packet from this set. Returns whether it came from a unit that is in use."""
        if not self._on or length != PACKET_BYTES or packet[_STATE_AT] > _MOST_STATE:
            return False
        for at in range(_ROLE_AT):
            if packet[at] != self.packet[at]:
                return False
        turn = packet[_TURN_AT]
        if packet[_ROLE_AT] == DIE:
            self.die_turn = turn
            self.die_face = packet[_STATE_AT]
            self.die_ms = _LOST_MS
        elif packet[_ROLE_AT] == EGG:
            self.alien = packet[_STATE_AT]
            if self.alien and turn != self._alien_turn:
                self._alien_turn = turn
                # A unit that has just started may have signalled this alien before its restart.
                self.handoff = self.egg_turn >= 0
            elif not self.alien and turn == self._alien_turn:
                self._alien_turn = -1  # a restarted egg may use that number again
            self.egg_turn = turn
            self.egg_ms = _LOST_MS
        return packet[_IN_USE_AT] == 1

    def update(self, elapsed_ms: int, turn: int, state: int, in_use: bool) -> None:
        """Takes this unit's own state. A new turn or state is sent at once."""
        self.egg_ms = max(0, self.egg_ms - elapsed_ms)
        self.die_ms = max(0, self.die_ms - elapsed_ms)
        self._send_in_ms = max(0, self._send_in_ms - elapsed_ms)
        self.packet[_IN_USE_AT] = in_use
        turn &= 255
        if turn != self.packet[_TURN_AT] or state != self.packet[_STATE_AT]:
            self.packet[_TURN_AT] = turn
            self.packet[_STATE_AT] = state
            self._send_in_ms = 0

    def packet_to_send(self) -> "bytearray | None":
        if self._send_in_ms or not (self._on and self.packet[_ROLE_AT]):
            return None
        self._send_in_ms = _REPEAT_MS + (self._random_byte() & _JITTER_MASK_MS)
        return self.packet
