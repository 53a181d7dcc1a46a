"""These need more than `make test` installs, so `make browsers` runs them."""

from web.conftest import chromium, files, open_phone, url

__all__ = ["chromium", "files", "open_phone", "url"]
