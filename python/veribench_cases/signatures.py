"""Works out an entry function's parameter and result types."""

from __future__ import annotations

import collections
import inspect
import re
from typing import Any

from . import standard
from .annotations import read
from .calling import Entry, call
from .comparisons import watching
from .effects import may_change
from .functions import is_function
from .harvest import Harvest
from .inference import Inference
from .pool import Trial
from .search import sample, search
from .shapes import NONE, OPEN, Misfit, Shape, conform, fits, union, unsupported, within
from .smallest import smallest
from .source import Source
from .values import Args, Inexpressible, Value, freeze
from .vocabulary import Vocabulary

_EMPTY = inspect.Parameter.empty


def _hint(annotation: Any, entry: Entry) -> Shape:
    return OPEN if annotation is _EMPTY else read(annotation, entry.scope)


def _default(parameter: inspect.Parameter) -> list[Value]:
    if parameter.kind is parameter.VAR_POSITIONAL:
        return [freeze(())]
    try:
        return [] if parameter.default is _EMPTY else [freeze(parameter.default)]
    except Inexpressible:
        return []


def read_parameters(entry: Entry, tests: Harvest, inference: Inference) -> None:
    examples = list(tests.examples.get(entry.name, {}).values())
    drafts = []
    for name, parameter in entry.signature.parameters.items():
        # A call that raised may have passed the wrong type on purpose.
        seen = [example.given[name] for example in examples if example.returned and name in example.given]
        hint = _hint(parameter.annotation, entry)
        hint = Shape("tuples", (hint,)) if parameter.kind is parameter.VAR_POSITIONAL else hint
        shape = inference.refine(hint, seen + _default(parameter))
        drafts.append((parameter, union([shape, NONE]) if parameter.default is None else shape))
    in_order = True
    for parameter, draft in drafts:
        name = parameter.name
        shape = inference.close(draft, f"`{name}`")
        if shape.tag == "unsupported" and draft.tag == "open" and (entry.name, name) in tests.refused:
            shape = unsupported(f"`{name}` cannot be passed: {tests.refused[entry.name, name]}")
        is_variadic = parameter.kind is parameter.VAR_POSITIONAL
        if is_variadic and not in_order:
            shape = unsupported("it follows a parameter that keeps its default")
        optional = parameter.default is not _EMPTY or (is_variadic and bool(entry.params or entry.omitted))
        if parameter.kind is parameter.VAR_KEYWORD or (optional and shape.tag in ("unsupported", "none")):
            in_order = False
            entry.omitted[name] = _why_omitted(parameter, shape)
            continue
        entry.params.append(name)
        entry.shapes.append(shape)
        entry.positional += in_order and parameter.kind is not parameter.KEYWORD_ONLY
        entry.is_variadic |= is_variadic
    entry.has_choices = any(map(_is_narrow, within(entry.shapes)))
    for example in examples:
        args = arguments_from(entry, example.given)
        if args is not None:
            entry.examples.append(args)


def _is_narrow(shape: Shape) -> bool:
    """Whether a blind change to one of its values can leave the shape."""
    is_literal = bool(shape.choices) and shape.tag != "enum"
    return is_literal or shape.name in standard.FIELDS or shape.make is collections.OrderedDict


def _why_omitted(parameter: inspect.Parameter, shape: Shape) -> str:
    if parameter.kind is parameter.VAR_KEYWORD:
        return "arbitrary keyword arguments are not supported"
    return shape.name or "neither an annotation nor a test gives it a value other than None"


def arguments_from(entry: Entry, given: dict[str, Value]) -> Args | None:
    if not set(given) <= set(entry.params):
        return None
    found = [[given[name]] if name in given else _default(entry.signature.parameters[name]) for name in entry.params]
    # Any function will do for one that a test left to its default.
    found = [f or (smallest(shape, ["a"])[:1] if is_function(shape.name) else []) for f, shape in zip(found, entry.shapes)]
    try:
        return tuple(conform(value[0], shape) for value, shape in zip(found, entry.shapes)) if all(found) else None
    except Misfit:
        return None


def _change_unseen(entry: Entry, source: Source, trials: list[Trial]) -> bool:
    answered = [trial for trial in trials if trial.outcome[0] == "value"]
    return entry.name in source.functions and any(
        may_change(source.functions[entry.name], name) and all(t.args[i] == t.outcome[1][2][i + 1] for t in answered)
        for i, name in enumerate(entry.params)
    )


def _result_unseen(entry: Entry) -> bool:
    """A quick look seldom matches a regular expression, so it misses what is returned on a match."""
    return any(value is re or getattr(value, "__module__", "") == "re" for value in entry.scope.values())


def observe(entry: Entry, source: Source) -> tuple[list[tuple[Args, Value]], str | None]:
    """Sample calls, each with its result and all its final arguments; and what went wrong, if that tells anything."""
    entry.mutates = list(range(len(entry.params)))
    trials = sample(entry, Vocabulary(entry, source)).all()
    quick = [trial for trial in trials if trial.outcome[0] != "unknown" and trial.steps < 2000]
    for trial in quick[::-1] + quick[:8] * (4 if len(quick) > 8 else 16):
        if repr(call(entry, trial.args)) != repr(trial.outcome):
            return [], f"`{entry.name}` is not deterministic: the same input gave different answers"
    if _change_unseen(entry, source, trials) or _result_unseen(entry):
        with watching(source, entry.scope, source.reached_functions([entry.name])):
            trials = search(entry, Vocabulary(entry, source)).all()
    answers = [(trial.args, trial.outcome[1]) for trial in trials if trial.outcome[0] == "value"]
    unknown = [trial.outcome[1] for trial in trials if trial.outcome[0] == "unknown"]
    return answers, f"`{entry.name}` gave no usable answer: {unknown[0]}" if unknown and not answers else None


def read_result(entry: Entry, inference: Inference, answers: list[tuple[Args, Value]], problem: str | None) -> None:
    results = [value[2][0] if args else value for args, value in answers]
    hint = inference.refine(_hint(entry.signature.return_annotation, entry), results)
    shape = inference.close(hint, f"the result of `{entry.name}`")
    if any(is_function(part.name) for part in (shape.of if shape.tag == "union" else (shape,))):
        hint = shape = unsupported("a function as a result cannot be compared")
    strays = [result for result in results if not fits(result, shape, result=True)]
    if shape.tag != "unsupported" and strays:
        # The annotation is too narrow, as when `-> int` also returns None.
        wider = union([shape, NONE]) if set(strays) == {None} else inference.infer(results)
        shape = inference.close(wider, f"the result of `{entry.name}`")
    entry.mutates = [i for i in range(len(entry.params)) if any(args[i] != value[2][i + 1] for args, value in answers)]
    entry.keeps_result = shape.tag != "none" or not entry.mutates
    parts = [shape] * entry.keeps_result + [entry.shapes[i] for i in entry.mutates]
    if shape.tag == "unsupported" and (not problem or hint.tag == "unsupported"):
        entry.returns = shape
    else:
        entry.returns = (
            unsupported(problem) if problem else parts[0] if len(parts) == 1 else Shape("tuple", tuple(parts))
        )
