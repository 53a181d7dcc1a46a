"""`shakentake build site`, built once, and walked as a teacher would."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from shakentake import boards
from shakentake_hardware.printables import kit
from shakentake_hardware.shell import files as shells
from shakentake_pack import BOARD_NAMES, DOWNLOADS, microbit
from shakentake_tools import cli
from shakentake_tools.builds import microbit as microbit_build
from shakentake_web import make
from support.phone import pages_host
from support.shell_model import is_sound

ROOT = Path(__file__).parents[2]
PROJECT = "https://git.example/family/egg"


def links(html):
    return {tag[name] for tag in BeautifulSoup(html, "html.parser")() for name in ("href", "src") if name in tag.attrs}


def walk_as_a_teacher(chromium, folder):
    with pages_host(folder.parent) as host:
        context = chromium.new_context(java_script_enabled=False, viewport={"width": 320, "height": 568})
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{host}{folder.name}/")
        page.get_by_role("link", name="Make an egg").click()
        page.get_by_role("link", name="A micro:bit Drag one file").click()
        expect(page.get_by_role("heading", name="A micro:bit")).to_be_in_viewport()
        with page.expect_download() as download:
            page.get_by_role("link", name="egg.hex").click()
        assert download.value.suggested_filename == "egg.hex"
        assert download.value.path().read_bytes() == (folder / "downloads/egg.hex").read_bytes()
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        context.close()
    assert f"{host}{folder.name}/make.css" in asked
    assert [url for url in asked if not url.startswith(host)] == []


def check_links(html, folder):
    """Returns those that lead elsewhere."""
    ids = {"#" + tag["id"] for tag in BeautifulSoup(html, "html.parser")(id=True)}
    away = {link for link in links(html) if urlsplit(link).netloc}
    assert [link for link in links(html) - away - ids if not (folder / link).exists()] == []
    return {link for link in away if not link.startswith(DOWNLOADS)}


def test_the_site(chromium, tmp_path, empty_pdfs, monkeypatch):
    """One test, because each of pytest's workers would otherwise build a site of its own."""
    # Like the PDFs, the pictures and .hex files are slow to make, and have tests of their own.
    hex_names = ["microbit-licences.txt", *(f"{role}.hex" for role in microbit.ROLES)]
    monkeypatch.setattr(microbit_build, "files", lambda: {name: name.encode() for name in hex_names})
    monkeypatch.setattr(shells, "_pictures", lambda scenes: {f"{stem}.png": b"" for stem in scenes})
    folder = tmp_path / "egg"
    assert cli.main(["build", "site", "--out", str(folder), "--project", PROJECT + ".git"]) == 0
    html, game = ((folder / name).read_text("utf-8") for name in ("make.html", "index.html"))
    downloads = {path.name: path for path in (folder / "downloads").iterdir()}

    assert {f"downloads/{name}" for name in downloads} <= links(html)
    expected = set(hex_names) | {f"wiring-{name}.svg" for name in BOARD_NAMES}
    expected |= {f"{name}.uf2" for name in BOARD_NAMES if boards.load(name).CHIP.startswith("RP")}
    expected |= {"parts.csv", "classroom-card-a4.pdf", "classroom-card-letter.pdf"}
    stls = {name for name in downloads if name.endswith(".stl")}
    assert downloads.keys() - stls == expected | kit.documents().keys()
    assert len(stls) == 13
    assert all(is_sound(downloads[name].read_bytes()) for name in ("deck.stl", "microbit-front.stl"))
    assert all(f"flash --board {name}<" in html for name in BOARD_NAMES if "ESP32" in boards.load(name).CHIP)

    stored = (folder / "offline.js").read_text("utf-8").partition("\n")[0]
    assert "index.html" in stored
    assert not re.search(r"make|downloads|classroom|\.hex|\.uf2|\.stl", stored)

    previews = [BeautifulSoup(text, "html.parser").find(property="og:image")["content"] for text in (html, game)]
    addresses = check_links(html, folder) | set(previews)
    addresses.remove(PROJECT)
    addresses.remove(PROJECT + "/issues/new?template=bug.yml")
    assert (ROOT / ".github/ISSUE_TEMPLATE/bug.yml").is_file()
    assert [at for at in addresses if not (ROOT / re.sub(f"{PROJECT}/(blob|raw)/HEAD/", "", at)).is_file()] == []

    with_no_address = make.page(downloads, None).decode()
    assert check_links(with_no_address, folder) == set()
    assert "og:" not in with_no_address + make.preview(None)

    walk_as_a_teacher(chromium, folder)


@pytest.mark.parametrize("address", [PROJECT, PROJECT + "/", f" {PROJECT}.git\n"])
def test_an_address_is_taken_as_people_paste_it(address):
    assert make.Project(address).address == PROJECT


@pytest.mark.parametrize(
    "address",
    ["family/egg", "git@git.example:family/egg.git", "https://git.example", "javascript:a/b", PROJECT + '"><b>'],
)
def test_anything_else_is_refused_before_the_slow_work(address, tmp_path, capsys):
    assert cli.main(["build", "site", "--out", str(tmp_path), "--project", address]) == 1
    assert "not a repository's address" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
