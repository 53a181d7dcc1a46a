"""The pages on flashing and troubleshooting agree with the code."""

import re
from pathlib import Path

from shakentake import boards, settings
from shakentake.system import faults
from shakentake_pack import BOARD_NAMES, PACKAGE_DIR, guard
from shakentake_tools import board as board_tools
from shakentake_tools.board import install, wired
from support.own_board import FIVE_LINES

DOCS = Path(__file__).parents[3] / "docs"
FLASH, TROUBLE = ((DOCS / "building" / name).read_text("utf-8") for name in ("flash.md", "troubleshooting.md"))
GUIDE = (DOCS / "building/other-boards.md").read_text("utf-8")


def test_the_guide_has_a_row_for_each_sensor_and_display():
    drivers = {path.stem: path.read_text("utf-8") for path in (PACKAGE_DIR / "drivers").glob("[!_]*.py")}
    parts = {name for name, text in drivers.items() if re.search(r"^class (Sensor|Display)", text, re.MULTILINE)}
    assert set(re.findall(r"^\| `([a-z][\w-]+)` \|", GUIDE, re.MULTILINE)) == parts - {"auto"} | set(BOARD_NAMES)


def test_the_guides_board_file_is_the_one_that_the_tests_play():
    values = {}
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], {}, values)
    assert values == FIVE_LINES


def test_every_fault_code_is_listed_with_its_number():
    listed = {code: number for number, code in re.findall(r"^\| (\d+|none) \| `([\w-]+)` \|", TROUBLE, re.MULTILINE)}
    assert listed == {code: str(number) for code, (number, _) in faults.CODES.items()} | {"board": "none"}


def test_every_setting_that_they_suggest_is_valid():
    pairs = re.findall(r"\b([a-z_]+)=([\w-]+)", FLASH + TROUBLE)
    assert len(pairs) > 10
    for key, value in pairs:
        settings.check(key, value, boards.load("propmaker"))


def test_every_message_that_is_explained_is_one_that_a_command_gives():
    tools = Path(board_tools.__file__).parents[1]
    code = "".join(path.read_text("utf-8") for path in [*tools.glob("board/*.py"), tools / "commands" / "flash.py"])
    table = TROUBLE.split("| It says | Do |")[1].split("\n\n")[0]
    messages = [row.split("|")[1].strip() for row in table.splitlines()[2:]]
    assert messages
    assert [message for message in messages if message not in code] == []


def test_the_images_versions_and_paths_are_those_in_the_code():
    for name in BOARD_NAMES:
        assert re.search(rf"^\| `{name}` \|.*\| `{boards.load(name).IMAGE}` \|", GUIDE, re.MULTILINE)
    assert "version {}.{} or later".format(*wired.OLDEST_MICROPYTHON) in FLASH
    for text in (install.PACKAGE, install.STAGE, guard.MARKER.decode(), boards.NAME_FILE):
        assert f"`{text}" in FLASH
