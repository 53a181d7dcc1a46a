"""A package that is missing, or that another has overwritten, gets one hint."""

import pytest

from shakentake_tools import cli
from shakentake_tools.commands import replay


def run(monkeypatch, code):
    monkeypatch.setattr(replay, "run", lambda args: exec(code))
    return cli.main(["replay", "any.csv"])


@pytest.mark.parametrize("code", ["import serial.gone", "from serial import gone", "import serial; serial.gone"])
def test_a_broken_package_is_named_with_the_cure(monkeypatch, capsys, code):
    assert run(monkeypatch, code) == 1
    cause, cure = capsys.readouterr().err.splitlines()
    assert "package serial" in cause
    assert "fresh venv" in cure


@pytest.mark.parametrize("code", ["import shakentake.gone", "import shakentake; shakentake.gone", "None.gone"])
def test_a_fault_of_our_own_keeps_its_traceback(monkeypatch, code):
    with pytest.raises((ImportError, AttributeError)):
        run(monkeypatch, code)
