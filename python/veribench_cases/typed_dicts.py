"""A `TypedDict` is a record whose objects are dicts. Where a key is absent, its field is None."""

from __future__ import annotations

from typing import Any

from .values import Value, node

# By class name, how each key's field holds its value: a "required" or an "optional" one as it is,
# and a "nullable" one, which may be absent or None, in a tuple of one.
KEYS: dict[str, dict[str, str]] = {}


def is_typed_dict(cls: type) -> bool:
    return issubclass(cls, dict) and hasattr(cls, "__total__")


def fields_of(pairs: tuple, keys: dict[str, str]) -> list[Value] | None:
    """From a dict's pairs. None if it lacks a key, has one too many, or has None where that would read as absent."""
    given = dict(pair[2] for pair in pairs)
    needed = {key for key, kind in keys.items() if kind == "required"}
    if not needed <= set(given) <= set(keys) or any(keys[key] == "optional" and given[key] is None for key in given):
        return None
    return [node("tuple", [given[key]]) if key in given and keys[key] == "nullable" else given.get(key) for key in keys]


def dict_of(objects: dict[str, Any], keys: dict[str, str]) -> dict[str, Any]:
    present = {key: held for key, held in objects.items() if held is not None or keys[key] == "required"}
    return {key: held[0] if keys[key] == "nullable" else held for key, held in present.items()}
