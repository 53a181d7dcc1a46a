"""WebKitGTK, Firefox and the accessibility checker. `make browsers` installs them: `python -m support.engines`."""

import asyncio
import contextlib
import json
import os
import shutil
import socket
import subprocess

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from support import browser, interpreters
from support.phone import HARNESS, LOADED_DIE, LOOPBACK, PATIENCE_MS, SIZES, Player

_HOME = interpreters.TOOLS / "engines"
AXE = _HOME / "npm" / "node_modules" / "axe-core" / "axe.min.js"
_AXE_VERSION = "4.14.1"
_GECKODRIVER = _HOME / "conda" / "bin" / "geckodriver"
_WINDOW_PX = 1150
# WebDriver can neither read the console nor reach into a worker, and WebKitGTK has no motion events of its own.
_IN_THE_PAGE = """
window.DeviceMotionEvent ??= class {};
Object.assign(harness, { lines: [], errors: [] });
console.log = (line) => harness.lines.push(line);
addEventListener("error", ({ message }) => harness.errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => harness.errors.push(String(reason)));
"""
_IN_THE_WORKER = """
addEventListener("message", (event) => {
  if (typeof event.data !== "number") return;
  event.stopImmediatePropagation();
  setLuck(event.data);
  postMessage("[]");
});
"""
# Neither window can be as narrow as a phone.
_FRAME = '<!doctype html><body style="margin: 0"><iframe src="./" style="display: block; border: 0"></iframe>'


def rigged(files):
    """The page, with the tests' clock and loaded die in it."""
    harness = f"<head><script>{HARNESS.read_text('utf-8')}{_IN_THE_PAGE}</script>"
    return files | {
        **{page: files[page].replace(b"<head>", harness.encode(), 1) for page in ("index.html", "board.html")},
        "worker.js": (LOADED_DIE + _IN_THE_WORKER).encode() + files["worker.js"],
        "frame.html": _FRAME.encode(),
    }


def _firefox_path():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextlib.contextmanager
def _unseen_display():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{_WINDOW_PX}x{_WINDOW_PX}x24"],
        stdout=subprocess.PIPE,
        text=True,
    ) as xvfb:
        try:
            yield ":" + xvfb.stdout.readline().strip()
        finally:
            xvfb.terminate()


@contextlib.contextmanager
def launch(name):
    """Gives the WebDriver of "webkit" or "firefox"."""
    with contextlib.ExitStack() as stack:
        # Whatever the browser would ask of the internet goes to this port, which refuses it.
        deaf = stack.enter_context(socket.socket())
        deaf.bind((LOOPBACK, 0))
        nowhere = "{}:{}".format(*deaf.getsockname())
        options = webdriver.FirefoxOptions() if name == "firefox" else webdriver.WebKitGTKOptions()
        options.proxy = Proxy({"httpProxy": nowhere, "sslProxy": nowhere, "noProxy": [LOOPBACK]})
        if name == "firefox":
            options.binary_location = _firefox_path()
            options.add_argument("-headless")
            driver = webdriver.Firefox(options, webdriver.FirefoxService(str(_GECKODRIVER)))
        else:
            # With compositing and no graphics chip, WebKitGTK can crash.
            display = {"DISPLAY": stack.enter_context(_unseen_display()), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | display)
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            driver.command_executor.client_config.timeout = PATIENCE_MS / 1000  # a crashed browser never answers
            driver.set_window_size(_WINDOW_PX, _WINDOW_PX)
            driver.set_script_timeout(PATIENCE_MS / 1000)
            yield driver


class DrivenPhone(Player):
    """As support.phone.Phone, for a host that serves `rigged` files."""

    def __init__(self, driver, url, size=SIZES[0]):
        """With no size, the page has the whole window."""
        self.driver = driver
        driver.get(url + "frame.html" if size else url)
        if size:
            self.resize(*size)
        self.until("() => document.getElementById('play')?.disabled === false")

    def until(self, function):
        WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1).until(lambda _: self.evaluate(function))

    def play(self):
        lines = self.tap("Play")  # this waits for the worker, whose first answer is that it has loaded
        (ready,) = lines
        return ready

    def load_die(self, luck):
        self.evaluate("(luck) => harness.worker.postMessage(luck)", luck)

    def run(self, steps):
        take_lines = "(steps) => harness.run(JSON.parse(steps)).then(() => [harness.lines.splice(0), harness.errors])"
        lines, errors = self.evaluate(take_lines, json.dumps(steps))
        assert errors == []
        return lines

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0]);", argument)

    def click(self, xpath):
        control = self.driver.find_element("xpath", xpath)
        self._finish_moving()
        self.evaluate("(control) => control.scrollIntoView({ block: 'center' })", control)
        control.click()

    def resize(self, width, height):
        with self._outside() as frame:
            self.evaluate(f"(frame) => {{ frame.width = {width}; frame.height = {height}; frame.offsetTop; }}", frame)
        self.until(f"() => innerWidth === {width} && innerHeight === {height}")

    def _finish_moving(self):
        self.evaluate("() => harness.finishMoving()")

    @contextlib.contextmanager
    def _outside(self):
        self.driver.switch_to.default_content()
        frame = self.driver.find_element("tag name", "iframe")
        yield frame
        self.driver.switch_to.frame(frame)


def install():
    needs = {"webkit2gtk-driver": shutil.which("WebKitWebDriver"), "xvfb": shutil.which("Xvfb")}
    needs["firefox-esr"] = _firefox_path()
    if missing := [package for package, found in needs.items() if not found]:
        browser.install_apt(missing)
    asyncio.run(interpreters.install_conda(["geckodriver"], _HOME / "conda"))
    interpreters.install_npm(f"axe-core@{_AXE_VERSION}", _HOME / "npm")


if __name__ == "__main__":
    install()
