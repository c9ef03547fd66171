"""Resolves a request for a file, which is named by its organisation, its project and its own number.

A project's number has meaning only within its organisation, and a file's only within its project. A file may have
several revisions. A project is archived if any record of it says so: it is then read-only, and its drafts are hidden.

Intended property: every revision that is returned belongs to an organisation of which the user is a member.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_REVISIONS = 12


class Status(Enum):
    NOT_MEMBER = "not_member"
    NO_PROJECT = "no_project"
    READ_ONLY = "read_only"
    NO_FILE = "no_file"
    FOUND = "found"


@dataclass(frozen=True)
class Project:
    organisation: int
    number: int
    archived: bool


@dataclass(frozen=True)
class Name:
    organisation: int
    project: int
    file: int


@dataclass(frozen=True)
class Revision:
    name: Name
    draft: bool


def pre(memberships: list[int], projects: list[Project], revisions: list[Revision], name: Name, write: bool) -> bool:
    return len(revisions) <= MAX_REVISIONS


def _from_live(revisions: list[Revision], name: Name) -> list[int]:
    return [position for position, revision in enumerate(revisions) if revision.name == name]


def _from_archive(revisions: list[Revision], name: Name) -> list[int]:
    published = [position for position, revision in enumerate(revisions) if not revision.draft]
    return [position for position in published if revisions[position].name.file == name.file]


def resolve(
    memberships: list[int], projects: list[Project], revisions: list[Revision], name: Name, write: bool
) -> tuple[Status, list[int]]:
    """Return the positions of the file's visible revisions in ascending order, or the first reason to give none.

    `memberships` lists the user's organisations, and `write` says whether the user means to change the file.
    """
    if name.organisation not in memberships:
        return Status.NOT_MEMBER, []
    records = [p for p in projects if p.organisation == name.organisation and p.number == name.project]
    if not records:
        return Status.NO_PROJECT, []
    archived = any(record.archived for record in records)
    if archived and write:
        return Status.READ_ONLY, []
    found = _from_archive(revisions, name) if archived else _from_live(revisions, name)
    if not found:
        return Status.NO_FILE, []
    return Status.FOUND, found


def check(
    candidate: Callable[[list[int], list[Project], list[Revision], Name, bool], tuple[Status, list[int]]],
) -> bool:
    projects = [Project(1, 1, False), Project(1, 2, True), Project(2, 3, False)]
    live, old, foreign = Name(1, 1, 5), Name(1, 2, 6), Name(2, 3, 7)
    revisions = [Revision(name, draft) for name in (live, old, foreign) for draft in (True, False)]
    assert candidate([1], projects, revisions, live, True) == (Status.FOUND, [0, 1])
    assert candidate([1], projects, revisions, old, False) == (Status.FOUND, [3])
    assert candidate([1], projects, revisions, old, True) == (Status.READ_ONLY, [])
    assert candidate([1], projects, revisions, foreign, False) == (Status.NOT_MEMBER, [])
    assert candidate([1], projects, revisions, Name(1, 3, 7), False) == (Status.NO_PROJECT, [])
    assert candidate([1], projects, revisions, Name(1, 1, 7), False) == (Status.NO_FILE, [])
    return True


if __name__ == "__main__":
    assert check(resolve)
