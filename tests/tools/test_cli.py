"""What all the commands share: mistakes, signals and missing streams."""

import errno
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import matplotlib
import pytest

from shakentake_tools import cli, plot_file, terminal
from shakentake_tools.commands import replay
from shakentake_tools.errors import UserError
from support.own_board import write_board

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and streams")


def replay_that(monkeypatch, run):
    monkeypatch.setattr(replay, "run", run)
    return cli.main(["replay", "any.csv"])


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["flsh"], "'flsh' is not a command. Start with one of: sim, replay"),
        (["--port", "COM3", "flash"], "'--port' is not a command"),
        *(([name, "--players=2", "--bogus"], f"shakentake {name}: ") for name in cli.COMMANDS),
    ],
)
def test_a_wrong_argument_gets_two_lines(argv, cause, capsys):
    with pytest.raises(SystemExit, match=r"^2$"):
        cli.main(argv)
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 2)
    assert cause in err


@pytest.mark.parametrize("argv", [[], ["-h"], ["--version"], *([name, "--help"] for name in cli.COMMANDS)])
def test_help_is_no_mistake(argv, capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        cli.main(argv)
    assert capsys.readouterr().out.startswith(("usage: shakentake", "shakentake "))


def test_every_command_in_the_manual_parses(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path(write_board(tmp_path)).rename("my_egg.py")
    text = "".join(page.read_text("utf-8") for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])
    lines = re.findall(r"^shakentake (.*)", text, re.MULTILINE)
    assert len(lines) > 10
    for line in lines:
        argv = shlex.split(line, comments=True)
        monkeypatch.setattr(f"shakentake_tools.commands.{argv[0]}.run", lambda args: 0)
        assert cli.main(argv) == 0


@posix_only
def test_ctrl_c_while_the_program_loads_prints_nothing():
    script = (
        "import signal, sys\n"
        "sys.addaudithook(lambda event, args: event == 'import' and args[0] == 'argparse' and signal.raise_signal(2))\n"
        "from shakentake_tools.__main__ import start\n"
        "start()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, b"")


def test_after_ctrl_c_the_output_is_kept_and_no_library_gets_a_last_word():
    script = (
        "import atexit, signal\n"
        "from shakentake_tools.__main__ import start\n"
        "from shakentake_tools.commands import replay\n"
        "atexit.register(print, 'leaked')\n"
        "replay.run = lambda args: print('so far') or signal.raise_signal(signal.SIGINT)\n"
        "start()"
    )
    done = subprocess.run([sys.executable, "-c", script, "replay", "x"], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (cli.INTERRUPTED, "so far\n", "")


@posix_only
def test_a_pipe_that_nobody_reads_does_not_hold_up_a_kill():
    script = (
        "import os, signal\n"
        "from shakentake_tools.__main__ import start\n"
        "from shakentake_tools.commands import replay\n"
        "os.set_blocking(1, False); os.write(1, bytes(2**22)); os.set_blocking(1, True)\n"
        "replay.run = lambda args: print('more') or signal.raise_signal(signal.SIGTERM)\n"
        "start()"
    )
    with subprocess.Popen([sys.executable, "-E", "-c", script, "replay", "x"], stdout=subprocess.PIPE) as process:
        assert process.wait(timeout=60) == cli.INTERRUPTED


def test_ctrl_c_that_a_library_turns_into_another_error_is_still_ctrl_c(monkeypatch):
    def run(args):
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise ImportError("initialization failed") from None

    assert replay_that(monkeypatch, run) == cli.INTERRUPTED
    with pytest.raises(ImportError):
        replay_that(monkeypatch, lambda args: __import__("shakentake.no_such_module"))


@posix_only
@pytest.mark.parametrize(("before", "status"), [(signal.SIG_DFL, cli.INTERRUPTED), (signal.SIG_IGN, 0)])
def test_a_closed_terminal_stops_a_command_except_under_nohup(before, status, monkeypatch):
    original = signal.signal(signal.SIGHUP, before)
    try:
        assert replay_that(monkeypatch, lambda args: signal.raise_signal(signal.SIGHUP) or 0) == status
    finally:
        signal.signal(signal.SIGHUP, original)


@posix_only
def test_it_runs_with_every_stream_closed():
    script = 'SDL_VIDEODRIVER=none exec "$0" -m shakentake_tools sim --seed 1 <&- >&- 2>&-'
    assert subprocess.run(["sh", "-c", script, sys.executable], timeout=60).returncode == 0


def test_windows_has_another_error_for_a_closed_pipe(monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument")
    for platform in ("win32", "linux"):
        monkeypatch.setattr(sys, "platform", platform)
        assert cli._is_closed_pipe(error) == (platform == "win32")


STEERING = "a\x1b]0;title\x07\x1b[2J\x9b31m\rb\x08\u202ec"


def test_no_text_steers_the_terminal(monkeypatch, capsys):
    def run(args):
        print(STEERING, "caf\xe9\t.")
        print(json.dumps(STEERING, ensure_ascii=False))
        raise UserError(STEERING)

    assert replay_that(monkeypatch, run) == 1
    with pytest.raises(SystemExit):
        cli.main(["replay", "x.csv", f"--{STEERING}"])
    out, err = capsys.readouterr()
    assert re.sub("[\t\n]", "", out + err).isprintable()
    assert "caf\xe9\t." in out
    assert json.loads(out.splitlines()[1]) == STEERING


def test_our_own_drawing_and_meters_stay_live(monkeypatch, capsys):
    replay_that(monkeypatch, lambda args: (terminal.for_drawing().write("\x1b[2A") and print("\rmeter")) or 0)
    assert capsys.readouterr().out == "\x1b[2A\rmeter\n"


def test_a_crash_shows_its_traceback_as_plain_text_and_fails():
    script = (
        "from shakentake_tools.__main__ import start\n"
        "from shakentake_tools.commands import replay\n"
        f"def crash(args): raise RuntimeError({STEERING!a})\n"
        "replay.run = crash\n"
        "start()"
    )
    done = subprocess.run([sys.executable, "-c", script, "replay", "x"], capture_output=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith(b"Traceback")
    assert b"\x1b" not in done.stderr


def test_a_users_matplotlibrc_does_not_reach_a_plot(tmp_path):
    with matplotlib.rc_context({"text.usetex": True}):
        plot_file.prepare(tmp_path / "plot.png")
        assert not matplotlib.rcParams["text.usetex"]


def test_a_notebooks_backend_does_not_reach_matplotlib(monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    assert replay_that(monkeypatch, lambda args: int("MPLBACKEND" in os.environ)) == 0
