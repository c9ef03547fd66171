"""Runs one user's batch of moves and renames in a document store, where rights come from a document's folder.

To move or rename a document, the user needs the right to edit the folder that it is in. A move also needs either right
on the folder that it goes to. A folder where the user may only deposit is a drop box: they cannot change what is in it.

Intended property: an operation is carried out only if the user has those rights in the store as the earlier operations
of the batch have left it.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Callable, NamedTuple, Union

MAX_BATCH = 10


@dataclass(frozen=True)
class Document:
    """A name is unique in the whole store, and stays so."""

    name: str
    folder: int


@dataclass(frozen=True)
class Rights:
    edit: list[int]
    deposit: list[int]


@dataclass(frozen=True)
class Move:
    name: str
    folder: int


@dataclass(frozen=True)
class Rename:
    name: str
    new_name: str


Operation = Union[Move, Rename]


class Verdict(Enum):
    DONE = "done"
    MISSING = "missing"
    DENIED = "denied"
    NAME_TAKEN = "name taken"


class Report(NamedTuple):
    verdicts: list[Verdict]
    store: list[Document]


def pre(rights: Rights, store: list[Document], batch: list[Operation]) -> bool:
    return len(batch) <= MAX_BATCH and len({document.name for document in store}) == len(store)


def _permitted(rights: Rights, store: list[Document], operation: Operation) -> bool:
    if isinstance(operation, Move) and operation.folder not in rights.edit + rights.deposit:
        return False
    return any(document.name == operation.name and document.folder in rights.edit for document in store)


def _verdict(store: list[Document], operation: Operation, permitted: bool) -> Verdict:
    names = [document.name for document in store]
    if operation.name not in names:
        return Verdict.MISSING
    if not permitted:
        return Verdict.DENIED
    if isinstance(operation, Rename) and operation.new_name in names:
        return Verdict.NAME_TAKEN
    return Verdict.DONE


def _changed(document: Document, operation: Operation) -> Document:
    if document.name != operation.name:
        return document
    if isinstance(operation, Move):
        return replace(document, folder=operation.folder)
    return replace(document, name=operation.new_name)


def run_batch(rights: Rights, store: list[Document], batch: list[Operation]) -> Report:
    """Return a verdict for each operation, and the store afterwards with its documents in their old order.

    An operation fails for the first of these reasons: no document has the name, a right is lacking, or the new name is
    in use, even by the same document. One that fails changes nothing, and the batch goes on.
    """
    verdicts = []
    permissions = [_permitted(rights, store, operation) for operation in batch]
    for operation, permitted in zip(batch, permissions):
        verdict = _verdict(store, operation, permitted)
        if verdict is Verdict.DONE:
            store = [_changed(document, operation) for document in store]
        verdicts.append(verdict)
    return Report(verdicts, list(store))


def check(candidate: Callable[[Rights, list[Document], list[Operation]], Report]) -> bool:
    done, missing, denied, taken = Verdict
    rights = Rights([1, 2], [3])
    a, b = Document("a", 1), Document("b", 3)
    assert candidate(rights, [a, b], []) == Report([], [a, b])
    assert candidate(rights, [a, b], [Move("a", 3)]) == Report([done], [Document("a", 3), b])
    assert candidate(rights, [a, b], [Move("a", 4), Move("b", 1)]) == Report([denied, denied], [a, b])
    assert candidate(rights, [a, b], [Rename("a", "b"), Rename("a", "a")]) == Report([taken, taken], [a, b])
    batch: list[Operation] = [Move("a", 2), Rename("a", "c"), Move("a", 1)]
    assert candidate(rights, [a, b], batch) == Report([done, done, missing], [Document("c", 2), b])
    return True


if __name__ == "__main__":
    assert check(run_batch)
