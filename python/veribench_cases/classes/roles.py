"""Finds out, by trying them, what the entries return and what they do to the objects that they take."""

from __future__ import annotations

from typing import Any

from ..calling import call
from ..search import sample
from ..source import Source
from ..values import Args, Value
from .histories import ObjectEntry, define_records
from .members import IN_CONTAINER
from .recording import Event
from .sequences import Search, vocabulary_of, watched

EFFORT = 1500
MAX_ANSWERS = 300


class Role:
    def __init__(self) -> None:
        # Arguments without their objects, each with the result and the final arguments.
        self.answers: list[tuple[Args, Value]] = []
        self.changed: set[int] = set()
        self.made: set[str] = set()
        self.sharing: set[str] = set()
        self.returns_receiver = self.returns_plain = False
        self.problem: str | None = None


def _without_objects(entry: ObjectEntry, values: tuple) -> tuple:
    return tuple(None if i in entry.holders else value for i, value in enumerate(values))


def find_roles(entries: list[ObjectEntry], events: list[Event], source: Source, scope: Any) -> dict[str, Role]:
    """For a process of its own, since it changes the entries."""
    for entry in entries:
        entry.mutates, entry.receiver = list(range(len(entry.params))), entry.place
    define_records(entries)
    words = vocabulary_of(entries, source)
    with watched(entries, source, scope):
        seeds = {
            entry: [trial.args for trial in sample(entry, words).valid if trial.outcome[0] == "value"]
            for entry in entries
            if not entry.holders
        }
        search = Search(entries, words, seeds)
        search.run_tests(events)
        search.explore(EFFORT + 60 * len(entries))
    return {entry.name: _role(entry, [step for step in search.steps if step.entry is entry]) for entry in entries}


def _role(entry: ObjectEntry, steps: list) -> Role:
    role, answers = Role(), {}
    for step in steps:
        role.changed.update(step.changed if step.valid else ())
        role.sharing.update(step.sharing)
        role.made.update([step.made] if step.made else [])
        role.returns_receiver |= step.returned_receiver
        if step.outcome[0] == "value":
            result, *finals = step.outcome[1][2] if entry.params else [step.outcome[1]]
            role.returns_plain |= not step.made and not step.returned_receiver
            args, finals = _without_objects(entry, step.args), list(_without_objects(entry, tuple(finals)))
            value = ("tuple", "", (result, *finals)) if entry.params else result
            answers[repr(result), args != tuple(finals)] = (args, value)
    role.answers = list(answers.values())[:MAX_ANSWERS]
    unknown = [step.outcome[1] for step in steps if step.outcome[0] == "unknown"]
    quick = [step for step in steps if step.valid and step.depth < 12 and not step.made]
    if any(IN_CONTAINER in why for why in unknown):
        role.problem = IN_CONTAINER
    elif any(why.startswith("it does not always") for why in unknown):
        role.returns_plain = True
    elif unknown and not answers:
        role.problem = f"it gave no usable answer: {unknown[0]}"
    elif any(repr(call(entry, step.args)) != repr(step.outcome) for step in quick[:: len(quick) // 24 + 1]):
        role.problem = "it is not deterministic: the same calls on a new object gave a different answer"
    return role
