"""What the text of a class's methods says about its attributes."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

from ..source import callee
from .code import Function

_CHANGING_METHODS = frozenset(
    "append appendleft extend extendleft insert remove pop popleft popitem clear sort reverse rotate add discard "
    "update subtract setdefault move_to_end difference_update intersection_update".split()
)
_CHANGING_FUNCTIONS = frozenset(
    "heappush heappop heapify heapreplace heappushpop insort insort_left insort_right next".split()
)


def _root(node: ast.AST, aliases: dict[str, str]) -> str | None:
    """The attribute of `self` that the expression is part of."""
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
            return node.attr
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") not in (
            "get",
            "setdefault",
            "values",
            "items",
        ):
            return None
        node = node.func if isinstance(node, ast.Call) else node.value
    return aliases.get(getattr(node, "id", ""))


def _changes(tree: ast.AST) -> Iterator[str]:
    aliases: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.Assign, ast.For)):
            target, source = (node.target, node.iter) if isinstance(node, ast.For) else (node.targets[0], node.value)
            root = _root(source, aliases)
            if root:
                aliases.update({part.id: root for part in getattr(target, "elts", [target]) if hasattr(part, "id")})
    for node in ast.walk(tree):
        changed: ast.AST | None = None
        if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            changed = node
        elif isinstance(node, ast.Call) and callee(node).rpartition(".")[2] in _CHANGING_FUNCTIONS and node.args:
            changed = node.args[0]
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            changed = node.func.value if node.func.attr in _CHANGING_METHODS else None
        root = _root(changed, aliases) if changed else None
        if root:
            yield root


def changed_attributes(methods: Iterable[Function]) -> list[str]:
    return list(dict.fromkeys(name for method in methods for name in _changes(method)))


def _reads(node: ast.AST, attribute: str) -> bool:
    """Whether it uses the attribute for anything but changing that same attribute."""
    if isinstance(node, ast.Attribute) and node.attr == attribute and getattr(node.value, "id", "") == "self":
        return True
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Delete)):
        if set(_changes(node)) == {attribute} and not any(isinstance(part, ast.Yield) for part in ast.walk(node)):
            takes = isinstance(node, ast.Assign) and not isinstance(node.targets[0], (ast.Attribute, ast.Subscript))
            return takes
    if isinstance(node, ast.If) and not any(isinstance(part, ast.Return) for part in ast.walk(node)):
        if set(_changes(node)) == {attribute}:
            return any(_reads(part, attribute) for part in (*node.body, *node.orelse))
    return any(_reads(child, attribute) for child in ast.iter_child_nodes(node))


def gives_answer(method: ast.FunctionDef) -> bool:
    results = [node.value for node in ast.walk(method) if isinstance(node, (ast.Return, ast.Yield, ast.YieldFrom))]
    return any(result and getattr(result, "id", "") != "self" for result in results)


def is_shown(attribute: str, methods: Iterable[ast.FunctionDef]) -> bool:
    return any(gives_answer(method) and _reads(method, attribute) for method in methods)
