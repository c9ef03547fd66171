"""Types from outside the module's text: a `.pyi` stub, and signatures that the user gave."""

from __future__ import annotations

import ast
import contextlib
import re
from collections.abc import Iterator
from typing import Any

from . import ModuleError

_HEADER = re.compile(r"\s*(?:def\s+)?([\w.]+)\s*(\(.*?)(?::\s*(?:\.\.\.)?)?\s*", re.DOTALL)
# What a signature may name although the module does not import it.
_COMMON = {
    **dict.fromkeys(("date", "datetime", "timedelta"), "datetime"),
    **dict.fromkeys(("deque", "defaultdict"), "collections"),
    "Decimal": "decimal",
    "Fraction": "fractions",
}
_UNKNOWN = ("Any", "typing.Any", "Incomplete")

# By names such as `isleap` and `Cart.add`. A stub may have several overloads of one.
Headers = dict[str, list[ast.FunctionDef]]


def read_signatures(texts: list[str]) -> Headers:
    headers: Headers = {}
    for text in texts:
        match = _HEADER.fullmatch(text)
        try:
            (header,) = ast.parse(f"def _{match[2] if match else ''}: ...").body
        except (SyntaxError, ValueError) as error:
            raise ModuleError(f"the signature `{text}` is not Python: {getattr(error, 'msg', error)}") from None
        assert match and isinstance(header, ast.FunctionDef)
        headers.setdefault(match[1], []).append(header)
    return headers


def _functions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in body:
        if isinstance(node, ast.FunctionDef):
            is_setter = any(ast.unparse(decorator).endswith(".setter") for decorator in node.decorator_list)
            yield prefix + node.name + ".setter" * is_setter, node
        elif isinstance(node, ast.ClassDef):
            yield from _functions(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, (ast.If, ast.Try)):
            handlers = [part for handler in getattr(node, "handlers", []) for part in handler.body]
            yield from _functions(node.body + handlers + node.orelse, prefix)


def _parameters(function: ast.FunctionDef) -> dict[str, ast.arg]:
    """Older stubs mark a positional parameter with two underscores."""
    return {arg.arg.removeprefix("__"): arg for arg in ast.iter_child_nodes(function.args) if isinstance(arg, ast.arg)}


def _union(hints: list[ast.expr | None], otherwise: ast.expr | None) -> ast.expr | None:
    texts = list(dict.fromkeys(ast.unparse(hint) for hint in hints if hint))
    if not texts or set(texts) & set(_UNKNOWN):
        return otherwise
    return ast.parse(texts[0] if len(texts) == 1 else f"Union[{', '.join(texts)}]", mode="eval").body


def _annotate(function: ast.FunctionDef, headers: list[ast.FunctionDef]) -> None:
    given = list(map(_parameters, headers))
    for name, arg in _parameters(function).items():
        arg.annotation = _union([other[name].annotation for other in given if name in other], arg.annotation)
    function.returns = _union([header.returns for header in headers], function.returns)


def _spellings(name: str, classes: dict[str, ast.ClassDef]) -> list[str]:
    """Where a definition may be: a class stands for its constructor, and a method may be inherited."""
    if name in classes:
        return [*_spellings(f"{name}.__init__", classes), *_spellings(f"{name}.__new__", classes)]
    owner, _, method = name.partition(".")
    bases = [ast.unparse(base) for base in classes[owner].bases] if owner in classes else []
    others = {key: node for key, node in classes.items() if key != owner}
    return [name, *(found for base in bases if base in others for found in _spellings(f"{base}.{method}", others))]


class Stub:
    def __init__(self, text: str | None = None, signatures: Headers | None = None) -> None:
        try:
            self.body = ast.parse(text or "").body
        except (SyntaxError, ValueError) as error:
            where = f" on line {error.lineno}" if isinstance(error, SyntaxError) else ""
            raise ModuleError(f"its .pyi stub has a syntax error{where}: {getattr(error, 'msg', error)}") from None
        self.signatures = signatures or {}

    def annotate(self, tree: ast.Module) -> ast.Module:
        if not self.body and not self.signatures:
            return tree
        functions, stubs = list(_functions(tree.body)), list(_functions(self.body))
        for name, function in functions:
            _annotate(function, [header for other, header in stubs if other == name])
        classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
        for name, headers in self.signatures.items():
            found = [
                function for place in _spellings(name, classes) for other, function in functions[::-1] if other == place
            ]
            if not found:
                raise ModuleError(f"a signature is given for `{name}`, which it does not define")
            own = _parameters(found[0])
            for stray in {parameter for header in headers for parameter in _parameters(header)} - {*own, "self", "cls"}:
                raise ModuleError(f"`{name}` has no parameter `{stray}` (its parameters: {', '.join(own) or 'none'})")
            _annotate(found[0], headers)
        return tree

    def define_names(self, tree: ast.Module, scope: dict[str, Any]) -> None:
        """Adds the names that only annotations use: the stub's, and those imported `if TYPE_CHECKING`."""
        guarded = [node for node in tree.body if isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test)]
        named = {
            node.id
            for headers in self.signatures.values()
            for header in headers
            for node in ast.walk(header)
            if isinstance(node, ast.Name)
        }
        common = [f"from {module} import {name}" for name, module in _COMMON.items() if name in named]
        common += [f"import {module}" for module in (*_COMMON.values(), "typing") if module in named]
        hidden = [statement for node in guarded for statement in node.body]
        for statement in [*hidden, *self.body, *ast.parse("\n".join(common)).body]:
            if isinstance(statement, ast.FunctionDef) or getattr(statement, "name", None) in scope:
                continue
            names = dict(scope)
            # One that fails leaves its name undefined, which is reported where an annotation needs it.
            with contextlib.suppress(Exception):
                exec("from __future__ import annotations\n" + ast.unparse(statement), names)
            scope.update({name: value for name, value in names.items() if name not in scope and name != "annotations"})
