"""The numbers, characters and words that matter to an entry function, from its source and its tests."""

from __future__ import annotations

import ast
import collections
import math
import re
from collections.abc import Iterable, Iterator

from . import standard_values
from .calling import Entry
from .shapes import within
from .source import Source, is_docstring
from .standard import FIELDS
from .values import Inexpressible, Value, freeze, is_standard, leaves

COMMON_CHARS = "abcxyzABZ0129 _-.,/:\n\t"


def _literals(node: ast.AST) -> Iterator[object]:
    """Without docstrings and error messages."""
    if isinstance(node, ast.Raise) or is_docstring(node):
        return
    if isinstance(node, ast.Constant):
        yield node.value
    elif isinstance(node, (ast.BinOp, ast.UnaryOp)):
        if all(
            isinstance(part, (ast.Constant, ast.BinOp, ast.UnaryOp))
            for part in ast.walk(node)
            if isinstance(part, ast.expr)
        ):
            yield from compile(ast.Expression(node), "<constant>", "eval").co_consts  # the compiler folds `2**31 - 1`
    for child in [node.test] if isinstance(node, ast.Assert) else ast.iter_child_nodes(node):
        yield from _literals(child)


def _source_values(entry: Entry, source: Source) -> list[Value]:
    objects: list[object] = []
    for statement in source.reach([entry.name, entry.precondition or entry.name]):
        objects.extend(_literals(statement))
        names = [node.id for node in ast.walk(statement) if isinstance(node, ast.Name)]
        objects.extend(entry.scope[name] for name in dict.fromkeys(names) if name in entry.scope)
    values = []
    for obj in objects:
        try:
            values.append(freeze(obj))
        except Inexpressible:
            pass
    return values


def _standard_parts(values: Iterable[Value]) -> Iterator[Value]:
    for value in values:
        if type(value) is tuple:
            yield from [value] if is_standard(value) else _standard_parts(value[2])


def _of(cls: type, values: list[Value], limit: int = 64) -> list:
    return list(dict.fromkeys(value for value in values if type(value) is cls))[:limit]


def as_text(value: str | bytes) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else value


class Vocabulary:
    def __init__(self, entry: Entry, source: Source) -> None:
        values = _source_values(entry, source)
        written = list(leaves(values))
        tested = list(leaves(arg for args in entry.examples for arg in args))
        self.constants: list[int] = _of(int, written)
        self.ints: list[int] = self.constants + _of(int, tested) or [0]
        self.floats: list[float] = [x for x in _of(float, written + tested) if math.isfinite(x)] or [0.5]
        self.literals = self._texts(written)
        self.samples = self._texts(tested)
        tokens = [token for text in self.samples for token in re.findall(r"\w+", text)]
        self.words: list[str] = self.literals + list(dict.fromkeys(tokens))[:64] or ["ab"]
        # The ends of a long literal such as "0123456789" stand for the whole.
        special = [char for text in self.literals for char in (text if len(text) <= 12 else text[:2] + text[-2:])]
        frequent = [char for char, _ in collections.Counter("".join(self.samples)).most_common()]
        self.special: list[str] = list(dict.fromkeys(special))
        self.tested_chars: list[str] = frequent or ["a", "b"]
        self.basic: list[str] = list(dict.fromkeys([*frequent[:2], *special[:1], *frequent, "a", "b", "c"]))[:3]
        codes = [ord(char) + step for char in self.special for step in (-1, 1)]
        codes += [number + step for number in self.constants for step in (-1, 0, 1)]
        near = [chr(code) for code in codes if 32 <= code < 127]
        self.chars: list[str] = list(dict.fromkeys([*special, *frequent, *near, *COMMON_CHARS]))
        self._standard: list[Value] = []
        self._by_name: dict[str, list[Value]] = {}
        if any(shape.name in FIELDS for shape in within(entry.shapes)):
            statements = source.reach([entry.name, entry.precondition or entry.name])
            spelt = [value for statement in statements for value in standard_values.written_in(statement, entry.scope)]
            examples = [arg for args in entry.examples[:8] for arg in args]
            self._standard = list(dict.fromkeys(_standard_parts([*values, *spelt, *examples])))

    def standard(self, name: str) -> list[Value]:
        """The decimals, the dates or the like that the module has."""
        if name not in self._by_name:
            found = [standard_values.converted(value, name) for value in self._standard]
            self._by_name[name] = list(dict.fromkeys(filter(None, found)))[:32]
        return self._by_name[name]

    def _texts(self, values: list[Value]) -> list[str]:
        texts = [as_text(text) for text in _of(str, values) + _of(bytes, values)]
        return [text for text in texts if 0 < len(text) <= 200]
