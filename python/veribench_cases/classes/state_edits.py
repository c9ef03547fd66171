"""Edits that make a method forget part of the state, or fail to reset it."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator

from ..edits import Edit

_ADDING = ("add", "append", "appendleft", "extend", "insert", "update", "setdefault")


def _collection_added_to(statement: ast.stmt) -> ast.expr | None:
    if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Subscript):
        return statement.targets[0].value
    call = statement.value if isinstance(statement, ast.Expr) else None
    method = call.func if isinstance(call, ast.Call) else None
    return method.value if isinstance(method, ast.Attribute) and method.attr in _ADDING else None


def _replacements(statement: ast.stmt) -> Iterator[tuple[str, ast.stmt]]:
    if isinstance(statement, ast.AugAssign) and not isinstance(statement.target, ast.Name):
        yield "it forgets the old value", ast.Assign([statement.target], statement.value)
    if isinstance(statement, ast.Assign) and len(statement.targets) > 1:
        for left_out in statement.targets:
            kept = [target for target in statement.targets if target is not left_out]
            yield "it leaves out one target", ast.Assign(kept, statement.value)
    collection = _collection_added_to(statement)
    if isinstance(collection, ast.Attribute):
        clear = ast.Expr(ast.Call(ast.Attribute(copy.deepcopy(collection), "clear", ast.Load()), [], []))
        yield "it forgets the earlier items", ast.If(ast.Constant(True), [clear, statement], [])


def state_edits_in(method: ast.FunctionDef) -> list[tuple[int, Edit]]:
    """Each with its line."""
    blocks = [getattr(node, field, None) for node in ast.walk(method) for field in ("body", "orelse")]
    return [
        (
            statement.lineno,
            Edit("state", what, block, place, ast.fix_missing_locations(ast.copy_location(new, statement))),
        )
        for block in blocks
        if isinstance(block, list)
        for place, statement in enumerate(block)
        for what, new in _replacements(statement)
    ]
