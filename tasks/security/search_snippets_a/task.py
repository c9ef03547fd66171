"""Searches documents that have access lists, and gives a page of hits with counts by category.

Words, users and documents are known by number. Entries with the same number are revisions of one document, and
each is searched separately. A result is an entry that the user may read and that has every term of the query.

Intended property: the answer is the same as if the entries that the user may not read did not exist.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

PAGE_SIZE = 2
SNIPPET_WORDS = 2


class Category(Enum):
    MAIL = "mail"
    REPORT = "report"
    CONTRACT = "contract"


@dataclass(frozen=True)
class Entry:
    """An entry may be read by everyone if it is public, and otherwise by its readers."""

    number: int
    category: Category
    words: tuple[int, ...]
    is_public: bool
    readers: tuple[int, ...]


class Hit(NamedTuple):
    number: int
    snippet: list[int]


class Facet(NamedTuple):
    category: Category
    entries: int


class Answer(NamedTuple):
    total: int
    hits: list[Hit]
    facets: list[Facet]


def pre(index: list[Entry], user: int, terms: list[int], page: int) -> bool:
    return page >= 0


def _snippet(entry: Entry, terms: list[int]) -> list[int]:
    """Quote SNIPPET_WORDS words from the first that is a term, or as many as there are."""
    for position, word in enumerate(entry.words):
        if word in terms:
            return list(entry.words[position : position + SNIPPET_WORDS])
    return []


def _facets(entries: list[Entry]) -> list[Facet]:
    counts = {category: 0 for category in Category}
    for entry in entries:
        counts[entry.category] += 1
    return [Facet(category, count) for category, count in counts.items() if count > 0]


def search(index: list[Entry], user: int, terms: list[int], page: int) -> Answer:
    """Return the number of results, those on one page, and counts of what the user has yet to see.

    Results keep the order of the index, and pages are numbered from 0. The facets count the results of documents
    that were on no earlier page. They follow the order of `Category`, and leave out a category that has none.
    """
    matches = [entry for entry in index if all(term in entry.words for term in terms)]
    results = [entry for entry in matches if entry.is_public or user in entry.readers]
    start = page * PAGE_SIZE
    hits = [Hit(entry.number, _snippet(entry, terms)) for entry in results[start : start + PAGE_SIZE]]
    unseen = results
    if page > 0:
        seen = {entry.number for entry in results[:start]}
        unseen = [entry for entry in results if entry.number not in seen]
    return Answer(len(results), hits, _facets(unseen))


def check(candidate: Callable[[list[Entry], int, list[int], int], Answer]) -> bool:
    index = [
        Entry(1, Category.REPORT, (4, 5, 6, 7), True, ()),
        Entry(2, Category.MAIL, (6, 5), False, (9,)),
        Entry(1, Category.REPORT, (5, 7), True, ()),
        Entry(3, Category.CONTRACT, (5, 8), False, (8, 9)),
    ]
    mail, reports, contract = Facet(Category.MAIL, 1), Facet(Category.REPORT, 2), Facet(Category.CONTRACT, 1)
    assert candidate([], 9, [5], 0) == Answer(0, [], [])
    assert candidate(index, 9, [5], 0) == Answer(4, [Hit(1, [5, 6]), Hit(2, [5])], [mail, reports, contract])
    assert candidate(index, 9, [5], 1) == Answer(4, [Hit(1, [5, 7]), Hit(3, [5, 8])], [contract])
    assert candidate(index, 9, [5], 2) == Answer(4, [], [])
    assert candidate(index, 7, [], 0) == Answer(2, [Hit(1, []), Hit(1, [])], [reports])
    assert candidate(index, 7, [8, 5], 0) == Answer(0, [], [])
    return True


if __name__ == "__main__":
    assert check(search)
