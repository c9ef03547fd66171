"""Records that take type arguments. Each choice of arguments is a record of its own, named as in `Box[int]`."""

from __future__ import annotations

from typing import Callable

from .shapes import RECORDS, Shape, base_name, unsupported

# A class that holds itself at ever larger types has no end of instances.
MAX_NAME = 400

# By class name: its fields, for some arguments.
TEMPLATES: dict[str, Callable[[tuple[Shape, ...]], dict[str, Shape]]] = {}


def notation(shape: Shape) -> str:
    """As an annotation would have it."""
    parts = [notation(part) for part in (shape.of[0].of if shape.tag == "dict" else shape.of)]
    if shape.tag in ("record", "enum", "open", "unsupported"):
        return shape.name or "Any"
    if shape.choices:
        return f"Literal[{', '.join(map(repr, shape.choices))}]"
    if shape.tag in ("none", "union"):
        return " | ".join(parts) or "None"
    name = shape.make.__name__ if shape.make else "tuple" if shape.tag == "tuples" else shape.tag
    return f"{name}[{', '.join(parts)}{', ...' * (shape.tag == 'tuples')}]" if parts else name


def instance(name: str, arguments: tuple[Shape, ...]) -> Shape:
    """`name` is the class's, or that of another of its instances."""
    base, parts = base_name(name), [notation(argument) for argument in arguments]
    name = f"{base}[[{', '.join(parts[:-1])}], {parts[-1]}]" if base == "Callable" else f"{base}[{', '.join(parts)}]"
    if len(name) > MAX_NAME:
        return unsupported(f"the type arguments of `{base}` nest too deeply")
    if name not in RECORDS:
        RECORDS[name] = {}
        RECORDS[name].update(TEMPLATES[base](arguments))
    return Shape("record", arguments, name)
