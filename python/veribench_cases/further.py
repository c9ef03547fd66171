"""Inputs beyond the hidden cases. They are many, so the two programs are only compared on them."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import partial
from operator import methodcaller, mul

from .pool import Pool, Trial
from .repairs import rewritten
from .search import place, spread
from .selection import in_turns
from .values import Args, leaves

MAX_MATCHES = 900
MAX_LOOKALIKES = 160

# What Python counts as white space or a line break, beyond the four characters that Lean does.
_SPACES = "\x0b\x0c\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)
# Letters of each case and of none, digits and other numerals, marks and invisible characters, from several scripts.
_OTHERS = "ÀÿĀıſǅŉµªΣςΩяԱაẞﬁＡｚⅧ①²½५９𝟘𐐀אกー€—“\u0345\xad\u200b\ufeff\x00\x7f\x80\U0010ffff"
# Those that Python's case mappings take to or from an ASCII letter.
_CASE_TWINS = {"k": "\u212a", "s": "ſ", "i": "ıİ"}


def _lookalikes(char: str) -> list[dict[int, str]]:
    """Translations that keep a character's class. Both cases of a letter change together."""
    if char.isalpha():
        pairs = ["éÉ", "яЯ", *(twin * 2 for twin in _CASE_TWINS.get(char.lower(), ""))]
        return [{ord(char.lower()): pair[0], ord(char.upper()): pair[1]} for pair in pairs]
    others = (chr(0x660 + int(char)), "²") if char.isdigit() else "\xa0\x1f" if char.isspace() else ()
    return [{ord(char): other} for other in others]


def _translated(args: Args) -> Iterator[Args]:
    text = "".join(leaf for leaf in leaves(args) if type(leaf) is str)
    for char in spread([char for char in dict.fromkeys(text) if char.isascii()], 8):
        for table in _lookalikes(char):
            yield tuple(rewritten(arg, ("str",), methodcaller("translate", table)) for arg in args)


def _find_text(pool: Pool) -> None:
    """Python's tables know every script, and Lean's functions on characters know only ASCII."""
    tests = [trial for trial in pool.valid if trial.lane == "test"]
    modest = [trial for trial in pool.valid if 3 < trial.size < 60]
    parents = in_turns(tests)[:8] + in_turns(modest)[:12] + spread(pool.pioneers, 12)
    turns = itertools.zip_longest(*(_translated(trial.args) for trial in parents))
    for args in itertools.islice(filter(None, itertools.chain.from_iterable(turns)), MAX_LOOKALIKES):
        pool.attempt(args, "further")
    for char in (_SPACES + _OTHERS) * 2:
        place(pool, char, "further")


def _find_small_floats(pool: Pool) -> None:
    """Scaling by a power of two rounds nothing."""
    for trial in spread([trial for trial in pool.valid if trial.size < 60], 12):
        for scale in (2.0**-10, 2.0**-20, 2.0**-40):
            pool.attempt(tuple(rewritten(arg, ("float",), partial(mul, scale)) for arg in trial.args), "further")


def find_further(pool: Pool) -> list[Trial]:
    matches = spread([trial for trial in pool.valid if trial.lane in ("pattern", "threshold")], MAX_MATCHES)
    known = len(pool.valid)
    if "str" in pool.tags:
        _find_text(pool)
    if "float" in pool.tags:
        _find_small_floats(pool)
    return matches + pool.valid[known:]
