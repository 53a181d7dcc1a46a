"""The page on a pages host, offline and replaced, in Chromium."""

import time

from playwright.sync_api import expect

from shakentake import VERSION
from shakentake_web import site
from support.phone import BLANK, PATIENCE_MS, pages_host, write_folder

_UPDATE = """async () => {
  const changed = new Promise((resume) => navigator.serviceWorker.addEventListener("controllerchange", resume));
  await (await navigator.serviceWorker.ready).update();
  harness.updated = Boolean(await changed);
}"""


def test_a_new_version_replaces_the_old_and_then_plays_offline(open_phone, files, tmp_path):
    folder = write_folder(files, tmp_path / "games" / "egg")
    with pages_host(tmp_path) as address:
        phone = open_phone(address + "games/egg/", service_workers="allow")
        phone.page.wait_for_function("navigator.serviceWorker.controller")
        phone.page.evaluate("caches.open('another page')")
        newer = {name: files[name].replace(VERSION.encode(), b"9.9.9") for name in ("python.json", "index.html")}
        write_folder(site.with_offline_list(files | newer), folder)
        phone.page.reload()
        expect(phone.page.locator("body")).to_contain_text("9.9.9")

        # A careless page on the same host clears out the caches, and the next visit must store the folder again.
        phone.page.wait_for_load_state()
        (ours,) = set(phone.page.evaluate("caches.keys()")) - {"another page"}
        phone.page.evaluate("(name) => caches.delete(name)", ours)
        phone.page.reload()
        give_up_s = time.monotonic() + PATIENCE_MS / 1000
        while not phone.page.evaluate("caches.match('start-here-a4.pdf').then(Boolean)"):
            assert time.monotonic() < give_up_s
            time.sleep(0.05)

    phone.page.goto(address + "games/egg/index.html?from=home")
    assert phone.play() == "ready 9.9.9 web egg"
    assert phone.shake() == BLANK
    assert phone.page.evaluate("fetch('start-here-a4.pdf').then((response) => response.ok)")
    kept = phone.page.evaluate("caches.keys()")
    assert len(kept) == 2 and "another page" in kept


def test_the_game_is_stored_though_no_pdf_comes_and_an_update_waits_for_a_reader(open_phone, files, tmp_path):
    def publish(version):
        whole = site.with_offline_list(files | {"licences.txt": version})
        write_folder({name: content for name, content in whole.items() if not name.endswith(".pdf")}, tmp_path)

    publish(b"old")
    with pages_host(tmp_path) as address:
        phone = open_phone(address, service_workers="allow", script="navigator.standalone = false;")
        expect(phone.page.get_by_text("plays offline")).to_be_visible()
        expect(phone.page.get_by_text("tap Share")).to_be_visible()
        phone.page.reload()
        phone.tap("Rules")
        publish(b"new")
        phone.page.evaluate(_UPDATE)
        phone.tap("Done")
        assert phone.page.evaluate("harness.updated")  # so the page is still the same one
    phone.page.reload()
    phone.play()
    assert phone.shake() == BLANK
