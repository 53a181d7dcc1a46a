"""How each fake board is wired. It is written apart from the firmware's pin maps, so that a wrong pin fails."""

from shakentake_sim.fakes.lis3dh import Lis3dh
from shakentake_sim.fakes.mpu6050 import Mpu6050
from shakentake_sim.fakes.qmi8658 import Qmi8658

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shakentake_sim.fakes.accelerometer import Accelerometer


class Wiring:
    def __init__(
        self,
        port: str,
        machine: str,
        sensor: "type[Accelerometer]",
        panel: "tuple[int, str, bool]",
        nets: "dict[int, str]",
        fastest_i2c_hz: int = 400_000,
        display: str = "ws2812",
    ) -> None:
        self.port = port
        self.machine = machine  # as os.uname() gives it
        self.sensor = sensor
        self.display = display
        self.panel_size, self.panel_order, self.panel_mirrored = panel
        self.nets = nets  # what each GPIO is connected to
        self.fastest_i2c_hz = fastest_i2c_hz


BOARDS = {
    "propmaker": Wiring(
        "rp2",
        "Adafruit Feather RP2040 with RP2040",
        Lis3dh,
        (5, "grb", True),
        {
            2: "sda",
            3: "scl",
            13: "status",
            16: "din",
            17: "bclk",
            18: "lrclk",
            19: "button",
            20: "motor",
            21: "leds",
            23: "rail",
            26: "battery",
        },
    ),
    "esp32-s3-matrix": Wiring(
        "esp32",
        "Generic ESP32S3 module with ESP32S3",
        Qmi8658,
        (8, "rgb", False),
        {0: "button", 5: "piezo", 11: "sda", 12: "scl", 14: "leds"},
        fastest_i2c_hz=100_000,  # it may have no pull-up resistors
    ),
    "pico": Wiring(
        "rp2",
        "Raspberry Pi Pico with RP2040",
        Mpu6050,
        (8, "grb", False),
        {4: "sda", 5: "scl", 14: "button", 15: "piezo", 16: "leds", 25: "status"},
    ),
}
