"""The page with a file missing, and from `shakentake serve`."""

import time

import platformdirs
from playwright.sync_api import expect

from support.phone import BLANK, LOOPBACK, PATIENCE_MS, pages_host, served, write_folder


def test_a_game_that_cannot_load_says_so(open_phone, files, tmp_path):
    write_folder({name: content for name, content in files.items() if name != "python.json"}, tmp_path)
    with pages_host(tmp_path) as address:
        phone = open_phone(address)
        phone.page.get_by_role("button", name="Play").click()
        expect(phone.page.get_by_role("alert")).to_contain_text("connection", use_inner_text=True)
    assert phone.lines == ["fault crash"]


def test_the_browsers_own_motion_events_roll_past_the_certificate_warning(open_phone, files, tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    with served(files) as port:
        # The browser refuses a service worker here, and the page must not mind.
        as_at_home = {"ignore_https_errors": True, "service_workers": "allow", "virtual_clock": False}
        phone = open_phone(f"https://{LOOPBACK}:{port}/", **as_at_home)
        sensors = phone.context.new_cdp_session(phone.page)
        sensors.send("Emulation.setSensorOverrideEnabled", {"enabled": True, "type": "accelerometer"})
        phone.play()

    def push(x, seconds):
        reading = {"xyz": {"x": x, "y": 0, "z": 9.8}}
        sensors.send("Emulation.setSensorOverrideReadings", {"type": "accelerometer", "reading": reading})
        time.sleep(seconds)

    # A busy machine makes these strokes longer, which is still a shake. If it stalls, the hand tries again.
    give_up_s = time.monotonic() + PATIENCE_MS / 1000
    while " ".join(BLANK) not in " ".join(phone.lines):
        assert time.monotonic() < give_up_s, phone.lines
        for x in (20, -20) * 4:
            push(x, 0.1)
        for _ in range(4):
            push(0, 0.2)
