"""The commands and the example in docs/code/ci.md."""

import re
from pathlib import Path

import pytest

from shakentake_sim.loader import Loader
from shakentake_tools.cli import main

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/code/ci.md").read_text("utf-8")
COMMANDS = {line.split()[0]: line.split() for line in re.findall("^shakentake (.*)", PAGE, re.MULTILINE)}


@pytest.fixture(autouse=True)
def in_the_clone(monkeypatch):
    monkeypatch.chdir(ROOT)


def run_the_example():
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    names = {}
    exec(example, names)
    (test,) = (value for name, value in names.items() if name.startswith("test_"))
    test()


def test_everything_passes_on_the_firmware_as_it_is(capsys):
    assert [main(arguments) for arguments in COMMANDS.values()] == [0, 0, 0]
    out, err = capsys.readouterr()
    assert "1 shake, 1 roll" in out
    assert re.search(r"Non-shakes that trigger +<= [\d.]+ +0\.0%", out)
    assert err == ""
    run_the_example()


def test_a_detector_that_feels_nothing_fails(monkeypatch, capsys):
    load = Loader.load

    def load_numb(loader, name):
        module = load(loader, name)
        if name == "shakentake.motion.detector":
            module.Detector.feed = lambda *_: module.NOTHING
        return module

    monkeypatch.setattr(Loader, "load", load_numb)
    assert main(COMMANDS["bench"]) == 1
    assert "caught 0%" in capsys.readouterr().err
    assert main(COMMANDS["table"]) == 1
    with pytest.raises(AssertionError):
        run_the_example()
