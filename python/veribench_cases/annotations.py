"""Shapes from type annotations."""

from __future__ import annotations

import ast
import collections
import collections.abc as abc
import enum
import sys
import types
import typing
from typing import Any

from .shapes import CLASSES, INT, NONE, OBJECTS, OPEN, RECORDS, Shape, union, unsupported
from .values import field_names, tag_of

_SCALARS = {int: INT, bool: Shape("bool"), float: Shape("float"), str: Shape("str"), bytes: Shape("bytes")}
_SCALARS.update({bytearray: Shape("bytes", make=bytearray), type(None): NONE})
_LISTS = (list, abc.Sequence, abc.MutableSequence, abc.Iterable, abc.Collection, abc.Reversible, abc.Generator)
_COLLECTIONS: dict[Any, tuple[str, Any]] = {
    **dict.fromkeys(_LISTS, ("list", None)),
    **dict.fromkeys((set, abc.Set, abc.MutableSet), ("set", None)),
    **dict.fromkeys((dict, abc.Mapping, abc.MutableMapping, collections.defaultdict), ("dict", None)),
    abc.Iterator: ("list", iter),
    collections.deque: ("list", collections.deque),
    frozenset: ("set", frozenset),
    collections.OrderedDict: ("dict", collections.OrderedDict),
    collections.Counter: ("dict", collections.Counter),
}


class _Bars(ast.NodeTransformer):
    """`A | B` as a `Union`, which Python 3.9 can evaluate."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        pair = ast.Tuple([self.visit(node.left), self.visit(node.right)], ast.Load())
        return ast.Subscript(ast.Name("__union__", ast.Load()), pair, ast.Load())


def read(hint: Any, scope: dict[str, Any], depth: int = 0) -> Shape:
    if depth > 16:
        return unsupported("a recursive type alias is not supported")

    def inner(part: Any) -> Shape:
        return read(part, scope, depth + 1)

    if isinstance(hint, typing.ForwardRef):
        hint = hint.__forward_arg__
    if isinstance(hint, str):
        try:
            tree = ast.fix_missing_locations(_Bars().visit(ast.parse(hint.strip(), mode="eval")))
            names = {**vars(typing), **scope, "__union__": typing.Union}
            return inner(eval(compile(tree, "<annotation>", "eval"), names))
        except Exception as error:
            return unsupported(f"the annotation `{hint}` cannot be read: {error}")
    if hint is None:
        return NONE
    if hint in (Any, object, any, typing.Hashable, abc.Hashable) or getattr(hint, "__module__", "") == "numbers":
        return OPEN
    if isinstance(hint, typing.TypeVar):
        if hint.__constraints__:
            return inner(hint.__constraints__[0])
        bound = hint.__bound__
        return _SCALARS[bound] if bound in _SCALARS else Shape("open", name=hint.__name__)
    if hasattr(hint, "__supertype__"):
        return inner(hint.__supertype__)
    if type(hint).__name__ == "TypeAliasType":
        return inner(hint.__value__)
    origin, args = typing.get_origin(hint) or hint, typing.get_args(hint)
    if origin in (typing.Union, getattr(types, "UnionType", typing.Union)):
        return union(map(inner, args))
    if origin in (typing.Annotated, typing.Final):
        return inner(args[0])
    if origin is typing.Literal and all(arg is None or type(arg) in (str, int, bool) for arg in args):
        return union(NONE if arg is None else Shape(tag_of(arg), choices=(arg,)) for arg in args)
    if origin is tuple:
        if not args:
            return OPEN
        return Shape("tuples", (inner(args[0]),)) if args[-1] is ... else Shape("tuple", tuple(map(inner, args)))
    if not isinstance(origin, type):
        return unsupported(f"the type `{hint}` is not supported")
    if origin in _COLLECTIONS:
        tag, make = _COLLECTIONS[origin]
        parts = [*map(inner, args), OPEN, OPEN]
        if origin is collections.Counter:
            parts[1] = INT
        return Shape(tag, (Shape("tuple", tuple(parts[:2])) if tag == "dict" else parts[0],), make=make)
    return _SCALARS.get(origin) or read_class(origin)


def read_class(cls: type) -> Shape:
    if cls in OBJECTS:
        return OBJECTS[cls]
    name = cls.__name__
    names = field_names(cls)
    if names is None and not issubclass(cls, enum.Enum):
        return unsupported(f"the type `{name}` is not supported")
    if CLASSES.setdefault(name, cls) is not cls:
        return unsupported(f"two classes are named `{name}`")
    if names is None:
        members = tuple(member.name for member in cls)
        return Shape("enum", name=name, choices=members) if members else unsupported(f"`{name}` has no members")
    if any(not field.init for field in getattr(cls, "__dataclass_fields__", {}).values()):
        return unsupported(f"`{name}` has a field that its constructor does not take")
    if name not in RECORDS:
        fields = RECORDS[name] = dict.fromkeys(names, OPEN)
        for base in reversed(cls.__mro__):
            scope = getattr(sys.modules.get(base.__module__), "__dict__", {})
            hints = getattr(base, "__annotations__", {})
            fields.update({field: read(hint, scope) for field, hint in hints.items() if field in fields})
    return Shape("record", name=name)
