"""A self-signed certificate. It is kept, so that a phone which has accepted it need not be asked at each game."""

import contextlib
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

import platformdirs
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

_LIFE = timedelta(days=365)  # Apple's devices refuse one that lasts over 825 days
_MARGIN = timedelta(days=2)  # for a phone whose clock is wrong


def tls_for(address: str) -> ssl.SSLContext:
    path = platformdirs.user_cache_path("shakentake", ensure_exists=True) / f"certificate-{address}.pem"
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with contextlib.suppress(OSError, ValueError):  # a missing or spoilt one is made again
        stored = x509.load_pem_x509_certificate(path.read_bytes())
        # One that was made while this computer's clock was ahead is not valid yet.
        if stored.not_valid_before_utc <= datetime.now(UTC) < stored.not_valid_after_utc - _MARGIN:
            context.load_cert_chain(path)
            return context
    _write_new(path, address)
    context.load_cert_chain(path)
    return context


def _write_new(path: Path, address: str) -> None:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, f"Shake 'n Take at {address}")])
    now = datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), now - _MARGIN, now + _LIFE)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(IPv4Address(address))]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.unlink(missing_ok=True)
    path.touch(mode=0o600)
    path.write_bytes(certificate.public_bytes(pem) + secret)
