"""Makes a joined program short. The minifier does most of it, but it dares not rename attributes or parameters."""

import ast
import itertools
import keyword
import string
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import python_minifier

from shakentake_pack.microbit.hex_file import runtime_knows
from shakentake_pack.microbit.joining import is_special


@dataclass(frozen=True)
class Shortened:
    text: str
    attributes: dict[str, str]  # the short name of each
    functions: dict[str, str]  # the source's name for each short one, such as shakentake.game.Game.step for "C.f"


def shorten(program: ast.Module, keep: list[str]) -> Shortened:
    """Changes `program`. The globals in `keep` keep their names."""
    long_names = [
        name.replace("__init__", "\0").replace("__", ".").replace("\0", "__init__") for name in _defs(program)
    ]
    attributes = _rename_attributes(program)
    _free_parameters(program)
    keep = [*keep, "range"]  # MicroPython counts without allocating only if it sees that very name
    text = python_minifier.minify(
        ast.unparse(program), remove_literal_statements=True, rename_globals=True, preserve_globals=keep
    )
    return Shortened(text, attributes, dict(zip(_defs(ast.parse(text)), long_names, strict=True)))


def _defs(node: ast.Module | ast.ClassDef, prefix: str = "") -> Iterator[str]:
    for member in node.body:
        if isinstance(member, ast.FunctionDef):
            yield prefix + member.name
        elif isinstance(member, ast.ClassDef):
            yield from _defs(member, member.name + ".")


def _rename_attributes(program: ast.Module) -> dict[str, str]:
    """Renames only what our classes define, and nothing that is read straight from one of the runtime's modules."""
    nodes = list(ast.walk(program))
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    uses = [node for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in imported]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    methods = [member for kind in classes for member in kind.body if isinstance(member, ast.FunctionDef | ast.ClassDef)]
    class_level = [name for kind in classes for name in _own_names(kind)]
    defined = [method.name for method in methods] + [name.id for name in class_level]
    ours = {*defined, *(use.attr for use in uses if isinstance(use.ctx, ast.Store))}
    # Any object may be the runtime's, so a name that it knows could mean one of its own attributes.
    ours = {name for name in ours if not (is_special(name) or runtime_knows(name))}
    counts = Counter(defined + [use.attr for use in uses])
    free_names = (name for name in _short_names() if name in ours or name not in counts)
    short = {name: next(free_names) for name, _ in counts.most_common() if name in ours}
    for use in uses:
        use.attr = short.get(use.attr, use.attr)
    for method in methods:
        method.name = short.get(method.name, method.name)
    for name in class_level:
        name.id = short.get(name.id, name.id)
    return short


def _own_names(kind: ast.ClassDef) -> list[ast.Name]:
    """Where the body of a class sets or reads its attributes as plain names, as `@size.setter` does."""
    own: set[str] = set()
    found = []
    for member in kind.body:
        parts = [*member.decorator_list, member.args] if isinstance(member, ast.FunctionDef) else [member]
        names = [node for part in parts for node in ast.walk(part) if isinstance(node, ast.Name)]
        found += [name for name in names if name.id in own or isinstance(name.ctx, ast.Store)]
        own |= {name.id for name in found}
        if isinstance(member, ast.FunctionDef | ast.ClassDef):
            own.add(member.name)
    return found


def _short_names() -> Iterator[str]:
    for length in (1, 2):
        names = map("".join, itertools.product(string.ascii_letters, repeat=length))
        yield from itertools.filterfalse(keyword.iskeyword, names)


def _free_parameters(program: ast.Module) -> None:
    """The minifier renames a parameter only if no call can name it. A call with `**` could name any."""
    named = {node.arg for node in ast.walk(program) if isinstance(node, ast.keyword)}
    if None in named:
        return
    for node in ast.walk(program):
        if isinstance(node, ast.arguments) and not named & {parameter.arg for parameter in node.args}:
            node.posonlyargs, node.args = node.posonlyargs + node.args, []
