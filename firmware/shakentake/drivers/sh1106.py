"""A 128x64 OLED on Sino Wealth's SH1106."""

from shakentake.drivers import ssd1306

ROLES = ()


class Display(ssd1306.Display):
    """Sellers mix the two chips up, so one driver keeps to what suits both. This one ignores the charge pump."""
