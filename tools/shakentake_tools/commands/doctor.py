"""`shakentake doctor`: tries each part of an egg, and names the wire to check."""

import argparse
import sys
import time

from shakentake_tools.board import session
from shakentake_tools.board.checkup import FAILED, UNCHECKED

# The pause in place of a question. It lets each picture be seen, and keeps flashing under three times a second.
_GLANCE_S = 0.4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    session.add_options(parser)


def run(args: argparse.Namespace) -> int:
    person = Person()
    findings = []
    with session.opened(args) as board:
        for finding in board.findings(person.ask, person.tell):
            print(f"{finding.part:<11}  {finding.verdict:<11}  {finding.text}", flush=True)
            findings.append(finding)
    failed, unchecked = ([each.part for each in findings if each.verdict == kind] for kind in (FAILED, UNCHECKED))
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nNo fault found.")
    if unchecked:
        advice = "" if person.present else " Run it in a terminal to be asked what you see, hear and feel."
        print(f"Not checked: {', '.join(unchecked)}.{advice}")
    return 1 if failed else 0


class Person:
    def __init__(self) -> None:
        self.present = sys.stdin is not None and sys.stdin.isatty()

    def tell(self, instruction: str) -> bool:
        if self.present:
            # On standard error, so that it is seen while the report goes to a file.
            print(f"  {instruction}", file=sys.stderr, flush=True)
        return self.present

    def ask(self, question: str, answers: dict[str, str]) -> str | None:
        menu = ", ".join(f"{key} = {meaning}" for key, meaning in answers.items())
        while self.present:
            print(f"  {question} ({menu}; Enter skips) ", end="", file=sys.stderr, flush=True)
            typed = sys.stdin.readline()
            if not typed:
                self.present = False
                print(file=sys.stderr)
            if not typed.strip():
                return None
            for key, meaning in answers.items():
                if typed.strip().lower() in (key, meaning):
                    return key
        time.sleep(_GLANCE_S)
        return None
