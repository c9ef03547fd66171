"""Chooses the entry functions and matches each with its precondition."""

from __future__ import annotations

from typing import Any

from . import ModuleError
from .harvest import Harvest
from .source import Source, callee, calls_in, parameters, required, subject_of
from .values import Json


def uncalled(source: Source) -> list[str]:
    """The public functions that no other calls."""
    public = [name for name in source.ordinary if not name.startswith("_")]
    reached = {name: set(source.reached_functions([name])) for name in public + source.preconditions}
    # Functions that call each other all count.
    return [name for name in public if all(other in reached[name] for other in reached if name in reached[other])]


def check_explicit(names: list[str], source: Source, scope: dict[str, Any]) -> None:
    for name in names:
        if name not in source.functions or not callable(scope.get(name)):
            known = ", ".join(source.ordinary) or "none"
            raise ModuleError(f"it defines no top-level function `{name}` (its functions: {known})")


def choose(source: Source, tests: Harvest, needed: bool = True) -> list[str]:
    for names in (
        tests.checked,
        {name for name in tests.called if not name.startswith("_")},
        uncalled(source),
        tests.called,
        [name for name in source.ordinary if not name.startswith("_")],
    ):
        found = [name for name in source.ordinary if name in names]
        if found:
            return found
    if needed:
        raise ModuleError("it has no entry function: no public function or class beside tests and preconditions")
    return []


def skipped(source: Source, tests: Harvest, entries: list[str]) -> list[Json]:
    """The functions that the module offers or tests and that no entry stands for (`Skipped` in src/python/types.ts)."""
    reached = source.reached_functions([*entries, *source.preconditions])
    return [
        {"name": name, "reason": "it is not an entry function; name it with --entry", "tested": name in tests.direct}
        for name in source.ordinary
        if name not in reached and not name.startswith("_")
    ]


def precondition_of(entry: str, entries: list[str], source: Source) -> tuple[str, list[str]] | None:
    """The function's name, and which of the entry's parameters it takes."""
    own = parameters(source.functions[entry])

    def guards(function: str, name: str) -> list[list[str | None]]:
        calls = [call for call in calls_in(source.functions[function]) if callee(call) == name and not call.keywords]
        return [[getattr(arg, "id", None) for arg in call.args] for call in calls]

    def rank(name: str) -> int:
        subject = subject_of(name)
        if subject == entry:
            return 4
        if any(set(passed) <= set(own) for passed in guards(entry, name)):
            return 3
        if subject:
            return 2 if subject in entry and subject not in entries else 0
        claimed = any(guards(other, name) for other in source.ordinary if other != entry)
        alike = parameters(source.functions[name]) == own
        return int((len(entries) == 1 and (alike or not claimed)) or (alike and not claimed))

    for name in sorted((name for name in source.preconditions if name != entry), key=rank, reverse=True):
        if rank(name) == 0:
            break
        function = source.functions[name]
        wanted = parameters(function)
        for passed in guards(entry, name):
            if set(passed) <= set(own) and required(function) <= len(passed) <= len(wanted):
                return name, passed
        if set(wanted) <= set(own):
            return name, wanted
        if required(function) <= len(own) <= len(wanted):
            return name, own
    return None
