"""The loaded module and its description (`PyModule` in src/python/types.ts)."""

from __future__ import annotations

import os
import sys

from .calling import Entry
from .effects import reads_clock
from .entries import check_explicit, choose, precondition_of, skipped, uncalled
from .harvest import Harvest, harvest
from .inference import Inference
from .isolation import Died, isolated, limit_memory
from .loading import load
from .meter import METER
from .shapes import record_json, shape_json, unsupported, within
from .signatures import observe, read_parameters, read_result
from .skeleton import skeleton
from .source import Source, returns_value
from .values import Json


def _module_name(path: str | None, root: str | None) -> str:
    if path is None or root is None:
        return "task"
    name = os.path.splitext(os.path.relpath(path, root))[0].replace(".", "_").replace(os.sep, ".")
    return f"{name}_" if name in sys.modules else name


class Subject:
    def __init__(self, text: str, path: str | None, root: str | None, folder: str | None, explicit: list[str]) -> None:
        """Imports start from `root`; `folder` holds the user's own code."""
        source = self.source = Source(text.removeprefix("\ufeff"), path or "<task>")
        name = _module_name(path, root)
        METER.prefixes = (source.filename, *([os.path.join(folder, "")] if folder else []))
        if path and root:
            sys.path.insert(0, root)
            sys.path.append(os.path.dirname(path))
        self.scope = load(name, source)
        check_explicit(explicit, source, self.scope)
        try:
            self.tests = isolated(lambda: harvest(name, source, explicit or uncalled(source)))
        except Died:
            self.tests = Harvest()
            self.tests.failure = "the tests hung or ended the interpreter"
        limit_memory()
        names = list(dict.fromkeys(explicit)) or choose(source, self.tests)
        check_explicit(names, source, self.scope)
        self.entries = {name: self._entry(name, names) for name in names}
        self.skipped = [] if explicit else skipped(source, self.tests, names)

    def _entry(self, name: str, names: list[str]) -> Entry:
        source, entry, inference = self.source, Entry(name, self.scope), Inference(self.scope)
        functions = [self.scope.get(function) for function in source.functions]
        entry.caches = [function.cache_clear for function in functions if hasattr(function, "cache_clear")]
        precondition = precondition_of(name, names, source)
        if precondition:
            entry.precondition, entry.pre_params = precondition
            entry.pre_asserts = not returns_value(source.functions[entry.precondition])
        read_parameters(entry, self.tests, inference)
        reached = source.reach([name, entry.precondition or name])
        if entry.problem:
            entry.returns = unsupported(entry.problem)
        elif reads_clock(reached):
            entry.returns = unsupported(f"`{name}` is not deterministic: it reads the clock")
        else:
            read_result(entry, inference, *isolated(lambda: observe(entry, source)))
        return entry

    def describe(self) -> Json:
        shapes = [shape for entry in self.entries.values() for shape in (*entry.shapes, entry.returns)]
        records = sorted({shape.name for shape in within(shapes) if shape.tag == "record"})
        return {
            "entries": [self._describe(entry) for entry in self.entries.values()],
            "records": {name: record_json(name) for name in records},
            "skipped": self.skipped,
            "tests": {"ran": self.tests.ran, "failure": self.tests.failure},
            "skeleton": skeleton(self.source),
        }

    def _describe(self, entry: Entry) -> Json:
        reached = self.source.reached_functions([entry.name], skip=self.source.preconditions)
        return {
            "name": entry.name,
            "params": [_parameter(entry, i) for i in range(len(entry.params))],
            "returns": shape_json(entry.returns),
            "mutates": entry.mutates,
            "precondition": entry.precondition,
            "calls": [name for name in self.entries if name in reached and name != entry.name],
            "omitted": [{"name": name, "reason": reason} for name, reason in entry.omitted.items()],
        }


def _parameter(entry: Entry, i: int) -> Json:
    field = {"name": entry.params[i], "type": shape_json(entry.shapes[i])}
    if i >= entry.positional:
        return {**field, "passed": "keyword"}
    return {**field, "passed": "spread"} if entry.is_variadic and i == entry.positional - 1 else field
