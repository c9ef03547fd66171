"""Prepares a structured event for the log, by masking its secret fields and shortening its texts.

A field is secret if its name is one of the given words, or ends in one of the SEPARATORS and such a word. Its whole
value is replaced by a mask, whatever it holds. Field names are not secret, and a record may repeat one.

Intended property: at any depth of the logged event, a secret field holds nothing but a mask.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Union

MAX_TEXT = 4
SEPARATORS = "_-."


@dataclass(frozen=True)
class Text:
    text: str


@dataclass(frozen=True)
class Number:
    number: int


@dataclass(frozen=True)
class Mask:
    pass


@dataclass(frozen=True)
class Items:
    items: list["Value"]


@dataclass(frozen=True)
class Record:
    fields: list[tuple[str, "Value"]]


Value = Union[Text, Number, Mask, Items, Record]


class Entry(NamedTuple):
    event: Value
    masked: int


def _is_secret(name: str, words: list[str]) -> bool:
    endings = tuple(separator + word for word in words for separator in SEPARATORS)
    return name in words or name.endswith(endings)


def _scrub_record(record: Record, words: list[str]) -> Entry:
    fields: list[tuple[str, Value]] = []
    masked = 0
    for name, value in record.fields:
        entry = Entry(Mask(), 1) if _is_secret(name, words) else _scrub(value, words)
        fields.append((name, entry.event))
        masked += entry.masked
    return Entry(Record(fields), masked)


def _scrub(value: Value, words: list[str]) -> Entry:
    if isinstance(value, Record):
        return _scrub_record(value, words)
    if isinstance(value, Items):
        entries = [_scrub(item, words) for item in value.items]
        return Entry(Items([entry.event for entry in entries]), sum(entry.masked for entry in entries))
    if isinstance(value, Text):
        return Entry(Text(value.text[:MAX_TEXT]), 0)
    return Entry(value, 0)


def redact(event: Value, words: list[str]) -> Entry:
    """Return the event as it may be logged, and the number of its fields that were masked for being secret.

    A text keeps its first MAX_TEXT characters. All else stays as it is, and in its order. An empty word is ignored,
    and a field inside a secret one is not counted.
    """
    return _scrub(event, [word for word in words if word])


def check(candidate: Callable[[Value, list[str]], Entry]) -> bool:
    pin, ann = Number(1234), Text("ann")
    assert candidate(Text("started"), []) == Entry(Text("star"), 0)
    assert candidate(Record([("id", ann), ("pw", pin)]), ["pw"]) == Entry(Record([("id", ann), ("pw", Mask())]), 1)
    names = Record([("db_pw", pin), ("upw", pin), ("", Mask())])
    assert candidate(names, ["", "pw"]) == Entry(Record([("db_pw", Mask()), ("upw", pin), ("", Mask())]), 1)
    for name in ("x-pw", "a.pw"):
        assert candidate(Record([(name, ann)]), ["pw"]) == Entry(Record([(name, Mask())]), 1)
    nested = Record([("db", Record([("pw", pin), ("pw", ann)]))])
    assert candidate(nested, ["pw"]) == Entry(Record([("db", Record([("pw", Mask()), ("pw", Mask())]))]), 2)
    assert candidate(nested, ["pw", "db"]) == Entry(Record([("db", Mask())]), 1)
    lists = Record([("to", Items([ann, Record([("id", pin)])])), ("pw", Items([pin]))])
    assert candidate(lists, ["pw"]) == Entry(Record([lists.fields[0], ("pw", Mask())]), 1)
    return True


if __name__ == "__main__":
    assert check(redact)
