"""Gathers the page: every file of the static folder, by name."""

import hashlib
import json
from pathlib import Path

import jinja2

import shakentake
import shakentake_games
from shakentake.cues import EGG_COLOURS
from shakentake_art.figures import INK, WHITE, mixed
from shakentake_hardware.printables import kit, rules_text
from shakentake_hardware.printables.document import PAPERS
from shakentake_web import choices, pictures, runtime

_HERE = Path(__file__).parent
_CORE_FOLDERS = ("motion", "modes", "cues")


def build() -> dict[str, bytes]:
    """The same sources give the same bytes. It may raise runtime.FetchError."""
    files = runtime.files() | pictures.files() | _filled_templates() | kit.documents()
    files |= {
        path.name: path.read_bytes() for kind in ("*.js", "*.css", "*.txt") for path in _HERE.glob(f"page/{kind}")
    }
    files["python.json"] = json.dumps(_python_sources()).encode()
    return with_offline_list(files)


def with_offline_list(files: dict[str, bytes]) -> dict[str, bytes]:
    """Tells the service worker what to keep. A change in any file changes the worker, so browsers take the new set."""
    others = {name: content for name, content in sorted(files.items()) if name != "offline.js"}
    sums = [(name, hashlib.sha256(content).hexdigest()) for name, content in others.items()]
    listing = {"version": hashlib.sha256(repr(sums).encode()).hexdigest()[:16], "files": list(others)}
    worker = f"const BUILD = {json.dumps(listing)};\n".encode() + (_HERE / "page" / "offline.js").read_bytes()
    return others | {"offline.js": worker}


def _python_sources() -> dict[str, str]:
    core = Path(shakentake.__file__).parent
    paths = [path for path in core.glob("*.py") if path.name != "boot.py"]
    paths += [path for folder in _CORE_FOLDERS for path in (core / folder).glob("*.py")]
    ours = [_HERE / "__init__.py", *(_HERE / "phone").glob("*.py")]
    games = Path(shakentake_games.__file__).parent
    return {
        path.relative_to(package.parent).as_posix(): path.read_text("utf-8")
        for package, members in ((core, paths), (games, [games / "__init__.py", games / "captions.py"]), (_HERE, ours))
        for path in sorted(members)
        if path.stem.isidentifier()  # any other name is an editor's leftover
    }


def _filled_templates() -> dict[str, bytes]:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    values = {
        "version": shakentake.VERSION,
        "games": rules_text.GAMES,
        "choices": choices.offered(),
        "printables": kit.FILES,
        "papers": PAPERS,
        "cast": pictures.CAST_FILES,
        "icon_sizes_px": pictures.ICON_SIZES_PX,
        "scripts": sorted({path.name for path in _HERE.glob("page/*.js")} - {"offline.js", "worker.js"}),
        # An LED's colour is too harsh for a whole shell.
        "shells": {
            name: pictures.css_colour(mixed(mixed(colour, WHITE, 0.25), INK, 0.12))
            for name, colour in EGG_COLOURS.items()
        },
    }
    return {name: templates.get_template(name).render(values).encode() for name in ("index.html", "manifest.json")}
