"""Makes `import` run our version of a module, so that its package, its siblings and its tests all get that one."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
import types
from collections.abc import Sequence
from typing import Any, Callable

from .meter import METER


class Substitute:
    """A finder and loader for one file. `run` executes the module in the scope that it is given."""

    def __init__(self, name: str, filename: str, run: Callable[[dict[str, Any]], None]) -> None:
        self.name, self.filename, self.run = name, filename, run

    def install(self) -> None:
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Sequence[str] | None, _target: Any = None, /) -> Any:
        if name != self.name:
            if not os.path.isabs(self.filename):
                return None
            # Tests may reach the same file by another name, such as `src.billing`.
            found = importlib.machinery.PathFinder.find_spec(name, path)
            if not (found and found.origin and os.path.realpath(found.origin) == self.filename):
                return None
        is_package = os.path.basename(self.filename) == "__init__.py"
        spec = importlib.machinery.ModuleSpec(name, self, origin=self.filename, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = [os.path.dirname(self.filename)]
        return spec

    def create_module(self, _spec: Any) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        self.run(vars(module))


def module_name(path: str | None, root: str | None) -> str:
    """One that the worker itself has imported is left to it."""
    if path is None or root is None:
        return "task"
    stem = os.path.splitext(os.path.relpath(path, root))[0]
    name = stem.replace(".", "_").replace(os.sep, ".").removesuffix(".__init__")
    return f"{name}_" if name in sys.modules else name


def _is_own(module: Any) -> bool:
    file = getattr(module, "__dict__", {}).get("__file__") or ""
    # A virtual environment may lie within the user's folder.
    return any(file.startswith(prefix) and "-packages/" not in file[len(prefix) :] for prefix in METER.prefixes)


def forget_own_modules() -> None:
    """The next import of the user's code runs it afresh."""
    packages = {name.partition(".")[0] for name, module in list(sys.modules.items()) if _is_own(module)}
    for name in list(sys.modules):
        if name.partition(".")[0] in packages - {__package__, "__main__"}:
            del sys.modules[name]
