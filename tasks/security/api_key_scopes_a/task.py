"""Issues API keys that carry some of a user's rights. A key can mint further keys, which belong to the same user.

Each level includes those below it. Requests for keys are numbered from 0, whether or not they are granted, and a key
is known by the number of its request. A key's level can fall, but it never rises again.

Intended property: no key has a higher level than its owner now has.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Optional


class Level(Enum):
    NONE = 0
    READ = 1
    WRITE = 2


@dataclass(frozen=True)
class Key:
    """`parent` is the key that minted this one, if the owner did not mint it directly."""

    owner: int
    level: Level
    parent: Optional[int]


def _may_grant(held: Level, wanted: Level) -> bool:
    return wanted is not Level.NONE and wanted.value <= held.value


class KeyRegistry:
    """Starts without keys, and with every user at the default level."""

    def __init__(self, default: Level) -> None:
        self._default = default
        self._requests = 0
        self._levels: dict[int, Level] = {}
        self._keys: dict[int, Key] = {}
        self._owned: dict[int, list[int]] = {}

    def set_level(self, user: int, level: Level) -> None:
        """Change a user's rights, and bring the user's keys that exceed them down to the new level."""
        self._levels[user] = level
        for number in self._owned.get(user, []):
            key = self._keys[number]
            if key.level.value > level.value:
                self._keys[number] = replace(key, level=level)

    def mint(self, user: int, level: Level) -> Optional[int]:
        """Return a new key, or None if the level is NONE or above the user's."""
        number = self._requests
        self._requests += 1
        if not _may_grant(self._levels.get(user, self._default), level):
            return None
        self._keys[number] = Key(user, level, None)
        self._owned.setdefault(user, []).append(number)
        return number

    def derive(self, parent: int, level: Level) -> Optional[int]:
        """Return a new key, or None if the parent does not exist, or the level is NONE or above the parent's."""
        number = self._requests
        self._requests += 1
        source = self._keys.get(parent)
        if source is None or not _may_grant(source.level, level):
            return None
        self._keys[number] = Key(source.owner, level, parent)
        return number

    def describe(self, number: int) -> Optional[Key]:
        """Return the key as it now stands, if it exists."""
        return self._keys.get(number)


def test_demotion_trims_for_good() -> None:
    registry = KeyRegistry(Level.READ)
    assert registry.mint(7, Level.WRITE) is None
    registry.set_level(7, Level.WRITE)
    assert registry.mint(7, Level.WRITE) == 1
    registry.set_level(8, Level.NONE)
    assert registry.describe(1) == Key(7, Level.WRITE, None)
    registry.set_level(7, Level.READ)
    registry.set_level(7, Level.WRITE)
    assert registry.describe(1) == Key(7, Level.READ, None)
    assert registry.describe(0) is None


def test_keys_mint_no_more_than_they_hold() -> None:
    registry = KeyRegistry(Level.WRITE)
    assert registry.mint(7, Level.WRITE) == 0
    assert registry.derive(0, Level.READ) == 1
    assert registry.derive(1, Level.WRITE) is None
    assert registry.derive(2, Level.READ) is None
    assert registry.derive(0, Level.NONE) is None
    assert registry.derive(1, Level.READ) == 5
    assert registry.describe(5) == Key(7, Level.READ, 1)


if __name__ == "__main__":
    test_demotion_trims_for_good()
    test_keys_mint_no_more_than_they_hold()
