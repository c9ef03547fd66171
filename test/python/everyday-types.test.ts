import { expect, test } from "vitest";
import { leanSignature } from "../../src/grade/fidelity/lean-type.ts";
import { callKey, examplesOf } from "../../src/grade/values.ts";
import { showCall, showOutcome, showSignature } from "../../src/python/show.ts";
import { shrinks } from "../../src/python/shrink.ts";
import { open } from "./helpers.ts";

const IMPORTS = `from __future__ import annotations
import enum
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from fractions import Fraction
from typing import *
T = TypeVar("T")
`;

async function study(source: string) {
  const session = await open(IMPORTS + source);
  const { entries, records } = session.module;
  const [entry] = entries;
  const { cases, further, reach } = await session.inputs();
  const examples = examplesOf([...cases, ...further], "f");
  const shown = examples.map((one) => [showCall(one, records, entry), showOutcome(one.outcome, records, entry)]);
  return { session, entry, examples, reach, shown, answers: new Map(shown) };
}

test.each([
  [
    "def f(a: Decimal, b: Fraction) -> dict[Decimal, Fraction]: return {a: b, a + 1: b / 3}",
    "f(a: Decimal, b: Fraction) -> dict[Decimal, Fraction]",
    "Rat → Rat → List (Rat × Rat)",
  ],
  [
    "def f(day: date, at: time, wait: timedelta) -> datetime: return datetime.combine(day, at) + wait",
    "f(day: date, at: time, wait: timedelta) -> datetime",
    "Date → Int → Int → Int",
  ],
  [
    "def f(at: datetime): return at - timedelta(hours=1)\nassert f(datetime(2024, 1, 1, tzinfo=timezone.utc))",
    "f(at: datetime[UTC]) -> datetime[UTC]",
    "Int → Int",
  ],
  [
    `class Base(TypedDict, total=False):
    note: Optional[str]
    size: int
class Line(Base):
    qty: int
def f(line: Line) -> Line: return {**line, "qty": line.get("size", 0) + ("note" in line)}`,
    "f(line: Line) -> Line",
    "Line → Line",
  ],
  [
    `Id = NewType("Id", int)
def f(a: Literal[1, 2, "auto", None], *rest: Id, by: Literal[10, 16] = 10) -> int: return sum(rest) * by + (a == 1)`,
    "f(a: Literal[1, 2] | Literal['auto'] | None, *rest: int, by: Literal[10, 16]) -> int",
    "Option (Int ⊕ String) → List Int → Int → Int",
  ],
  [
    `@dataclass
class Chain(Generic[T]):
    head: T
    tail: Optional[Chain[T]]
def f(words: Chain[str], flags: Chain[bool]) -> Chain[int]: return Chain(len(words.head + "a") + flags.head, None)`,
    "f(words: Chain[str], flags: Chain[bool]) -> Chain[int]",
    "Chain String → Chain Bool → Chain Int",
  ],
  [
    `def f(queue: deque[int], seen: Counter[str], tags: frozenset[int], data: bytearray) -> OrderedDict[int, int]:
    return OrderedDict((n, seen["a"] + len(tags) + len(data)) for n in queue.copy())`,
    "f(queue: deque[int], seen: Counter[str], tags: frozenset[int], data: bytearray) -> OrderedDict[int, int]",
    "List Int → List (String × Int) → List Int → List UInt8 → List (Int × Int)",
  ],
  [
    "def f(groups: defaultdict[int, list[int]], n: int) -> None: groups[n % 2].append(n)",
    "f(groups: defaultdict[int, list[int]], n: int) -> defaultdict[int, list[int]]",
    "List (Int × List Int) → Int → List (Int × List Int)",
  ],
  [
    "def f(queue, amount): return queue.copy().popleft() * amount\nassert f(deque([1]), Decimal('2.50'))",
    "f(queue: deque[int], amount: Decimal) -> Decimal",
    "List Int → Rat → Rat",
  ],
  [
    "def f(xs: list[T], key: Optional[Callable[[T], Any]] = None) -> list[T]: return sorted(xs, key=key)",
    "f(xs: list[int], key: Callable[[int], int] | None) -> list[int]",
    "List Int → Option (Int → Int) → List Int",
  ],
  [
    "def f(step, words): return sum(step(w, 1) for w in words)\nassert f(lambda w, n: len(w) > n, ['ab', 'c']) == 1",
    "f(step: Callable[[str, int], bool], words: list[str]) -> int",
    "(String → Int → Bool) → List String → Int",
  ],
])("%s", async (source, signature, lean) => {
  const { session, entry, examples, shown, reach } = await study(source);
  expect([showSignature(entry), leanSignature(entry, false), entry.omitted]).toEqual([signature, lean, []]);
  expect(reach.missed).toEqual([]);
  const answered = examples.filter(({ outcome }) => outcome.kind === "value");
  expect(new Set(answered.map(callKey)).size).toBeGreaterThan(100);
  expect(await session.run(examples)).toEqual(examples.map(({ outcome }) => outcome));

  // What is shown is Python that gives what is shown.
  const claims = shown.filter(([, answer]) => !answer.startsWith("raise")).filter((_, index) => index % 8 === 0);
  const relation = entry.mutates.length > 0 ? "is None and" : "==";
  const checked = await open(
    `${IMPORTS}${source}\ndef test_shown():\n${claims.map(([call, answer]) => `    assert ${call} ${relation} ${answer}`).join("\n")}`,
  );
  expect(checked.module.tests.failure).toBeNull();

  const smaller = answered.slice(-20).flatMap(({ args }) =>
    entry.params.flatMap(({ type }, index) =>
      shrinks(args[index], type, session.module.records)
        .slice(0, 3)
        .map((value) => ({ entry: "f", args: args.with(index, value) })),
    ),
  );
  expect((await session.run(smaller)).filter(({ kind }) => kind === "value").length).toBeGreaterThan(
    smaller.length / 2,
  );
});

test("inputs fall on and beside the module's own amounts, dates and durations", async () => {
  const { answers } = await study(`
LIMIT = Decimal("1234.56")
def f(x: Union[Decimal, date, timedelta]) -> bool:
    if isinstance(x, Decimal): return x >= LIMIT
    return x < date(2031, 7, 19) if isinstance(x, date) else x > timedelta(minutes=17)`);
  expect(Object.fromEntries(answers)).toMatchObject({
    "f(Decimal('1234.56'))": "True",
    "f(Decimal('1234.55'))": "False",
    "f(date(2031, 7, 19))": "False",
    "f(date(2031, 7, 18))": "True",
    "f(timedelta(seconds=1020))": "False",
    "f(timedelta(seconds=1020, microseconds=1))": "True",
  });
});

test("a table has a case for each call of it, however the arguments were computed", async () => {
  const { shown } = await study("def f(g: Callable[[int], int], n: int) -> int: return g(1000 * abs(n) + 1007)");
  const tables = shown.filter(([call]) => !call.startsWith("f(lambda *args: "));
  expect(tables.length).toBeGreaterThan(100);
  for (const [call, answer] of tables) expect(call).toContain(`007: ${answer}}`);
});

test("a precondition gets `*args` and keyword-only arguments as the function does", async () => {
  const { examples } = await study(`
def pre(*amounts, cap): return all(0 <= amount <= cap for amount in amounts)
def f(*amounts: int, cap: int) -> int: return min(amounts, default=0)`);
  const least = examples.map(({ outcome }) => Number(outcome.value.v));
  expect([Math.min(...least), Math.max(...least) > 5]).toEqual([0, true]);
});

test.each([
  ["def f(n: int, log: Callable[[int], None]) -> int: return n", /called for its effects/],
  ["def f(g: Callable[[int], int]) -> Callable[[int], int]: return g", /a function as a result/],
  ["def f(g: Callable[[str], int], n: int) -> int: return g(n)", /with other arguments than that takes/],
  ["def f(n: int): return Decimal('NaN')", /it is `Decimal\('NaN'\)`/],
  ["def f(n: int): return datetime(2024, 1, 1, tzinfo=timezone(timedelta(hours=1)))", /time zone other than UTC/],
])("%s is refused, with the reason", async (source, reason) => {
  const { module } = await open(IMPORTS + source);
  expect(module.entries[0].returns).toEqual({ t: "unsupported", why: expect.stringMatching(reason) });
});
