"""What `flash` and `mpremote mip` are given to install."""

import json
import subprocess
import sys

from shakentake_pack import PACKAGE_DIR
from shakentake_tools.board import package


def test_a_traceback_from_bytecode_has_file_and_line(plug_in, firmware):
    board = plug_in(firmware() | {"/main.py": b"from shakentake import settings\nsettings.check('x', 'y', None)"})
    source = (PACKAGE_DIR / "settings.py").read_text("utf-8").splitlines()
    line = next(number for number, text in enumerate(source, 1) if "there is no setting" in text)
    board.wait_for(f'File "shakentake/settings.py", line {line}, in check')


def test_the_bytecode_is_for_no_particular_chip():
    assert {module[2] for module in package.bytecode().values()} == {0}


def test_package_json_lists_the_firmware():
    text = package.MANIFEST_FILE.read_text("utf-8")
    assert text == package.manifest(), "Run `python -m shakentake_tools.board.package` to bring it up to date"
    assert ["shakentake/boot.py", "shakentake/boot.py"] in json.loads(text)["urls"]


def test_flash_loads_no_heavy_library():
    code = "import sys, shakentake_tools.cli, shakentake_tools.commands.flash; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "mpremote" in loaded
    assert not {"pygame", "numpy", "matplotlib", "manifold3d", "reportlab", "schemdraw"} & set(loaded)


def test_main_is_too_long_for_littlefs_to_store_in_the_root_folder(firmware):
    assert len(firmware()["/main.py"]) > 512
