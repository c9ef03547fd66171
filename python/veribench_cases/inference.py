"""Fills in what the annotations leave open, from values that were really passed or returned."""

from __future__ import annotations

from typing import Any

from . import standard, typed_dicts
from .annotations import read, read_class
from .functions import CALLABLE, function_shape
from .generics import instance
from .shapes import CLASSES, COLLECTIONS, INT, OPEN, RECORDS, Shape, base_name, node_tag, union, unsupported, within
from .values import COLLECTION_CLASSES, Value, tag_of


def _is_record(value: Value, name: str) -> bool:
    return tag_of(value) == "record" and value[1] in (name, base_name(name))


def _rows(name: str, values: list[Value]) -> list[Any]:
    """The fields of those values that are of this record."""
    keys = typed_dicts.KEYS.get(base_name(name))
    dicts = [typed_dicts.fields_of(value[2], keys) for value in values if keys and tag_of(value) == "dict"]
    return [value[2] for value in values if _is_record(value, name)] + [row for row in dicts if row]

_REMEDY = "annotate it, or give a --signature"


class Inference:
    """For one function: its type variables mean the same throughout."""

    def __init__(self, scope: dict[str, Any]) -> None:
        self.scope = scope
        self.variables: dict[str, list[Value]] = {}

    def refine(self, shape: Shape, values: list[Value]) -> Shape:
        """Type variables only collect their values here; `close` replaces them."""
        if shape.tag == "open":
            if shape.name:
                self.variables.setdefault(shape.name, []).extend(values)
                return shape
            return self.infer(values)
        if shape.tag == "union":
            taken = {node_tag(option) for option in shape.of}
            rest = [value for value in values if tag_of(value) not in taken]
            return union(self.refine(option, rest if option.tag == "open" else values) for option in shape.of)
        rows = [value[2] for value in values if tag_of(value) == node_tag(shape) and type(value) is tuple]
        if shape.tag in COLLECTIONS:
            return shape._replace(of=(self.refine(shape.of[0], [item for row in rows for item in row]),))
        if shape.tag == "tuple":
            rows = [row for row in rows if len(row) == len(shape.of)]
            return shape._replace(of=tuple(self.refine(p, [row[i] for row in rows]) for i, p in enumerate(shape.of)))
        if shape.name == standard.DATETIME and any(_is_record(value, standard.UTC_DATETIME) for value in values):
            # Aware and naive ones cannot be compared, so the tests decide which are meant.
            return shape._replace(name=standard.UTC_DATETIME)
        rows = _rows(shape.name, values) if shape.tag == "record" else []
        if rows:
            fields = RECORDS[shape.name]
            for i, field in enumerate(fields):
                fields[field] = self.refine(fields[field], [row[i] for row in rows])
        return shape

    def infer(self, values: list[Value]) -> Shape:
        groups: dict[tuple[str, str], list[Value]] = {}
        for value in values:
            groups.setdefault((tag_of(value), value[1] if type(value) is tuple else ""), []).append(value)
        if ("float", "") in groups:
            groups.pop(("int", ""), None)
        for tag in ("list", "dict"):
            # Where a plain one is passed too, nothing more is needed.
            for key in [key for key in groups if key[0] == tag and key[1] and (tag, "") in groups]:
                groups[tag, ""] += groups.pop(key)
        options = [self.refine(self._outline(*key, group), group) for key, group in sorted(groups.items())]
        return union(options) if options else OPEN

    def _outline(self, tag: str, name: str, values: list[Value]) -> Shape:
        if tag in COLLECTIONS and name:
            return read(COLLECTION_CLASSES[name], {})
        if name in standard.FIELDS or (name in RECORDS and name != base_name(name)):
            return Shape(tag, name=name)
        if name == CALLABLE:
            return self._function([case[2] for value in values for case in value[2][0][2]])
        if name:
            cls = CLASSES.get(name) or self.scope.get(name)
            return read_class(cls) if isinstance(cls, type) else unsupported(f"the class `{name}` cannot be found")
        if tag == "tuple":
            lengths = {len(value[2]) for value in values}
            return Shape(tag, (OPEN,) * lengths.pop()) if len(lengths) == 1 else Shape("tuples", (OPEN,))
        if tag == "dict":
            return Shape(tag, (Shape("tuple", (OPEN, OPEN)),))
        return Shape(tag, (OPEN,)) if tag in COLLECTIONS else INT if tag == "int" else Shape(tag)

    def _function(self, cases: list[tuple[Value, Value]]) -> Shape:
        params = self.infer([args for args, _ in cases])
        if params.tag != "tuple":
            return unsupported("a callable that takes a varying number of arguments is not supported")
        return function_shape(params.of, self.infer([result for _, result in cases]))

    def close(self, shape: Shape, what: str) -> Shape:
        """A shape with nothing open, or else "unsupported" as a whole."""
        shape = self._substitute(shape)
        for part in within([shape]):
            if part.tag == "record":
                fields = RECORDS[part.name]
                fields.update({field: self._substitute(fields[field]) for field in fields})
            if part.tag == "unsupported":
                return part
            if part.tag == "open":
                return unsupported(f"neither an annotation nor a test gives the whole type of {what}; {_REMEDY}")
        return shape

    def _substitute(self, shape: Shape) -> Shape:
        if shape.tag == "open" and shape.name:
            values = self.variables.get(shape.name) or [0]
            whole = self.infer(values)
            if whole.tag != "union" or any(option.tag == "none" for option in whole.of):
                return whole
            # It stands for one type at a time, however many the tests give it in turn.
            tags = [tag_of(value) for value in values]
            commonest = max(sorted(set(tags)), key=tags.count)
            return self.infer([value for value in values if tag_of(value) == commonest])
        parts = tuple(map(self._substitute, shape.of))
        if shape.tag == "record" and parts:
            return instance(shape.name, parts)
        return union(parts) if shape.tag == "union" else shape._replace(of=parts) if parts else shape
