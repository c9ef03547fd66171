"""What a function's text shows beyond arguments and result: Unicode tables, the clock, changes in place."""

from __future__ import annotations

import ast
import inspect
import re
from typing import Any

from .meter import METER
from .source import callee, calls_in, names_in

_TABLE_METHODS = frozenset(
    "upper lower casefold title capitalize swapcase splitlines isalpha isalnum isdigit isdecimal isnumeric "
    "isspace isupper islower istitle isidentifier isprintable".split()
)
_WHITESPACE_METHODS = ("split", "rsplit", "strip", "lstrip", "rstrip")
_TABLE_NAMES = frozenset("int float repr unicodedata textwrap Decimal Fraction".split())
_TABLE_PATTERN = re.compile(r"\\[wWdDsSbB]|\(\?[a-z]*i")
_CHANGING_METHODS = frozenset(
    "append extend insert remove pop clear sort reverse add discard update setdefault popitem popleft".split()
)
_CLOCKS = re.compile(r"(time\.time(_ns)?|\w*\.(utcnow|today)|(datetime)?\.now)")


def with_siblings(statements: list[ast.stmt], scope: dict[str, Any]) -> list[ast.AST]:
    """Adds, whole, the user's other modules that the statements refer to."""
    trees: list[ast.AST] = list(statements)
    seen, waiting = {scope["__name__"]}, [(tree, scope) for tree in statements]
    while waiting:
        tree, names = waiting.pop()
        for name in sorted(names_in(tree) & set(names)):
            module = inspect.getmodule(names[name]) if callable(names[name]) or inspect.ismodule(names[name]) else None
            path = getattr(module, "__file__", None) or ""
            if path.endswith(".py") and path.startswith(METER.prefixes) and module.__name__ not in seen:
                seen.add(module.__name__)
                with open(path, "rb") as file:
                    trees.append(ast.parse(file.read()))
                waiting.append((trees[-1], vars(module)))
    return trees


def _origins(imports: list[ast.AST], names: set[str]) -> set[str]:
    """What the names were imported as or from: `findall` may be `re`'s."""
    found = set()
    for node in imports:
        for alias in node.names if isinstance(node, (ast.Import, ast.ImportFrom)) else ():
            if alias.name == "*" or (alias.asname or alias.name) in names:
                found |= {alias.name, getattr(node, "module", None) or alias.name}
    return found


def needs_unicode_tables(trees: list[ast.AST], module: ast.Module) -> bool:
    """`trees` is the code that runs, and `module` has its imports."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    origins = _origins([*nodes, *ast.walk(module)], names)
    names, attributes = names | origins, attributes | origins
    if attributes & _TABLE_METHODS or names & {"unicodedata", "textwrap"}:
        return True
    if any(_uses_tables(node) for node in nodes if isinstance(node, ast.Call)):
        return True
    if "re" not in names or attributes & {"ASCII", "A"}:
        return False
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    return bool(attributes & {"IGNORECASE", "I"}) or any(map(_TABLE_PATTERN.search, texts))


def _uses_tables(call: ast.Call) -> bool:
    name = callee(call)
    first = call.args[0] if call.args else None
    if name.rpartition(".")[2] in _WHITESPACE_METHODS:
        by_keyword = any(keyword.arg == "sep" for keyword in call.keywords)
        return (first is None and not by_keyword) or (isinstance(first, ast.Constant) and first.value is None)
    if name == "map":
        return getattr(first, "id", "") in _TABLE_NAMES or getattr(first, "attr", "") in _WHITESPACE_METHODS
    # `int(a == b)` and `float("inf")` parse no input.
    return name in _TABLE_NAMES and not isinstance(first, (ast.Compare, ast.Constant, type(None)))


def reads_clock(statements: list[ast.stmt]) -> bool:
    return any(_CLOCKS.fullmatch(callee(call)) for statement in statements for call in calls_in(statement))


def may_change(function: ast.FunctionDef, parameter: str) -> bool:
    """Whether some line would change the argument in place, if it were reached."""
    for node in ast.walk(function):
        stores = isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load)
        if stores or getattr(node, "attr", "") in _CHANGING_METHODS:
            while isinstance(node, (ast.Subscript, ast.Attribute)):
                node = node.value
            if getattr(node, "id", "") == parameter:
                names = [name for name in ast.walk(function) if getattr(name, "id", "") == parameter]
                return all(isinstance(name.ctx, ast.Load) for name in names)  # else it is probably a copy by then
    return False
