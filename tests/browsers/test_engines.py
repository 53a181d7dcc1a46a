"""The main journeys in WebKitGTK and Firefox. The page's clock is virtual, so a busy machine only makes them slow."""

import pytest

from support import engines
from support.phone import BLANK, SIZES, pages_host, write_folder
from support.phone_tour import tour


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def driver(request):
    with engines.launch(request.param) as driver:
        yield driver


@pytest.fixture
def host(files, tmp_path):
    """Each has its own port, and so its own storage."""
    return pages_host(write_folder(engines.rigged(files), tmp_path))


def test_every_die_plays_and_every_screen_fits(driver, host):
    with host as url:
        phone = engines.DrivenPhone(driver, url)
        for screen in tour(phone):
            for size, percent in ((SIZES[1], 200), (SIZES[0], 200), (SIZES[0], 100)):
                phone.resize(*size)
                phone.evaluate("(size) => { document.documentElement.style.fontSize = size; }", f"{percent}%")
                assert phone.evaluate("() => harness.flaws()") == [], (screen, size, percent)


def test_the_choice_of_die_outlasts_a_reload_with_no_connection_and_back_closes_a_sheet(driver, host):
    with host as url:
        phone = engines.DrivenPhone(driver, url, size=None)
        phone.check("first-mode", "shape-die")
        phone.until("() => !document.getElementById('stored').hidden")
    phone = engines.DrivenPhone(driver, url + "?again", size=None)
    assert phone.play().endswith("shape-die")
    assert phone.shake() == [*BLANK[:2], "roll circle"]
    phone.rest(500)
    phone.tap("Rules")
    phone.evaluate("() => history.back()")
    assert phone.run([]) == [] and phone.caption().startswith("Circle")
    assert phone.evaluate("() => !document.querySelector('dialog[open]')")
