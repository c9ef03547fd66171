"""Chooses the entries of a module that has classes, and lists what is left out."""

from __future__ import annotations

from .. import ModuleError
from ..entries import check_explicit, choose, skipped
from ..harvest import Harvest
from ..methods import methods_of
from ..values import Json
from .catalogue import Catalogue
from .members import lineage

_NOT_CHOSEN = "it is not an entry; name it or its class with --entry"


def check_names(names: list[str], catalogue: Catalogue) -> None:
    """Those of attributes are known only once the tests have run."""
    functions = [name for name in names if name.partition(".")[0] not in catalogue.classes]
    check_explicit(functions, catalogue.source, catalogue.scope)


def _tested_classes(catalogue: Catalogue, tests: Harvest) -> list[str]:
    seen = {name.split(".")[1] for name in tests.usage.names}
    # A test that could not run shows only the names that it mentions.
    named = [name for name in catalogue.members if name in tests.methods and name.split(".")[1] not in seen]
    return list(dict.fromkeys([*catalogue.tested_classes(), *(name.partition(".")[0] for name in named)]))


def _named(explicit: list[str], catalogue: Catalogue) -> list[str]:
    names: list[str] = []
    for name in explicit:
        owner = name.partition(".")[0]
        if owner not in catalogue.classes or name in catalogue.members:
            # Only its methods can show what an object is.
            made = [cls for cls in catalogue.gives(name) if cls not in catalogue.takes(name)]
            names += [name, *(own for cls in made for own in catalogue.of_class(cls))]
        elif name == owner and catalogue.of_class(owner):
            names += catalogue.of_class(owner) + catalogue.functions_on([owner])
        else:
            known = ", ".join(catalogue.of_class(owner)) or "none, as it is abstract or has no methods"
            raise ModuleError(f"`{name}` cannot be an entry (the entries of `{owner}`: {known})")
    return names


def wanted(explicit: list[str], catalogue: Catalogue, tests: Harvest) -> list[str]:
    source = catalogue.source
    if explicit:
        return list(dict.fromkeys(_named(explicit, catalogue)))
    tested = tests.checked or {name for name in tests.called if not name.startswith("_")}
    classes = _tested_classes(catalogue, tests) or ([] if tested else catalogue.unused_classes())
    members = [name for cls in classes for name in catalogue.of_class(cls)]
    if not members:
        functions = choose(source, tests)
    elif tested or tests.usage.names:
        functions = [name for name in source.ordinary if name in tested]
    else:
        helpers = catalogue.reached(members)
        functions = [name for name in choose(source, tests, needed=False) if name not in helpers]
    names = [*functions, *members]
    if catalogue.stateful:
        for name in names:
            for cls in catalogue.takes(name) + catalogue.gives(name):
                names += [own for own in catalogue.of_class(cls) + catalogue.functions_on([cls]) if own not in names]
    return names


def left_out(
    explicit: list[str], catalogue: Catalogue, tests: Harvest, entries: list[str], reasons: dict[str, str]
) -> list[Json]:
    """`Skipped` in src/python/types.ts. `reasons` are for those that were wanted."""
    source, used = catalogue.source, tests.usage.names

    def is_tested(name: str) -> bool:
        return name in {*explicit, *used, *tests.direct, *tests.methods} or name.partition(".")[0] in explicit

    found = [{"name": name, "reason": reason, "tested": is_tested(name)} for name, reason in reasons.items()]
    if explicit:
        return found
    found += [item for item in skipped(source, tests, entries) if item["name"] not in reasons]
    covered = {*catalogue.reached(entries), *catalogue.preconditions.values()}
    for member in filter(None, map(catalogue.members.get, [*entries, *reasons])):
        covered.update(f"{base.__name__}.{member.attribute}" for base in lineage(member.cls))
    written = methods_of(source)
    for name, function in written.items():
        if name in entries or name in reasons:
            continue
        tested = name in used or name in tests.methods and name not in covered
        if tested or (name not in covered and not function.name.startswith("_")):
            found.append({"name": name, "reason": _why_not(name, function, catalogue), "tested": tested})
    for name in sorted(used - {*entries, *reasons, *written}):
        if name.partition(".")[0] in catalogue.stateful and not name.endswith("__"):
            reason = "it is inherited from outside the module; define it in the class"
            found.append({"name": name, "reason": reason, "tested": True})
    return found


def _why_not(name: str, function: object, catalogue: Catalogue) -> str:
    if type(function).__name__ == "AsyncFunctionDef":
        return "`async` functions are not supported"
    if name in catalogue.members:
        return _NOT_CHOSEN
    if name.count(".") > 1:
        return "a class inside another is not supported; define it at the top level"
    return "it is not a method that callers use on a class of which objects can be made"
