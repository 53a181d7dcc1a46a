"""`shakentake serve`, always on loopback."""

import http.client
import re
import socket
import ssl
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import ifaddr
import platformdirs
import pytest
import segno
from cryptography import x509

from shakentake_tools import cli
from shakentake_tools.commands import serve
from shakentake_web.serving import addresses, certificate
from shakentake_web.serving.server import PageServer
from support.phone import LOOPBACK, PATIENCE_MS, served


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path, files):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(serve, "page_files", lambda: files)
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    return tmp_path


@pytest.fixture
def port(files):
    with served(files) as port:
        yield port


def ask(port, cache, path, method="GET"):
    trust = ssl.create_default_context(cafile=next(cache.glob("*.pem")))
    connection = http.client.HTTPSConnection(LOOPBACK, port, context=trust, timeout=PATIENCE_MS / 1000)
    connection.request(method, path)
    response = connection.getresponse()
    return response.status, response.getheader("Content-Type"), response.read()


def test_it_serves_the_page_and_nothing_else(port, cache, files):
    with socket.create_connection((LOOPBACK, port)):  # a phone that stalls
        assert ask(port, cache, "/?from=qr") == (200, "text/html", files["index.html"])
    assert ask(port, cache, "/micropython.wasm", "HEAD") == (200, "application/wasm", b"")
    pem = next(cache.glob("*.pem"))
    for path in ("/../pyproject.toml", "/%2e%2e/README.md", f"/{pem.name}", f"/{pem}"):
        assert ask(port, cache, path)[0] == 404


def test_an_address_typed_without_https_is_sent_there(port):
    connection = http.client.HTTPConnection(LOOPBACK, port, timeout=PATIENCE_MS / 1000)
    connection.request("GET", "/")
    assert connection.getresponse().getheader("Location") == f"https://{LOOPBACK}:{port}/"


def test_the_certificate_meets_apples_rules(port, cache):
    made = x509.load_pem_x509_certificate(next(cache.glob("*.pem")).read_bytes())
    names = made.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert [str(address) for address in names.get_values_for_type(x509.IPAddress)] == [LOOPBACK]
    assert x509.OID_SERVER_AUTH in made.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(days=825)
    assert made.signature_hash_algorithm.name == "sha256"


def test_the_certificate_is_kept_until_it_is_old_or_spoilt(cache, monkeypatch):
    def pem():
        certificate.tls_for(LOOPBACK)
        return next(cache.glob("*.pem")).read_bytes()

    first = pem()
    assert pem() == first
    next(cache.glob("*.pem")).write_bytes(first[:-100])
    monkeypatch.setattr(certificate, "_LIFE", timedelta(hours=1))
    assert len({first, pem(), pem()}) == 3


def test_a_certificate_that_is_not_valid_yet_is_made_again(cache, monkeypatch):
    def valid_from():
        certificate.tls_for(LOOPBACK)
        return x509.load_pem_x509_certificate(next(cache.glob("*.pem")).read_bytes()).not_valid_before_utc

    now = datetime.now(UTC)
    with monkeypatch.context() as clock_ahead:
        clock_ahead.setattr(certificate, "datetime", SimpleNamespace(now=lambda _: now + timedelta(days=30)))
        assert valid_from() > now
    assert valid_from() < now


def test_it_prints_the_address_its_code_and_the_warning(monkeypatch, capsys):
    monkeypatch.setattr(PageServer, "serve_forever", lambda self: None)
    assert cli.main(["serve", "--host", LOOPBACK, "--port", "0"]) == 0
    printed = capsys.readouterr().out
    drawn = [line for line in printed.splitlines() if line.startswith(("█", "▀"))]
    dark = [[mark not in light for mark in line] for line in drawn for light in ("█▀", "█▄")]
    code = segno.make_qr(re.search(r"https://\S+", printed)[0])
    assert [row[2:-2] for row in dark[2:-3]] == [list(map(bool, row)) for row in code.matrix]
    assert "certificate" in printed


def test_a_mistake_gets_one_line(port, capsys):
    for arguments, cure in (
        (["--host", LOOPBACK, "--port", str(port)], "--port"),
        (["--host", LOOPBACK, "--port", "70000"], "65535"),
        ([], "Wi-Fi"),  # this test's computer has no network
    ):
        assert cli.main(["serve", *arguments]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        assert cure in line


def test_the_home_network_comes_first_and_a_public_address_never(monkeypatch):
    own = {"lo": LOOPBACK, "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1", "eth0": "203.0.113.9"}
    own |= {"wlan0": "10.0.0.7", "eth1": ("fe80::1", 0, 2)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in own.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.on_home_networks() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]
