"""Carries the link's packets by radio."""

import radio

from shakentake import const
from shakentake.modes.linked.partner import PACKET_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shakentake.game import Game

_GROUP = const(167)  # keeps out most of a classroom's other projects, which use low numbers
_CHANNELS_APART = const(8)  # each table has a channel of its own, so that tables' packets cannot collide
_QUEUE = const(8)


class Carrier:
    def __init__(self) -> None:
        self._heard = bytearray(PACKET_BYTES)
        self._table = ""  # not "off", since importing the radio switches it on

    def tune(self, table: str) -> None:
        """`table` is the `link` setting."""
        if table != self._table:
            self._table = table
            radio.off()
            if table != "off":
                radio.config(channel=_CHANNELS_APART * int(table), group=_GROUP, queue=_QUEUE)
                radio.on()

    def exchange(self, game: "Game") -> None:
        """It takes one queue's worth at most, so a flood cannot hold up the game."""
        if self._table == "off":
            return
        packet = game.packet_to_send()
        if packet:
            radio.send_bytes(packet)  # type: ignore[arg-type]  # it takes any buffer
        for _ in range(_QUEUE):
            length = radio.receive_bytes_into(self._heard)
            if length is None:
                break
            game.receive(self._heard, length)
