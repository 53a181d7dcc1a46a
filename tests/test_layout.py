"""The shape of the source and of the manual. `make lint` holds the layers, with import-linter."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FIRMWARE = ROOT / "firmware" / "shakentake"
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_core_plays_on_plain_cpython_with_nothing_else_of_ours():
    code = (
        "import sys; from shakentake import dice, game, settings\n"
        "for mode in settings.choices('mode'): dice.load_die(settings.defaults() | {'mode': mode}, 5)\n"
        "print(*sys.modules)"
    )
    options = {"cwd": FIRMWARE.parent, "capture_output": True, "text": True, "check": True}
    loaded = subprocess.run([sys.executable, "-S", "-c", code], **options).stdout.split()
    parts = {name.partition(".")[2].partition(".")[0] for name in loaded if name.startswith("shakentake")}
    assert parts == {"", "cues", "dice", "game", "modes", "motion", "settings"}


def test_the_firmware_never_asks_whether_it_is_simulated():
    for path in FIRMWARE.rglob("*.py"):
        assert not re.search(r"simul|sys\.(platform|implementation)", path.read_text("utf-8")), path


@pytest.mark.parametrize("command", ["replay", "flash"])
def test_a_command_loads_no_window_plot_or_cad_library(command):
    code = f"import sys, shakentake_tools.cli, shakentake_tools.commands.{command}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pygame", "matplotlib", "numpy", "manifold3d", "reportlab", "schemdraw"} & set(loaded)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_in_the_manual_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], target


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    pages = sorted((ROOT / "docs").rglob("*.md"))
    assert [page.name for page in pages if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_has_a_comment_for_zsh_to_take_as_arguments(page):
    commands = re.findall(r"^(?:make|shakentake|pip|python3?|mpremote|\.) .*", page.read_text("utf-8"), re.MULTILINE)
    assert [command for command in commands if "#" in command] == []
