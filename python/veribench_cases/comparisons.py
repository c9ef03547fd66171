"""Rewrites the module's functions to report how each comparison and regular expression came out."""

from __future__ import annotations

import ast
import contextlib
import operator
import re
from collections.abc import Iterator
from typing import Any, Callable, ContextManager

from . import standard
from .classes.code import compile_method, method_behind, methods_in
from .guards import Guard, call_to
from .loading import execute
from .source import Source, callee, calls_in

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_FAR = 2**80
_PURE = ("len", "abs", "ord", "__Mult__", "__Pow__", "__LShift__")
# Their parameters, as functions of `re`.
_PATTERN_METHODS = {
    **dict.fromkeys(("match", "fullmatch", "search", "findall", "finditer"), ("pattern", "string", "flags")),
    **dict.fromkeys(("sub", "subn"), ("pattern", "repl", "string", "count", "flags")),
    "split": ("pattern", "string", "maxsplit", "flags"),
}

# Of the latest call. A feature is a pair of lines, or a place with one way in which its test came out.
FEATURES: set[Any] = set()
GAPS: dict[int, int] = {}
# The same for floats too, and where a comparison is made many times, the closest that it came.
DISTANCES: dict[int, int | float] = {}
TRUTHS: dict[int, bool] = {}
TEXTS: dict[re.Pattern, str | bytes] = {}
_operators: list[Callable[[Any, Any], Any]] = []


def reset() -> None:
    FEATURES.clear()
    GAPS.clear()
    DISTANCES.clear()
    TRUTHS.clear()
    TEXTS.clear()


def _compare(site: int, a: Any, b: Any) -> Any:
    result = _operators[site](a, b)
    truth = TRUTHS[site] = result is True
    if type(a) in (int, float) and type(b) in (int, float) and abs(a) < _FAR and abs(b) < _FAR:
        DISTANCES[site] = min(a - b, DISTANCES.get(site, a - b), key=abs)
    if type(a) is int and type(b) is int:
        gap = GAPS[site] = a - b
        FEATURES.add((site, 2 if gap > 1 else -2 if gap < -1 else gap))
    else:
        FEATURES.add((site, 3 + truth + 2 * ((type(a) in (str, float) or type(a) in standard.NAMES) and a == b)))
    return result


def _operand(site: int, value: Any) -> Any:
    if type(value) is bool:
        TRUTHS[site] = value
        FEATURES.add((site, 3 + value))
    return value


def _pattern(line: int, function: Any) -> Any:
    """The function itself, unless it is one of `re`'s or a pattern's. Those add a feature (line, pattern, matched)."""
    owner = getattr(function, "__self__", None)
    is_method = isinstance(owner, re.Pattern)
    if not (is_method or getattr(function, "__module__", "") == "re") or function.__name__ not in _PATTERN_METHODS:
        return function

    def watched(*args: Any, **keywords: Any) -> Any:
        result, name = function(*args, **keywords), function.__name__
        given = {**dict(zip(_PATTERN_METHODS[name], (owner, *args) if is_method else args)), **keywords}
        pattern, text = owner if is_method else re.compile(given["pattern"], given.get("flags", 0)), given["string"]
        TEXTS[pattern] = text
        FEATURES.add((line, pattern, bool(result if name.endswith("match") else pattern.search(text))))
        return result

    return watched


def _watched(name: str, function: Callable[[Any, Any], Any], args: list[ast.expr], at: ast.AST) -> ast.expr:
    _operators.append(function)
    return call_to(name, [ast.Constant(len(_operators) - 1), *args], at)


class _Watcher(ast.NodeTransformer):
    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        # Splitting `a < b < c` evaluates `b` twice.
        pure = all(callee(call) in _PURE for middle in node.comparators[:-1] for call in calls_in(middle))
        self.generic_visit(node)
        if not pure or any(type(op) not in _OPERATORS for op in node.ops):
            return _watched("__operand__", operator.eq, [node], node)
        sides = [node.left, *node.comparators]
        tests = [_watched("__compare__", _OPERATORS[type(op)], sides[i : i + 2], node) for i, op in enumerate(node.ops)]
        return tests[0] if len(tests) == 1 else ast.copy_location(ast.BoolOp(ast.And(), tests), node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = callee(node).rpartition(".")[2]
        self.generic_visit(node)
        if name in _PATTERN_METHODS:
            node.func = call_to("__pattern__", [ast.Constant(node.lineno), node.func], node.func)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        plain = [not isinstance(value, ast.Compare) for value in node.values]
        self.generic_visit(node)
        node.values = [_watched("__operand__", operator.eq, [v], v) if p else v for v, p in zip(node.values, plain)]
        return node


def watching(source: Source, scope: dict[str, Any], names: list[str]) -> ContextManager[None]:
    scope.update(__compare__=_compare, __operand__=_operand, __pattern__=_pattern)
    return rewriting(source, scope, names, lambda function: _Watcher().visit(Guard().visit(function)))


@contextlib.contextmanager
def rewriting(
    source: Source, scope: dict[str, Any], names: list[str], rewrite: Callable[[ast.FunctionDef], ast.stmt]
) -> Iterator[None]:
    """Swaps the code of the functions themselves, so that tables and decorators that hold them are unaffected."""
    originals = []
    tree = source.parse()
    for owner, method in methods_in(tree):
        held = f"{owner}.{method.name}" in names and method_behind(scope.get(owner), method, source.filename)
        if held:
            originals.append((held, held.__code__))
            held.__code__ = compile_method(owner, rewrite(method), source.filename, held.__code__)
    for definition in tree.body:
        if isinstance(definition, ast.FunctionDef) and definition.name in names:
            function = scope.get(definition.name)
            function = getattr(function, "__wrapped__", function)
            code = getattr(function, "__code__", None)
            first_line = min(node.lineno for node in (definition, *definition.decorator_list))
            if code and (code.co_filename, code.co_firstlineno) == (source.filename, first_line):
                definition.decorator_list, copy = [], dict(scope)
                execute([rewrite(definition)], source, copy)
                function.__code__ = copy[definition.name].__code__
                originals.append((function, code))
    yield
    for function, code in originals:
        function.__code__ = code
