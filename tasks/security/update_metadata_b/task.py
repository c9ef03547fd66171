"""Decides whether a downloaded package may be installed, by a chain of repository metadata.

A timestamp names the current snapshot, the snapshot pins the version of each role's targets file, and the
targets files list the packages. A simplified model of the client in The Update Framework: it takes the
signatures as checked, and leaves out keys, delegation paths and the timestamp's own version. A repository
retires a role by leaving it out of the snapshot.

Intended property: a package is judged only by a targets file whose version the snapshot pins, and so never
by one that is older than a version of that role in the trusted snapshot.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional


class Status(Enum):
    OK = "ok"
    EXPIRED = "expired"
    MISMATCH = "mismatch"
    ROLLBACK = "rollback"
    UNLISTED = "unlisted"
    BAD_DIGEST = "bad_digest"


class Pin(NamedTuple):
    role: int
    version: int


class Package(NamedTuple):
    name: str
    digest: int


class Snapshot(NamedTuple):
    version: int
    pins: list[Pin]


class Targets(NamedTuple):
    role: int
    version: int
    packages: list[Package]


class Update(NamedTuple):
    """What a mirror serves. The timestamp names the snapshot version `announced`, and is valid before `expires`."""

    announced: int
    expires: int
    snapshot: Snapshot
    files: list[Targets]


Decision = tuple[Status, Optional[int]]


def _pinned_versions(snapshot: Snapshot) -> dict[int, int]:
    """Where a snapshot has several pins for a role, the highest version counts."""
    versions: dict[int, int] = {}
    for pin in snapshot.pins:
        if pin.role not in versions or versions[pin.role] < pin.version:
            versions[pin.role] = pin.version
    return versions


def _rolls_back(trusted: Snapshot, snapshot: Snapshot) -> bool:
    """Tell whether the snapshot is older than the trusted one, or pins a role of that one to a lower version."""
    if snapshot.version < trusted.version:
        return True
    versions = _pinned_versions(snapshot)
    return any(versions.get(pin.role, pin.version) < pin.version for pin in trusted.pins)


def accept_package(trusted: Snapshot, update: Update, package: Package, now: int) -> Decision:
    """Return the verdict, and the position of the targets file that gave it if one did.

    The update is refused if it has expired, if its snapshot is not the one announced, or if it rolls back, in
    that order. Otherwise the first file that has its pinned version and lists the package's name decides: one
    of its entries under that name must have the package's digest. With no such file the package is unlisted.
    """
    if update.expires <= now:
        return Status.EXPIRED, None
    if update.snapshot.version != update.announced:
        return Status.MISMATCH, None
    if _rolls_back(trusted, update.snapshot):
        return Status.ROLLBACK, None
    versions = _pinned_versions(update.snapshot)
    for position, file in enumerate(update.files):
        if versions.get(file.role, file.version) != file.version:
            continue
        digests = [entry.digest for entry in file.packages if entry.name == package.name]
        if digests:
            return (Status.OK if package.digest in digests else Status.BAD_DIGEST), position
    return Status.UNLISTED, None


def check(candidate: Callable[[Snapshot, Update, Package, int], Decision]) -> bool:
    old, new, other = Package("zip", 7), Package("zip", 8), Package("tar", 5)
    trusted = Snapshot(3, [Pin(1, 2), Pin(2, 1)])
    files = [Targets(1, 2, [old]), Targets(1, 3, [new]), Targets(2, 1, [old, Package("tar", 4), other])]
    update = Update(4, 10, Snapshot(4, [Pin(1, 1), Pin(1, 3), Pin(2, 1), Pin(1, 2)]), files)
    assert candidate(trusted, update, new, 9) == (Status.OK, 1)
    assert candidate(trusted, update, old, 9) == (Status.BAD_DIGEST, 1)
    assert candidate(update.snapshot, update, other, 0) == (Status.OK, 2)
    assert candidate(trusted, update, Package("cpio", 8), 9) == (Status.UNLISTED, None)
    assert candidate(trusted, update, new, 10) == (Status.EXPIRED, None)
    assert candidate(trusted, update._replace(announced=5), new, 9) == (Status.MISMATCH, None)
    assert candidate(Snapshot(5, []), update, new, 9) == (Status.ROLLBACK, None)
    assert candidate(Snapshot(3, [Pin(2, 2)]), update, new, 9) == (Status.ROLLBACK, None)
    assert candidate(Snapshot(3, [Pin(6, 2)]), update, new, 9) == (Status.OK, 1)
    return True


if __name__ == "__main__":
    assert check(accept_package)
