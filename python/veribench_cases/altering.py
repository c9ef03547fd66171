"""Runs calls, on the module as it is or on an altered one. Alterations end with the process that makes them."""

from __future__ import annotations

import json
from typing import Any

from .calling import Entry, Outcome, budget_for, call, outcome_json, split_value
from .classes.code import compile_method, method_behind
from .edits import edited_function
from .guards import Guard
from .isolation import isolated
from .loading import execute
from .meter import METER
from .shapes import OPEN, refitted, thaw
from .subject import Subject
from .values import Args, Inexpressible, Json, Value, field_names, freeze, from_json

# What the unaltered module gives, and in how many steps. The same calls come back under one alteration after another.
Baseline = tuple[Outcome, int]
MAX_BASELINES = 20_000
_baselines: dict[str, Baseline] = {}


def _read_call(subject: Subject, data: Json) -> tuple[Entry, Args]:
    entry = subject.entries[data["entry"]]
    if len(data["args"]) != len(entry.params):
        raise ValueError(f"`{entry.name}` takes {len(entry.params)} arguments, not {len(data['args'])}")
    return entry, tuple(map(from_json, data["args"]))


def _apply_edit(subject: Subject, number: int) -> None:
    name, function = edited_function(subject, number)
    if "." in name:
        owner, filename = name.partition(".")[0], subject.source.filename
        method = method_behind(subject.scope[owner], function, filename)
        if method:
            method.__code__ = compile_method(owner, Guard().visit(function), filename, method.__code__)
        return
    execute([Guard().visit(function)], subject.source, subject.scope)
    for entry in subject.entries.values():
        if hasattr(subject.scope[function.name], "cache_clear"):
            entry.caches.append(subject.scope[function.name].cache_clear)
        if entry.precondition and function.name in subject.source.reached_functions([entry.precondition]):
            # The inputs are valid, whatever the guard makes of them with an edited helper.
            subject.scope[entry.precondition] = lambda *_args, **_keywords: True


def _overwrite(target: Any, new: Any) -> None:
    if isinstance(target, (dict, set)):
        target.clear()
        target.update(new)
    elif hasattr(target, "extend"):
        target.clear()
        target.extend(new)
    else:
        for name in field_names(type(target)) or ():
            object.__setattr__(target, name, getattr(new, name))


def _replace_answer(entry: Entry, args: Args, value: Value) -> None:
    """For other callers only: the entry's own recursion sees its true answers, so just one input changes."""
    original, inside = entry.scope[entry.name], False

    def replaced(*given: Any, **keywords: Any) -> Any:
        nonlocal inside
        if inside:
            return original(*given, **keywords)
        bound = entry.signature.bind(*given, **keywords)
        bound.apply_defaults()
        objects = [bound.arguments[name] for name in entry.params]
        try:
            matches = tuple(map(refitted, map(freeze, objects), entry.shapes)) == args
        except Inexpressible:
            matches = False
        if matches:
            result, finals = split_value(entry, value)
            for i, final in zip(entry.mutates, finals):
                _overwrite(objects[i], thaw(final, entry.shapes[i]))
            return thaw(result, OPEN if entry.mutates else entry.returns)
        inside = True
        try:
            return original(*given, **keywords)
        finally:
            inside = False

    entry.scope[entry.name] = replaced


def _original(entry: Entry, args: Args) -> Baseline:
    problem = entry.problem
    return (("unknown", problem), 0) if problem else (call(entry, args), METER.used)


def _run_plain(subject: Subject, calls: list[Json]) -> str:
    return json.dumps([outcome_json(_original(*_read_call(subject, data))[0]) for data in calls])


def _run_altered(subject: Subject, calls: list[Json], alteration: Json) -> tuple[str, dict[str, Baseline]]:
    """Also returns the baselines that it had to work out."""
    inputs = [_read_call(subject, data) for data in calls]
    keys = [f"{entry.name} {args!r}" for entry, args in inputs]
    fresh = {key: _original(*pair) for key, pair in zip(keys, inputs) if key not in _baselines}
    replaced, affected = None, set(subject.entries)
    if "edit" in alteration:
        _apply_edit(subject, alteration["edit"])
    else:
        target, args = _read_call(subject, alteration["call"])
        replaced, value = f"{target.name} {args!r}", from_json(alteration["value"])
        _replace_answer(target, args, value)
        others = affected - {target.name}
        affected = {other for other in others if target.name in subject.source.reached_functions([other])}
    outcomes = []
    for key, (entry, args) in zip(keys, inputs):
        outcome, steps = fresh.get(key) or _baselines[key]
        if key == replaced and outcome[0] != "invalid":
            outcome = ("value", value)
        elif entry.name in affected and outcome[0] in ("value", "raise"):
            # Many edits loop for ever, so they get only a multiple of the steps that the original took.
            outcome = call(entry, args, min(budget_for(key), 1000 + 4 * steps), trusted=True)
        outcomes.append(outcome_json(outcome))
    return json.dumps(outcomes), fresh


def run(subject: Subject, calls: list[Json], alteration: Json) -> str:
    """The outcomes, as JSON text."""
    if alteration is None:
        return isolated(lambda: _run_plain(subject, calls))
    text, fresh = isolated(lambda: _run_altered(subject, calls, alteration))
    if len(_baselines) > MAX_BASELINES:
        _baselines.clear()
    _baselines.update(fresh)
    return text
