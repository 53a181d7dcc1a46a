"""Whichever of our accelerometers is on the bus. It reads their identities, and loads the one driver that fits."""

from shakentake import load
from shakentake.drivers import identify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

_ENODEV = 19

# The first that is found is used. Memories live at 0x53 and clocks at 0x68, and what they store could pass for
# an identity, so those addresses come last. `flash` reads this line to know what to install.
DRIVERS = ("lis3dh", "lsm6ds", "qmi8658", "adxl345", "mpu6050")
# Each driver's addresses, its identity register and the values there.
_CHIPS = {
    "lis3dh": ((0x18, 0x19), 0x0F, (0x33, 0x11)),
    "lsm6ds": ((0x6A, 0x6B), 0x0F, (0x69, 0x6A, 0x6B, 0x6C)),
    "qmi8658": ((0x6B, 0x6A), 0x00, (0x05,)),
    "adxl345": ((0x1D, 0x53), 0x00, (0xE5,)),
    "mpu6050": ((0x69, 0x68), 0x75, (0x68, 0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x78, 0x12, 0x19, 0x98, 0xAF)),
}


class Sensor:
    """`reset` takes the rest of a Sensor from the chip's own driver, so a read costs no further call."""

    def __init__(self, i2c: "I2C") -> None:
        self._i2c = i2c

    def reset(self) -> str:
        found = load("drivers." + self._choose()).Sensor(self._i2c)
        warning: str = found.reset()
        self.NAME, self.RESET_MS, self.BUFFERED = found.NAME, found.RESET_MS, found.BUFFERED
        self.configure, self.widen, self.read = found.configure, found.widen, found.read
        return warning

    def _choose(self) -> str:
        strangers = []
        for driver in DRIVERS:
            try:
                identify(self._i2c, driver.upper(), *_CHIPS[driver])
                return driver
            except ValueError as error:
                strangers.append(str(error))
            except OSError as error:
                if error.args[0] != _ENODEV:
                    raise
        raise ValueError("; ".join(strangers)) if strangers else OSError(_ENODEV)
