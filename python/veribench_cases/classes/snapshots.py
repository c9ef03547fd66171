"""A copy of an object's insides, to tell whether a call changed it and whether two objects share a part."""

from __future__ import annotations

import collections
import enum
from typing import Any

from .. import standard

_ATOMS = frozenset((type(None), bool, int, float, str, bytes))
_SEQUENCES = (list, collections.deque, set, tuple, frozenset)
MAX_DEPTH = 900


class Snapshot:
    def __init__(self, obj: Any) -> None:
        self.module = type(obj).__module__
        # The parts that can change, by id, in the order in which they were met.
        self.parts: dict[int, tuple[int, Any]] = {}
        # Its scalars and brackets, in a row.
        self.form: list[Any] = []
        # Its decimals, dates and the like.
        self.standard: list[Any] = []
        # Roughly what each attribute holds.
        self.outline = [_rough(held) for held in (self._items(obj) or [])[:12]]
        self._add(obj, 0)

    def _add(self, obj: Any, depth: int) -> None:
        form = self.form
        if id(obj) in self.parts or depth > MAX_DEPTH:
            form.append(("again", self.parts.get(id(obj), (0,))[0]))
            return
        items = self._items(obj)
        if items is None:
            form.append(("other", id(obj) if callable(obj) else repr(obj)))
            self.standard += [obj] if type(obj) in standard.NAMES else []
            return
        if not isinstance(obj, (tuple, frozenset)) and not _is_frozen(obj):
            self.parts[id(obj)] = (len(self.parts), obj)
        form.append((type(obj), len(items)))
        for item in items:
            if type(item) in _ATOMS:
                form.append(item)
            else:
                self._add(item, depth + 1)

    def _items(self, obj: Any) -> list[Any] | None:
        cls = type(obj)
        if isinstance(obj, dict):
            items = [
                part for pair in (obj.items() if cls.__module__ != self.module else dict.items(obj)) for part in pair
            ]
        elif isinstance(obj, _SEQUENCES):
            base: Any = next(base for base in _SEQUENCES if isinstance(obj, base))
            items = list(base.__iter__(obj))
        elif cls is bytearray:
            items = [bytes(obj)]
        elif cls.__module__ == self.module and not isinstance(obj, (enum.Enum, type)):
            items = []
        else:
            return None
        if cls.__module__ == self.module:
            slots = [name for base in cls.__mro__ for name in vars(base).get("__slots__", ()) if name[:2] != "__"]
            items += [*getattr(obj, "__dict__", {}).values(), *(getattr(obj, name, None) for name in slots)]
        return items

    def numbers(self) -> list[int | float]:
        return sorted({item for item in self.form[:200] if type(item) in (int, float) and abs(item) < 2**80})


def _rough(held: Any) -> Any:
    if type(held) in (int, float) and abs(held) < 2**80:
        return int(held) if -2 < held < 6 else ("about", held > 0, min(int(held).bit_length(), 14))
    if isinstance(held, enum.Enum):
        return held.name
    if isinstance(held, (dict, *_SEQUENCES)) and type(held).__module__ in ("builtins", "collections"):
        return min(len(held), 5 + len(held).bit_length())
    return held if held is None or type(held) is bool or (type(held) is str and len(held) < 12) else "some"


def _is_frozen(obj: Any) -> bool:
    return bool(getattr(getattr(obj, "__dataclass_params__", None), "frozen", False))
