"""The module's classes, and their methods as plain functions."""

from __future__ import annotations

import ast
import dataclasses
import enum
import functools
import inspect
import typing
from collections.abc import Iterator
from typing import Any, Callable, NamedTuple

from ..shapes import CLASSES, OBJECTS, RECORDS, Shape
from ..source import Source, is_test_class
from ..values import FREEZERS, Inexpressible, Value, field_names
from .attributes import changed_attributes
from .code import SETUP, Function, methods_in

IN_CONTAINER = "it holds an object with state"
COMPARISONS = ("__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__")
# These serve the interpreter, or say nothing of what a class does.
_MACHINERY = frozenset(
    f"__{name}__"
    for name in "new post_init del hash repr getattr getattribute setattr delattr dir init_subclass class_getitem "
    "subclasshook set_name getstate setstate getnewargs reduce reduce_ex copy deepcopy sizeof".split()
)
_EMPTY = inspect.Parameter.empty
_SELF = inspect.Parameter("self", inspect.Parameter.POSITIONAL_OR_KEYWORD)


def is_stateful(cls: type) -> bool:
    return cls in OBJECTS and cls in FREEZERS


class Member(NamedTuple):
    cls: type
    attribute: str
    # "constructor", "method", "static" (a class method too), "getter" or "setter".
    kind: str
    # None for a plain attribute.
    function: Callable[..., Any] | None

    @property
    def name(self) -> str:
        return f"{self.cls.__name__}.{self.attribute}" + ".setter" * (self.kind == "setter")

    @property
    def is_public(self) -> bool:
        return not self.attribute.startswith("_") or self.attribute.endswith("__")


def classes_of(source: Source, scope: dict[str, Any]) -> dict[str, type]:
    """Those that can have entries."""
    names = [node.name for node in source.tree.body if isinstance(node, ast.ClassDef) and not is_test_class(node)]
    found = {name: scope[name] for name in names if isinstance(scope.get(name), type)}
    return {
        name: cls
        for name, cls in found.items()
        if (cls.__module__, cls.__name__) == (scope["__name__"], name)
        and not issubclass(cls, (BaseException, type))
        and not hasattr(cls, "__total__")
    }


def lineage(cls: type) -> list[type]:
    """The class and those of its bases that its module defines."""
    return [base for base in cls.__mro__ if base.__module__ == cls.__module__]


def definitions(cls: type, source: Source) -> list[Function]:
    return [node for base in lineage(cls) for owner, node in methods_in(source.tree) if owner == base.__name__]


def is_abstract(cls: type, source: Source) -> bool:
    """Also a base that leaves a method to its subclasses by raising `NotImplementedError`."""
    if inspect.isabstract(cls) or getattr(cls, "_is_protocol", False):
        return True
    bodies = {node.name: node.body for node in reversed(definitions(cls, source))}
    return bool(cls.__subclasses__()) and any(
        isinstance(body[-1], ast.Raise) and len(body) <= 2 and "NotImplementedError" in ast.unparse(body[-1])
        for body in bodies.values()
    )


def has_state(cls: type, source: Source) -> bool:
    if issubclass(cls, enum.Enum):
        return False
    if field_names(cls) is None:
        return True
    methods = [node for node in definitions(cls, source) if node.name not in SETUP]
    if not dataclasses.is_dataclass(cls) or not methods:
        return False
    return bool(changed_attributes(methods)) or any(not field.init for field in dataclasses.fields(cls))


def _refuse(_obj: Any) -> Value:
    raise Inexpressible(IN_CONTAINER)


def register(classes: dict[str, type], source: Source) -> list[str]:
    """Makes the classes with state known as types, and returns their names. An abstract one is any of its heirs."""
    concrete = [cls for cls in classes.values() if not is_abstract(cls, source)]
    stateful = [cls for cls in concrete if has_state(cls, source)]
    for cls in stateful:
        CLASSES[cls.__name__], RECORDS[cls.__name__] = cls, {}
        OBJECTS[cls], FREEZERS[cls] = Shape("record", name=cls.__name__), _refuse
    for cls in classes.values():
        heirs = tuple(OBJECTS[heir] for heir in stateful if cls in heir.__mro__)
        if cls not in concrete and heirs:
            OBJECTS[cls] = heirs[0] if len(heirs) == 1 else Shape("union", heirs)
    return [cls.__name__ for cls in stateful]


def _members(cls: type, attribute: str, held: Any) -> Iterator[Member]:
    if isinstance(held, property):
        parts = (("getter", held.fget), ("setter", held.fset))
        yield from (Member(cls, attribute, kind, function) for kind, function in parts if inspect.isfunction(function))
    elif isinstance(held, functools.cached_property):
        yield Member(cls, attribute, "getter", held.func)
    elif isinstance(held, (staticmethod, classmethod)) and inspect.isfunction(inspect.unwrap(held.__func__)):
        yield Member(cls, attribute, "static", getattr(cls, attribute))
    elif inspect.isfunction(inspect.unwrap(held)) and callable(held) and not inspect.iscoroutinefunction(held):
        yield Member(cls, attribute, "method", held)


def members_of(cls: type, source: Source) -> list[Member]:
    """What the module's text defines, and for a class with state, its constructor."""
    written = dict.fromkeys(node.name for node in definitions(cls, source))
    for base in lineage(cls):
        # Other names for a method, as in `__call__ = run`.
        written.update({name: None for name, held in vars(base).items() if getattr(held, "__name__", "") in written})
    found = [Member(cls, "__init__", "constructor", cls)] if is_stateful(cls) else []
    for attribute in written:
        if attribute not in _MACHINERY and attribute != "__init__":
            found += _members(cls, attribute, inspect.getattr_static(cls, attribute, None))
    return found


def _constructor_parameters(cls: Any) -> list[inspect.Parameter]:
    own = cls.__init__ if inspect.isfunction(cls.__init__) else cls.__new__
    parameters = list(inspect.signature(own).parameters.values())[1:] if inspect.isfunction(own) else []
    fields = getattr(cls, "__dataclass_fields__", {})
    found = []
    for parameter in parameters:
        field = fields.get(parameter.name)
        if field and parameter.default is not _EMPTY and parameter.name.startswith("_"):
            continue  # the class's own business, which no caller gives
        if field:
            made = callable(field.default_factory) and parameter.default is not _EMPTY
            default = field.default_factory() if made else parameter.default
            hint = field.type if parameter.annotation is not _EMPTY else _EMPTY
            parameter = parameter.replace(default=default, annotation=hint)
        found.append(parameter)
    return found


def _attribute_hint(member: Member, source: Source) -> Any:
    for node in (node for method in definitions(member.cls, source) for node in ast.walk(method)):
        if isinstance(node, ast.AnnAssign) and getattr(node.target, "attr", "") == member.attribute:
            return ast.unparse(node.annotation)
    hints = [getattr(base, "__annotations__", {}) for base in lineage(member.cls)]
    return next((own[member.attribute] for own in hints if member.attribute in own), _EMPTY)


def signature_of(member: Member, source: Source) -> inspect.Signature:
    cls = member.cls
    if member.kind == "constructor":
        return inspect.Signature(_constructor_parameters(cls), return_annotation=None)
    if member.function is None:
        return inspect.Signature([_SELF.replace(annotation=cls)], return_annotation=_attribute_hint(member, source))
    signature = inspect.signature(member.function)
    parameters = list(signature.parameters.values())

    def resolved(hint: Any) -> Any:
        is_self = hint is getattr(typing, "Self", cls) or str(hint).strip("'\"").rpartition(".")[2] == "Self"
        return cls if is_self else hint

    parameters = [parameter.replace(annotation=resolved(parameter.annotation)) for parameter in parameters]
    if member.kind != "static":
        if not parameters or parameters[0].kind is _SELF.VAR_POSITIONAL:
            parameters.insert(0, _SELF)
        parameters[0] = parameters[0].replace(annotation=cls)
    if member.attribute in COMPARISONS and parameters[-1].annotation in (_EMPTY, "object", "Any", object, Any):
        parameters[-1] = parameters[-1].replace(annotation=cls)
    returns = None if member.kind == "setter" else resolved(signature.return_annotation)
    return signature.replace(parameters=parameters, return_annotation=returns)


def as_function(member: Member, source: Source) -> Callable[..., Any]:
    """It takes `self` first."""
    cls, attribute, kind, _ = member
    signature = signature_of(member, source)

    def function(*args: Any, **keywords: Any) -> Any:
        if kind == "constructor":
            # By name where possible, since a dataclass's private fields are left out.
            return cls(**signature.bind(*args, **keywords).arguments) if by_name else cls(*args, **keywords)
        if kind == "static":
            return getattr(cls, attribute)(*args, **keywords)
        if kind == "setter":
            return setattr(args[0], attribute, args[1])
        held = getattr(args[0], attribute)
        return held if kind == "getter" else held(*args[1:], **keywords)

    by_name = dataclasses.is_dataclass(cls)
    vars(function)["__signature__"] = signature
    return function
