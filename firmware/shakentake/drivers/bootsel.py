"""An RP2 board's BOOTSEL button. It is on the flash memory's select line, so no Pin can read it."""

import rp2


def value() -> bool:
    """Low when pressed, as a button to ground is."""
    return not rp2.bootsel_button()
