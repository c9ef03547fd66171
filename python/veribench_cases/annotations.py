"""Shapes from type annotations."""

from __future__ import annotations

import ast
import collections
import collections.abc as abc
import enum
import functools
import itertools
import sys
import types
import typing
from typing import Any

from . import standard, typed_dicts
from .functions import function_shape
from .generics import TEMPLATES, instance
from .shapes import CLASSES, INT, NONE, OBJECTS, OPEN, RECORDS, Shape, union, unsupported
from .values import field_names, tag_of

_SCALARS = {int: INT, bool: Shape("bool"), float: Shape("float"), str: Shape("str"), bytes: Shape("bytes")}
_SCALARS.update({bytearray: Shape("bytes", make=bytearray), type(None): NONE})
_LISTS = (list, abc.Sequence, abc.MutableSequence, abc.Iterable, abc.Collection, abc.Reversible, abc.Generator)
_COLLECTIONS: dict[Any, tuple[str, Any]] = {
    **dict.fromkeys(_LISTS, ("list", None)),
    **dict.fromkeys((set, abc.Set, abc.MutableSet), ("set", None)),
    **dict.fromkeys((dict, abc.Mapping, abc.MutableMapping), ("dict", None)),
    abc.Iterator: ("list", iter),
    collections.deque: ("list", collections.deque),
    frozenset: ("set", frozenset),
    collections.OrderedDict: ("list", collections.OrderedDict),
    collections.defaultdict: ("dict", collections.defaultdict),
    collections.Counter: ("dict", collections.Counter),
}
# Beside a class's names in a scope: the shapes that its type variables stand for.
_BOUND = "<type arguments>"
_QUALIFIERS = ("Required", "NotRequired", "ReadOnly")
_anonymous = itertools.count(1)


class _Bars(ast.NodeTransformer):
    """`A | B` as a `Union`, which Python 3.9 can evaluate."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        pair = ast.Tuple([self.visit(node.left), self.visit(node.right)], ast.Load())
        return ast.Subscript(ast.Name("__union__", ast.Load()), pair, ast.Load())


def _evaluated(hint: Any, scope: dict[str, Any]) -> Any:
    """The annotation that a text spells, or else an "unsupported" shape."""
    hint = getattr(hint, "__forward_arg__", hint)
    if not isinstance(hint, str):
        return hint
    try:
        tree = ast.fix_missing_locations(_Bars().visit(ast.parse(hint.strip(), mode="eval")))
        return eval(compile(tree, "<annotation>", "eval"), {**vars(typing), **scope, "__union__": typing.Union})
    except Exception as error:
        return unsupported(f"the annotation `{hint}` cannot be read: {error}")


def _qualifier(hint: Any) -> str:
    name = getattr(typing.get_origin(hint), "_name", "")
    return name if name in _QUALIFIERS else ""


def _literal(value: Any) -> Shape:
    if isinstance(value, enum.Enum):
        shape = read_class(type(value))
        return shape._replace(choices=(value.name,)) if shape.tag == "enum" else shape
    if value is None or type(value) in (str, int, bool):
        return NONE if value is None else Shape(tag_of(value), choices=(value,))
    return unsupported(f"`Literal[{value!r}]` is not supported")


def _named(shape: Shape) -> Shape:
    """`Any` in a type argument becomes a type variable of its own, so that the tests can settle it."""
    if shape == OPEN:
        return Shape("open", name=f"Any{next(_anonymous)}")
    return shape if shape.tag == "record" else shape._replace(of=tuple(map(_named, shape.of)))


def read(hint: Any, scope: dict[str, Any], depth: int = 0) -> Shape:
    if depth > 16:
        return unsupported("a recursive type alias is not supported")

    def inner(part: Any) -> Shape:
        return read(part, scope, depth + 1)

    if isinstance(hint, Shape):
        return hint
    if isinstance(hint, (str, typing.ForwardRef)):
        return inner(_evaluated(hint, scope))
    if hint is None:
        return NONE
    if hint in (Any, object, any, typing.Hashable, abc.Hashable) or getattr(hint, "__module__", "") == "numbers":
        return OPEN
    if isinstance(hint, typing.TypeVar):
        if hint in scope.get(_BOUND, ()):
            return scope[_BOUND][hint]
        if hint.__constraints__:
            return inner(hint.__constraints__[0])
        bound = hint.__bound__
        return inner(bound) if bound in _SCALARS or bound in standard.NAMES else Shape("open", name=hint.__name__)
    if hasattr(hint, "__supertype__"):
        return inner(hint.__supertype__)
    if type(hint).__name__ == "TypeAliasType":
        return inner(hint.__value__)
    origin, args = typing.get_origin(hint) or hint, typing.get_args(hint)
    if origin in (typing.Union, getattr(types, "UnionType", typing.Union)):
        return union(map(inner, args))
    if origin in (typing.Annotated, typing.Final) or _qualifier(hint):
        return inner(args[0])
    if origin is typing.Literal:
        return union(map(_literal, args))
    if origin is abc.Callable:
        if not args or not isinstance(args[0], list):
            return OPEN
        return function_shape([_named(inner(param)) for param in args[0]], _named(inner(args[1])))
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
        has_pairs = issubclass(origin, abc.Mapping)
        return Shape(tag, (Shape("tuple", tuple(parts[:2])) if has_pairs else parts[0],), make=make)
    return _SCALARS.get(origin) or read_class(origin, tuple(_named(inner(arg)) for arg in args))


def _bindings(cls: type, arguments: tuple[Shape, ...]) -> dict[type, dict[Any, Shape]]:
    """For the class and each of its generic ancestors, what its type variables stand for."""
    found = {cls: dict(zip(getattr(cls, "__parameters__", ()), arguments))}
    for base in vars(cls).get("__orig_bases__", cls.__bases__):
        origin = typing.get_origin(base) or base
        if isinstance(origin, type) and origin is not typing.Generic:
            scope = {**_scope_of(cls), _BOUND: found[cls]}
            found.update(_bindings(origin, tuple(read(arg, scope) for arg in typing.get_args(base))))
    return found


def _scope_of(cls: type) -> dict[str, Any]:
    return getattr(sys.modules.get(cls.__module__), "__dict__", {})


def _fields(cls: type, names: list[str], arguments: tuple[Shape, ...]) -> dict[str, Shape]:
    fields, bindings = dict.fromkeys(names, OPEN), _bindings(cls, arguments)
    for base in reversed(cls.__mro__):
        scope = {**_scope_of(base), _BOUND: bindings.get(base, {})}
        hints = getattr(base, "__annotations__", {})
        fields.update({field: read(hint, scope) for field, hint in hints.items() if field in fields})
    return _as_keys(cls, fields) if typed_dicts.is_typed_dict(cls) else fields


def _as_keys(cls: Any, fields: dict[str, Shape]) -> dict[str, Shape]:
    """The class itself does not see a `NotRequired` in an annotation that is a text."""
    keys = typed_dicts.KEYS[cls.__name__] = {}
    for key, shape in fields.items():
        qualifier = _qualifier(_evaluated(cls.__annotations__[key], _scope_of(cls)))
        if qualifier == "Required" or (qualifier != "NotRequired" and key in cls.__required_keys__):
            keys[key] = "required"
        else:
            keys[key] = "nullable" if union([shape, NONE]) == shape else "optional"
            fields[key] = union([Shape("tuple", (shape,)) if keys[key] == "nullable" else shape, NONE])
    return fields


def read_class(cls: type, arguments: tuple[Shape, ...] = ()) -> Shape:
    """A generic class with no `arguments` keeps its own type variables."""
    if cls in standard.NAMES:
        return Shape("record", name=standard.NAMES[cls])
    if cls in OBJECTS:
        return OBJECTS[cls]
    name = cls.__name__
    names = list(cls.__annotations__) if typed_dicts.is_typed_dict(cls) else field_names(cls)
    if names is None and not issubclass(cls, enum.Enum):
        return unsupported(f"the type `{name}` is not supported")
    if CLASSES.setdefault(name, cls) is not cls:
        return unsupported(f"two classes are named `{name}`")
    if names is None:
        members = tuple(member.name for member in cls)
        return Shape("enum", name=name, choices=members) if members else unsupported(f"`{name}` has no members")
    if any(not field.init for field in getattr(cls, "__dataclass_fields__", {}).values()):
        return unsupported(f"`{name}` has a field that its constructor does not take")
    variables = getattr(cls, "__parameters__", ())
    if variables:
        TEMPLATES[name] = functools.partial(_fields, cls, names)
        return instance(name, arguments or tuple(read(variable, {}) for variable in variables))
    if name not in RECORDS:
        RECORDS[name] = {}
        RECORDS[name].update(_fields(cls, names, ()))
    return Shape("record", name=name)
