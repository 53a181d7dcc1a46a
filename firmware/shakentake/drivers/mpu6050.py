"""InvenSense's MPU-6050 with its relatives and clones: +-8 g, polled, since their FIFOs differ."""

from micropython import const

from shakentake.drivers import identify, look_alike

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from machine import I2C

_ACCEL_CONFIG = const(0x1C)
_ACCEL_CONFIG_2 = const(0x1D)
_INT_STATUS = const(0x3A)  # the three axes follow it
_PWR_MGMT_1 = const(0x6B)
_WHO_AM_I = const(0x75)
_GENUINE = const(0x68)
# The MPU-6500, 9250, 9255, 6515, 6880 and 6886, the ICM-20602, 20608 and 20689, and two counterfeits.
_IDENTITIES = (_GENUINE, 0x70, 0x71, 0x73, 0x74, 0x78, 0x19, 0x12, 0xAF, 0x98, 0x72, 0x75)
_ADDRESSES = (0x69, 0x68)  # a clock may be at 0x68, and what it stores could pass for an identity

_SETUP = (
    (_PWR_MGMT_1, b"\x01"),  # awake, on the gyroscope's clock
    (0x1A, b"\x03"),  # CONFIG: low-pass at 44 Hz, so polling does not alias
    (0x19, b"\x01"),  # SMPLRT_DIV: 500 Hz
    (_ACCEL_CONFIG, b"\x10"),  # +-8 g
    (0x38, b"\x01"),  # INT_ENABLE: flag each new sample
)


class Sensor:
    NAME = "MPU-6050"
    RESET_MS = 120  # 100, and a turn of the loop to spare
    BUFFERED = False

    def __init__(self, i2c: "I2C") -> None:
        self._i2c = i2c
        self._address = self._identity = 0
        self._raw = bytearray(7)

    def reset(self) -> str:
        self._address, self._identity = identify(self._i2c, self.NAME, _ADDRESSES, _WHO_AM_I, _IDENTITIES)
        self._i2c.writeto_mem(self._address, _PWR_MGMT_1, b"\x80")
        return "" if self._identity == _GENUINE else look_alike(self._address, self._identity)

    def configure(self) -> None:
        for register, value in _SETUP:
            self._i2c.writeto_mem(self._address, register, value)
        if self._identity != _GENUINE:
            # On all the others, CONFIG filters only the gyroscope.
            self._i2c.writeto_mem(self._address, _ACCEL_CONFIG_2, b"\x03")

    def widen(self, wide: bool) -> None:
        self._i2c.writeto_mem(self._address, _ACCEL_CONFIG, b"\x18" if wide else b"\x10")

    def read(self, samples_mg: "array[int]") -> int:
        raw = self._raw
        self._i2c.readfrom_mem_into(self._address, _INT_STATUS, raw)
        if not raw[0] & 1:
            return 0
        for axis in range(3):
            counts = ((raw[2 * axis + 1] << 8 | raw[2 * axis + 2]) ^ 0x8000) - 0x8000  # signed, high byte first
            samples_mg[axis] = (counts * 125 + 256) >> 9  # 4096 counts a g
        return 1
