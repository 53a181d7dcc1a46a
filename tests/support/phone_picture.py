"""Takes the manual's picture of the phone's page: `python -m support.phone_picture FILE.png`, from tests/."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from shakentake_web import site
from support import browser
from support.phone import Phone, pages_host, write_folder

_SIZE = (360, 720)
_BEZEL_PX = 8
_SPACE_PX = 24


def screens(phone):
    def screen():
        return Image.open(io.BytesIO(phone.page.screenshot(animations="disabled")))

    yield screen()
    phone.play()
    phone.load_die(0)
    phone.shake()
    yield screen()
    phone.choose(mode="shape-die", colour="purple")
    phone.load_die(5)
    phone.shake()
    yield screen()
    phone.rest(500)
    phone.choose(mode="shapes-up", colour="orange")
    phone.load_die(2)
    phone.shake()
    phone.rest(500)
    phone.tap("Start timer")
    phone.rest(3500)
    yield screen()


def side_by_side(pictures):
    """Screens of one height, each in its bezel."""
    height = pictures[0].height
    sheet = Image.new("RGB", (sum(shot.width + 2 * _SPACE_PX for shot in pictures), height + 2 * _SPACE_PX), "white")
    x = y = _SPACE_PX
    for picture in pictures:
        glass = Image.new("L", picture.size)
        ImageDraw.Draw(glass).rounded_rectangle((0, 0, *picture.size), 20, 255)
        body = (x - _BEZEL_PX, y - _BEZEL_PX, x + picture.width + _BEZEL_PX, y + height + _BEZEL_PX)
        ImageDraw.Draw(sheet).rounded_rectangle(body, 28, "black")
        sheet.paste(picture, (x, y), glass)
        x += picture.width + 2 * _SPACE_PX
    return sheet


def main(path):
    with tempfile.TemporaryDirectory() as folder, pages_host(folder) as url, sync_playwright() as playwright:
        write_folder(site.build(), Path(folder))
        phone = Phone(browser.launch(playwright), url, _SIZE, reduced_motion="no-preference")
        side_by_side(list(screens(phone))).save(path, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1])
