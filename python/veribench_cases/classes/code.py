"""Which functions and methods a piece of code can run, and the function objects behind their definitions."""

from __future__ import annotations

import ast
import functools
import inspect
from collections.abc import Iterable, Iterator
from typing import Any, Union

from ..source import Source, is_test_class, names_in

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]

SETUP = ("__new__", "__init__", "__post_init__")
_BUILTINS = {"len": "__len__", "iter": "__iter__", "list": "__iter__", "sorted": "__iter__", "bool": "__bool__"}
_ITEMS = {ast.Load: "__getitem__", ast.Store: "__setitem__", ast.Del: "__delitem__"}


def methods_in(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    """Each with its class's name."""
    for owner in tree.body:
        if isinstance(owner, ast.ClassDef) and not is_test_class(owner):
            yield from ((owner.name, node) for node in owner.body if isinstance(node, ast.FunctionDef))


def definitions_in(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    """The top-level functions and the methods, by names such as `f` and `Stack.push`."""
    yield from ((node.name, node) for node in tree.body if isinstance(node, ast.FunctionDef))
    yield from ((f"{owner}.{node.name}", node) for owner, node in methods_in(tree))


def _is_self(node: ast.AST) -> bool:
    return getattr(node, "id", "") in ("self", "cls") or getattr(getattr(node, "func", None), "id", "") == "super"


def _uses(node: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    """The attributes that it looks up, each with what it looks in. On `self`, operators count too."""
    for part in ast.walk(node):
        if isinstance(part, ast.Attribute):
            yield part.value, part.attr
        elif isinstance(part, ast.Subscript) and _is_self(part.value):
            yield part.value, _ITEMS[type(part.ctx)]
        elif isinstance(part, ast.Compare) and isinstance(part.ops[0], (ast.In, ast.NotIn)):
            yield from ((side, "__contains__") for side in part.comparators[:1] if _is_self(side))
        elif isinstance(part, (ast.For, ast.comprehension)) and _is_self(part.iter):
            yield part.iter, "__iter__"
        elif isinstance(part, ast.Call):
            name = getattr(part.func, "id", "")
            if name in _BUILTINS and part.args and _is_self(part.args[0]):
                yield part.args[0], _BUILTINS[name]
            elif name:
                yield from ((part.func, setup) for setup in SETUP)


@functools.lru_cache(maxsize=None)
def _families(source: Source) -> dict[str, list[str]]:
    """Each class, followed by its bases in the module."""
    found: dict[str, list[str]] = {}
    for node in source.tree.body:
        if isinstance(node, ast.ClassDef):
            bases = [name for base in node.bases for name in sorted(names_in(base))]
            found[node.name] = [node.name, *(name for base in bases for name in found.get(base, ()))]
    return found


def reached_code(source: Source, name: str, skip: Iterable[str] = ()) -> dict[str, list[ast.FunctionDef]]:
    """The definitions that an entry may run, going by names. A property has two."""
    families, skipped = _families(source), set(skip)
    known: dict[str, list[ast.FunctionDef]] = {}
    for own, node in definitions_in(source.tree):
        known.setdefault(own, []).append(node)
    statements = source.reach([name], skipped)
    nearby = [node.name for node in statements if isinstance(node, ast.ClassDef)]
    owner, _, attribute = name.removesuffix(".setter").partition(".")
    family = families.get(owner, []) if attribute else []
    wanted = SETUP if attribute == "__init__" else (attribute,)
    first = [next((f"{c}.{part}" for c in family if f"{c}.{part}" in known), "") for part in wanted]
    waiting, found = first if attribute else source.reached_functions([name], skipped), {}
    while waiting:
        current = waiting.pop()
        if current in found or current in skipped or current not in known:
            continue
        found[current] = known[current]
        home = current.rpartition(".")[0]
        for node in known[current]:
            waiting += source.reached_functions(names_in(node) - set(families), skipped)
            for base, used in _uses(node):
                if _is_self(base):
                    owners = family if home in family else families.get(home, [])
                elif used in SETUP or getattr(base, "id", "") in families:
                    owners = families.get(getattr(base, "id", ""), [])
                else:
                    # `self.items.pop()` is seldom the class's own `pop`.
                    owners = [c for c in nearby if c not in family or isinstance(base, ast.Name)]
                waiting += [f"{c}.{used}" for c in owners]
    return found


def reached_names(source: Source, names: Iterable[str], skip: Iterable[str] = ()) -> list[str]:
    """With the operators of every class in reach, whose uses do not name them."""
    names, skip = list(names), list(skip)
    found = {own for name in names for own in reached_code(source, name, skip)}
    roots = {name.partition(".")[0] for name in names}
    others = {node.name for node in source.reach(names, skip) if isinstance(node, ast.ClassDef)} - roots
    for owner, node in methods_in(source.tree):
        if owner in others and node.name.endswith("__") and node.name not in ("__repr__", "__str__"):
            found.update(reached_code(source, f"{owner}.{node.name}", skip))
    return sorted(found)


def _functions_behind(held: Any, depth: int = 0) -> Iterator[Any]:
    """Through decorators and descriptors."""
    parts = [getattr(held, field, None) for field in ("__func__", "__wrapped__", "fget", "fset", "fdel", "func")]
    if inspect.isfunction(held):
        yield held
        parts += inspect.getclosurevars(held).nonlocals.values()
    for part in parts if depth < 4 else ():
        if callable(part) and not isinstance(part, type):
            yield from _functions_behind(part, depth + 1)


def method_behind(cls: Any, node: ast.FunctionDef, filename: str) -> Any:
    """The function object that the definition made, if the class still holds it."""
    place = (filename, min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)]))
    for held in getattr(cls, "__dict__", {}).values():
        for function in _functions_behind(held):
            if (function.__code__.co_filename, function.__code__.co_firstlineno) == place:
                return function
    return None


def compile_method(owner: str, node: ast.stmt, filename: str, old: Any) -> Any:
    """Code that can replace `old`. It is compiled inside a class, for `super()` and private names."""
    module: Any = ast.parse(f"class {owner}: pass")
    module.body[0].body = [node]
    if "__class__" in old.co_freevars and isinstance(node, ast.FunctionDef):
        node.body.append(ast.Expr(ast.Name("__class__", ast.Load())))  # an edit may have dropped the `super()`
    code = compile(ast.fix_missing_locations(module), filename, "exec", dont_inherit=True)

    def find(outer: Any) -> Iterator[Any]:
        for inner in filter(inspect.iscode, outer.co_consts):
            yield from [inner] if inner.co_name == old.co_name else find(inner)

    return next(find(code))
