"""Finds the methods and `async` functions that the tests exercise, so that none is silently left out."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any, Callable, Union

from .source import Source, is_test_class

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]

# A test runs these just by making, comparing or printing a value.
_INCIDENTAL = ("__new__", "__init__", "__post_init__", "__eq__", "__hash__", "__repr__")


def _within(body: list[ast.stmt], prefix: str) -> Iterator[tuple[str, Function]]:
    for node in body:
        if isinstance(node, ast.ClassDef) and not is_test_class(node):
            yield from _within(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.AsyncFunctionDef) or (prefix and isinstance(node, ast.FunctionDef)):
            if node.name not in _INCIDENTAL and (prefix or not node.name.startswith("test")):
                yield prefix + node.name, node


def methods_of(source: Source) -> dict[str, Function]:
    """By names such as `Bucket.take`."""
    return dict(_within(source.tree.body, ""))


def methods_named_in(source: Source, tests: list[ast.FunctionDef]) -> list[str]:
    attributes = {node.attr for test in tests for node in ast.walk(test) if isinstance(node, ast.Attribute)}
    return [name for name, function in methods_of(source).items() if function.name in attributes]


def watch_methods(source: Source, found: set[str], is_testing: Callable[[], bool]) -> None:
    """Adds to `found` each one that a test calls itself. `is_testing` says whether top-level code is a test."""
    by_line = {
        min(node.lineno for node in (function, *function.decorator_list)): name
        for name, function in _within(source.tree.body, "")
    }
    tests = [part for part in source.tree.body if source.is_test(part) or getattr(part, "name", "").startswith("test")]

    def is_test(frame: FrameType | None) -> bool:
        while frame and not frame.f_code.co_filename.startswith((source.filename, "<doctest")):
            frame = frame.f_back
        if frame is None or frame.f_code.co_name == "<module>":
            return is_testing()
        return any(test.lineno <= frame.f_lineno <= (test.end_lineno or 0) for test in tests)

    def on_call(frame: FrameType, _event: str, _arg: Any) -> None:
        code = frame.f_code
        name = by_line.get(code.co_firstlineno) if code.co_filename == source.filename else None
        if name and name not in found and is_test(frame.f_back):
            found.add(name)

    if by_line:
        sys.settrace(on_call)
