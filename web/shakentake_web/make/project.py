"""The project's repository, where the manual and the bug form are."""

import re

_ADDRESS = re.compile(r"(https?://[a-z0-9.-]+(?::\d+)?(?:/[\w.~%-]+?)+?)(?:\.git)?/*", re.ASCII | re.IGNORECASE)


class Project:
    def __init__(self, address: str) -> None:
        """Raises ValueError unless it could be a repository's."""
        if not (match := _ADDRESS.fullmatch(address.strip())):
            raise ValueError(f"{address!r} is not a repository's address")
        self.address = match[1]
        self.bug_form = f"{self.address}/issues/new?template=bug.yml"
        # A preview needs a whole address for its picture, and the site is not told its own.
        self.picture = f"{self.address}/raw/HEAD/docs/pictures/print.png"

    def manual(self, page: str) -> str:
        return f"{self.address}/blob/HEAD/{page}"
