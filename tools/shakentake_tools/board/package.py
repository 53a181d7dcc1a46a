"""`python -m shakentake_tools.board.package` rewrites firmware/package.json."""

from shakentake_pack import sources

if __name__ == "__main__":
    sources.MANIFEST_FILE.write_text(sources.manifest(), newline="\n")
