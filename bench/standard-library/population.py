"""Prints the standard library's pure functions and classes, as JSON. It reads their text and imports none of them.

Public: defined at the top of a module, with no leading underscore in either name, and in `__all__` if there is one.
Pure: the definition, and all that it reaches in its module,
- has no `global` statement, and uses no built-in that does I/O or reflection;
- uses no import but those of `PURE_MODULES`;
- uses no attribute of a parameter, `self` aside, but those of built-in data: any other could run anything.
A function takes an argument and gives a result. A class has a constructor and a public method, and is no exception.
"""

import ast
import builtins
import json
import pathlib
import sysconfig

NOT_LIBRARY = {"test", "tests", "idlelib", "turtledemo", "lib2to3", "site-packages", "ensurepip", "pydoc_data"}
IMPURE_BUILTINS = set(
    "open print input exec eval compile __import__ globals locals vars dir id getattr setattr hasattr delattr".split()
)
PURE_MODULES = set(
    """abc base64 binascii bisect collections copy decimal enum fractions functools heapq itertools keyword math numbers
    operator re string struct textwrap types typing unicodedata""".split()
)
DATA_ATTRIBUTES = {name for kind in (int, float, str, bytes, list, tuple, set, dict) for name in dir(kind)}


def bound_names(statement):
    if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return {statement.name}
    imported = {(alias.asname or alias.name).partition(".")[0] for alias in nodes(statement, ast.alias)}
    defined = {node.name for node in nodes(statement, (ast.FunctionDef, ast.ClassDef))}
    return imported | defined | {node.id for node in nodes(statement, ast.Name) if isinstance(node.ctx, ast.Store)}


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def free_names(statement):
    local = {arg.arg for arg in nodes(statement, ast.arg)}
    local |= {node.id for node in nodes(statement, ast.Name) if isinstance(node.ctx, ast.Store)}
    local |= {node.name for node in nodes(statement, (ast.FunctionDef, ast.ExceptHandler))}
    local |= {(alias.asname or alias.name).partition(".")[0] for alias in nodes(statement, ast.alias)}
    return {node.id for node in nodes(statement, ast.Name)} - local


def is_pure_alone(statement):
    modules = [alias.name for node in nodes(statement, ast.Import) for alias in node.names]
    modules += ["." * node.level + (node.module or "") for node in nodes(statement, ast.ImportFrom)]
    parameters = {arg.arg for arg in nodes(statement, ast.arg)} - {"self", "cls"}
    attributes = {node.attr for node in nodes(statement, ast.Attribute) if getattr(node.value, "id", "") in parameters}
    return (
        not nodes(statement, (ast.Global, ast.AsyncFunctionDef))
        and all(module.partition(".")[0].lstrip("_") in PURE_MODULES for module in modules)
        and attributes <= DATA_ATTRIBUTES
    )


def is_pure(name, definitions, seen):
    if name in seen:
        return True
    seen.add(name)
    if name not in definitions:
        return hasattr(builtins, name) and name not in IMPURE_BUILTINS
    return all(
        is_pure_alone(statement) and all(is_pure(other, definitions, seen) for other in free_names(statement))
        for statement in definitions[name]
    )


def kind_of(node):
    if isinstance(node, ast.FunctionDef):
        gives = any(part.value for part in nodes(node, (ast.Return, ast.Yield, ast.YieldFrom)))
        return "function" if gives and nodes(node.args, ast.arg) else None
    methods = [part.name for part in node.body if isinstance(part, ast.FunctionDef)]
    is_exception = any(ast.unparse(base).endswith(("Error", "Exception", "Warning", "Defect")) for base in node.bases)
    has_parts = {"__init__", "__new__"} & set(methods) and any(not name.startswith("_") for name in methods)
    return "class" if has_parts and not is_exception else None


def members(module, tree):
    definitions, listed = {}, []
    for statement in tree.body:
        if not (isinstance(statement, ast.If) and "__main__" in ast.unparse(statement.test)):
            for name in bound_names(statement):
                definitions.setdefault(name, []).append(statement)
    for statement in definitions.get("__all__", []):
        listed += [node.value for node in nodes(statement, ast.Constant)]
    for node in tree.body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and not node.name.startswith("_"):
            if (node.name in listed or not listed) and kind_of(node) and is_pure(node.name, definitions, set()):
                yield {"module": module, "name": node.name, "kind": kind_of(node)}


def population():
    library = pathlib.Path(sysconfig.get_path("stdlib"))
    for path in sorted(library.rglob("*.py")):
        parts = path.relative_to(library).with_suffix("").parts
        parts = parts[:-1] if parts[-1] == "__init__" else parts
        if all(part.isidentifier() and not part.startswith("_") and part not in NOT_LIBRARY for part in parts):
            for member in members(".".join(parts), ast.parse(path.read_bytes())):
                yield {**member, "path": str(path)}


print(json.dumps(list(population())))
