"""`shakentake config`: lists, checks and changes an egg's settings."""

import argparse
import contextlib
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from shakentake import settings
from shakentake.system import store
from shakentake_pack import BOARD_NAMES, microbit
from shakentake_pack.microbit import edition
from shakentake_tools.board import identity, session, settings_file
from shakentake_tools.board.link import BoardError, Link
from shakentake_tools.board.microbit import Microbit
from shakentake_tools.errors import UserError
from shakentake_tools.options import checked_settings

if TYPE_CHECKING:
    from shakentake.boards import Board

_START_AFRESH = "Try again. Failing that, `mpremote rm -r :shakentake.cfg + reset` restores the defaults."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pairs", nargs="*", metavar="KEY=VALUE", help="settings to change; with none, all are listed")
    parser.add_argument(
        "--tidy", action="store_true", help="remove each stored line that the egg cannot use, such as a misspelt key"
    )
    session.add_options(parser)


class _Outcome(NamedTuple):
    before: dict[str, str]
    after: dict[str, str]
    changes: dict[str, str]
    removed: list[str]
    problems: list[str] | None


def run(args: argparse.Namespace) -> int:
    _check_for_any_board(args.pairs, [args.board] if args.board else [microbit.BOARD, *BOARD_NAMES])
    with session.opened(args) as (link, runtime):
        if runtime.is_microbit:
            outcome = _configure_microbit(Microbit(link), args)
        else:
            outcome = _configure_egg(link, identity.open_egg(link, runtime, args.board), args)
    before, values, changes, removed, problems = outcome
    for line in dict.fromkeys(removed):
        print(f"# removed: {line}")
    for key in changes:
        print(f"{key}={values[key]}" + ("" if values[key] == before[key] else f"  # was {before[key]}"))
    if not (changes or args.tidy):
        _list(values, runtime.is_microbit)
    for problem in problems or ():
        print(f"warning: in the egg's settings file, {problem}", file=sys.stderr)
    if problems:
        print("`shakentake config --tidy` removes what the egg cannot use, and keeps the rest.", file=sys.stderr)
    return 0


def _configure_egg(link: Link, board: "Board", args: argparse.Namespace) -> _Outcome:
    changes = checked_settings(args.pairs, board.NAME)
    removed = _tidy(link, board) if args.tidy else []
    before, problems = link.ask("store.read(board)")
    after = before
    if changes and (problems or before | changes != before):
        with _saving():
            after, problems = link.ask("store.read(board)", after=f"store.write({changes!r})")
        if after | changes != after:
            raise UserError(f"the egg could not save the settings: they read back differently.\n{_START_AFRESH}")
    return _Outcome(before, after, changes, removed, problems)


def _configure_microbit(board: Microbit, args: argparse.Namespace) -> _Outcome:
    """Its drive holds one role at a time, so a new mode means new files."""
    changes = checked_settings(args.pairs, microbit.BOARD)
    before = board.values(board.checked_role())
    removed = board.tidy() if args.tidy else []
    if changes:
        board.save(changes)
    if changes.get("mode", before["mode"]) != before["mode"]:
        board.install(changes["mode"])
        board.start()
    return _Outcome(before, before | changes, changes, removed, board.stored()[1])


def _check_for_any_board(pairs: list[str], names: list[str]) -> None:
    """A slip of the finger need not stop a game, nor wait for a board to be found."""
    errors = []
    for name in names:
        try:
            checked_settings(pairs, name)
        except UserError as error:
            errors.append(error)
    if len(errors) == len(names):
        raise errors[-1]


def _tidy(link: Link, board: "Board") -> list[str]:
    """Returns the lines that it removed. The work is done here, since the file may be too long for the egg."""
    with _saving():
        content = link.read_file(store.FILE)
        if content is None:
            return []
        tidy, removed = settings_file.tidied(content, lambda key, value: settings.check(key, value, board))
        if tidy != content:
            link.run(f"store.replace({tidy!r})")
    return removed


@contextlib.contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except BoardError as error:
        if error.disk_full:
            problem, cure = "its filesystem is full", "Make room with `mpremote ls` and `mpremote rm`."
        else:
            problem, cure = error.cause, _START_AFRESH if error.errno else "Run `shakentake config --tidy` first."
        raise UserError(f"the egg could not save the settings: {problem}.\n{cure}") from None


def _list(values: dict[str, str], on_microbit: bool) -> None:
    for key, (default, _, purpose) in settings.EVERY.items():
        if key in values:
            allowed = edition.describe(key) if on_microbit else settings.describe(key)
            changed = "" if values[key] == default else f"; default {default}"
            print(f"{f'{key}={values[key]}':<26} # {purpose} ({allowed}{changed})")
