"""Which functions and methods of a module with classes can be entries, and which of them are asked for."""

from __future__ import annotations

import ast
import inspect
import re
from typing import Any

from ..harvest import Harvest
from ..shapes import OBJECTS, REPLAYS
from ..source import Source, callee, calls_in, names_in, parameters, subject_of
from ..values import field_names
from .attributes import changed_attributes, gives_answer, is_shown
from .code import SETUP, methods_in, reached_code, reached_names
from .histories import REPLAYER
from .members import Member, as_function, classes_of, definitions, is_abstract, lineage, members_of, register
from .recording import Usage, is_object


class Catalogue:
    def __init__(self, source: Source, scope: dict[str, Any]) -> None:
        self.source, self.scope = source, scope
        self.classes = classes_of(source, scope)
        self.stateful = register(self.classes, source)
        REPLAYS.update(dict.fromkeys(self.stateful, REPLAYER))
        self.members: dict[str, Member] = {}
        # By the entries that they are for.
        self.preconditions: dict[str, str] = {}
        # The methods that are preconditions.
        self.guards: dict[str, Member] = {}
        self.usage = Usage()
        for cls in self.classes.values():
            members = members_of(cls, source)
            for member in members:
                if not is_abstract(cls, source) or member.kind == "static":
                    self._add(member)
            for member in members:
                self._find_precondition(member)
        for name in set(self.preconditions.values()):
            self.guards.update({name: self.members.pop(name)} if name in self.members else {})
            if name in source.ordinary:
                source.ordinary.remove(name)
                source.preconditions.append(name)

    def _add(self, member: Member) -> None:
        self.members[member.name] = member
        self.scope[member.name] = as_function(member, self.source)

    def _find_precondition(self, member: Member) -> None:
        """A method `pre_put`, or a function `pre_Cache_put`; for a constructor, `pre_Cache`."""
        owner, attribute = member.cls.__name__, member.attribute.strip("_") + "_setter" * (member.kind == "setter")
        subjects = [f"{owner}_{attribute}".lower(), *([owner.lower()] if member.kind == "constructor" else [])]
        found = [name for name in self.source.functions if subject_of(name).lower() in subjects]
        for name, other in self.members.items():
            if other.cls is member.cls and subject_of(other.attribute) == attribute and other.kind != "getter":
                found.append(name)
        if found and member.name in self.members:
            self.preconditions[member.name] = found[0]

    def note_tests(self, tests: Harvest) -> None:
        """Adds the public attributes that the tests read, or that nothing else would show."""
        self.usage = tests.usage
        for name in self.stateful:
            cls = self.classes[name]
            methods = [node for node in definitions(cls, self.source) if node.name not in SETUP]
            showing = [node for node in methods if isinstance(node, ast.FunctionDef) and node.name != "__repr__"]
            hidden = [own for own in changed_attributes(methods) if not is_shown(own, showing)]
            if not any(self._answers(own) for own in self.of_class(name)):
                hidden += [*changed_attributes(definitions(cls, self.source)), *(field_names(cls) or ())]
            read = sorted(used.partition(".")[2] for used in self.usage.names if used.startswith(f"{name}."))
            for attribute in (*read, *hidden):
                is_plain = "." not in attribute and not callable(getattr(cls, attribute, None))
                if is_plain and not attribute.startswith("_") and f"{name}.{attribute}" not in self.members:
                    self._add(Member(cls, attribute, "getter", None))

    def _answers(self, name: str) -> bool:
        """Whether it is a method that returns something other than an object."""
        is_method = self.members[name].kind in ("method", "getter") and not self.gives(name)
        return is_method and any(map(gives_answer, self.code_of(name)))

    def _mentioned(self, hint: Any) -> list[str]:
        words = re.findall(r"\w+", hint.__name__ if isinstance(hint, type) else str(hint))
        # An alias, such as `Heaps = list[Heap]`, or a record may hold one.
        words += [word for node in self.source.reach(words) if not hasattr(node, "name") for word in names_in(node)]
        shapes = [OBJECTS[self.classes[word]] for word in sorted(set(words)) if self.classes.get(word) in OBJECTS]
        return [option.name for shape in shapes for option in shape.of or (shape,)]

    def _signature(self, name: str) -> inspect.Signature:
        try:
            return inspect.signature(self.scope[name])
        except (KeyError, TypeError, ValueError):  # the module deletes it, or replaces it by one written in C
            return inspect.Signature()

    def takes(self, name: str) -> list[str]:
        """The classes with state that its annotations or the tests show it to take."""
        hints = [parameter.annotation for parameter in self._signature(name).parameters.values()]
        given = [value for event in self.usage.events if event.name == name for value in event.given.values()]
        return [cls for hint in hints for cls in self._mentioned(hint)] + [v[1] for v in given if is_object(v)]

    def gives(self, name: str) -> list[str]:
        member, hint = self.members.get(name), self._signature(name).return_annotation
        if member and member.kind == "constructor":
            return [member.cls.__name__]
        found = [event.result[1] for event in self.usage.events if event.name == name and event.result]
        if hint is not inspect.Parameter.empty:
            return found + self._mentioned(hint)
        own = member.cls.__name__ if member else ""
        for node in (part for function in self.code_of(name) for part in ast.walk(function)):
            if isinstance(node, ast.Return) and isinstance(node.value, ast.Call):
                found.append(own if callee(node.value) == "cls" else callee(node.value))
        return [cls for cls in found if cls in self.stateful]

    def code_of(self, name: str) -> list[Any]:
        member = self.members.get(name) or self.guards.get(name)
        if member is None:
            return [self.source.functions[name]] if name in self.source.functions else []
        return [node for node in definitions(member.cls, self.source) if node.name == member.attribute][:1]

    def involves_objects(self, name: str) -> bool:
        return bool(self.stateful and (self.takes(name) or self.gives(name)))

    def of_class(self, cls: str) -> list[str]:
        """Its public members, and those private ones that the tests call."""
        own = [(name, member) for name, member in self.members.items() if member.cls.__name__ == cls]
        return [name for name, member in own if member.is_public or name in self.usage.names]

    def functions_on(self, classes: list[str]) -> list[str]:
        public = [name for name in self.source.ordinary if not name.startswith("_")]
        return [name for name in public if set(self.takes(name) + self.gives(name)) & set(classes)]

    def tested_classes(self) -> list[str]:
        """Making or comparing a plain value does not test its class."""
        used = [name for name in self.members if name in self.usage.names]
        used = [name for name in used if name.partition(".")[0] in self.stateful or not name.endswith("__eq__")]
        return list(dict.fromkeys(name.partition(".")[0] for name in used))

    def unused_classes(self) -> list[str]:
        """The public classes with methods that no other code of the module runs."""
        owners = list(dict.fromkeys(name.partition(".")[0] for name in self.members))
        written = {owner for owner, _ in methods_in(self.source.tree)}

        def is_made_elsewhere(cls: str) -> bool:
            others = [node for node in self.source.tree.body if not self.source.is_test(node)]
            makers = [node for node in others if cls in map(callee, calls_in(node))]
            names = [getattr(node, "name", "") for node in makers]
            return any(name and name != cls and name not in self.functions_on([cls]) for name in names)

        def has_behaviour(cls: str) -> bool:
            inherits = any(base.__name__ in written for base in self.classes[cls].__mro__)
            return inherits and any(not name.endswith(".__init__") for name in self.of_class(cls))

        return [cls for cls in owners if not cls.startswith("_") and has_behaviour(cls) and not is_made_elsewhere(cls)]

    def precondition_of(self, name: str) -> tuple[str, list[str]] | None:
        """The function's name, and which of the entry's parameters it takes."""
        own = list(inspect.signature(self.scope[name]).parameters)
        function = self.preconditions.get(name)
        if function is None:
            general = [pre for pre in self.source.preconditions if not subject_of(pre)]
            fitting = [pre for pre in general if parameters(self.source.functions[pre]) == own]
            return (fitting[0], own) if fitting and name.endswith(".__init__") else None
        wanted = list(inspect.signature(self.scope[function]).parameters)
        return function, wanted if set(wanted) <= set(own) else own[: len(wanted)]

    def called_by(self, name: str) -> set[str]:
        """The functions and members that it may call. An inherited method counts under its caller's class."""
        found = set(reached_code(self.source, name, [*self.source.preconditions, *self.guards]))
        member = self.members.get(name)
        bases = [base.__name__ for base in lineage(member.cls)] if member else []
        parts = [own.partition(".") for own in found]
        return {f"{bases[0] if owner in bases else owner}{dot}{attribute}" for owner, dot, attribute in parts}

    def reached(self, names: list[str]) -> list[str]:
        return reached_names(self.source, names)
