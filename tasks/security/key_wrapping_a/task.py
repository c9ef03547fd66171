"""The usage attributes of the keys in a hardware token.

A simplified model of the key attributes of PKCS #11, with a local policy on top: it leaves out sessions,
the copying and deleting of keys, and the cryptography itself. A key serves either for data (encrypt, decrypt)
or for the transport of other keys (wrap, unwrap), since decrypting a wrapped key would reveal it.

Intended property: a key has one role for life. If it has ever been allowed a usage of one role, it is never
allowed a usage of the other.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_KEYS = 4


class Usage(Enum):
    ENCRYPT = "encrypt"
    DECRYPT = "decrypt"
    WRAP = "wrap"
    UNWRAP = "unwrap"


class Role(Enum):
    DATA = "data"
    TRANSPORT = "transport"


class Status(Enum):
    OK = "ok"
    NO_KEY = "no_key"
    CONFLICT = "conflict"


@dataclass
class _Key:
    usages: set[Usage]
    role: Optional[Role]


def _role(usage: Usage) -> Role:
    return Role.TRANSPORT if usage in (Usage.WRAP, Usage.UNWRAP) else Role.DATA


class Token:
    """Starts with no keys, and has room for MAX_KEYS. Handles are given out in order, from 0."""

    def __init__(self) -> None:
        self._keys: dict[int, _Key] = {}

    def generate(self, template: list[Usage]) -> Optional[int]:
        """Make a key with these usages and return its handle, or None if they mix roles or there is no room.

        A key made from an empty template has no role until it is given a usage.
        """
        roles = {_role(usage) for usage in template}
        if len(roles) > 1 or len(self._keys) >= MAX_KEYS:
            return None
        handle = len(self._keys)
        self._keys[handle] = _Key(set(template), roles.pop() if roles else None)
        return handle

    def set_usage(self, handle: int, usage: Usage, enabled: bool) -> Status:
        """Switch one usage of a key on or off. Switching off never conflicts, and a refusal changes nothing."""
        key = self._keys.get(handle)
        if key is None:
            return Status.NO_KEY
        if not enabled:
            key.usages.discard(usage)
            return Status.OK
        if key.role and key.role is not _role(usage):
            return Status.CONFLICT
        key.role = _role(usage)
        key.usages.add(usage)
        return Status.OK

    def permits(self, handle: int, usage: Usage) -> bool:
        """Tell whether there is such a key and this usage of it is switched on."""
        key = self._keys.get(handle)
        return key is not None and usage in key.usages


def test_templates() -> None:
    token = Token()
    assert token.generate([Usage.WRAP, Usage.DECRYPT]) is None
    assert token.generate([Usage.WRAP, Usage.UNWRAP]) == 0
    assert token.permits(0, Usage.UNWRAP)
    assert not token.permits(0, Usage.DECRYPT)
    assert not token.permits(1, Usage.WRAP)
    assert [token.generate([Usage.ENCRYPT]) for _ in range(4)] == [1, 2, 3, None]


def test_changing_usages() -> None:
    token = Token()
    assert token.set_usage(0, Usage.WRAP, True) is Status.NO_KEY
    assert token.generate([]) == 0
    assert token.set_usage(0, Usage.WRAP, True) is Status.OK
    assert token.set_usage(0, Usage.DECRYPT, True) is Status.CONFLICT
    assert token.set_usage(0, Usage.DECRYPT, False) is Status.OK
    assert token.set_usage(0, Usage.WRAP, False) is Status.OK
    assert not token.permits(0, Usage.WRAP)
    assert token.set_usage(0, Usage.UNWRAP, True) is Status.OK
    assert token.permits(0, Usage.UNWRAP)


if __name__ == "__main__":
    test_templates()
    test_changing_usages()
