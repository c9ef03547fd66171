import { describe, expect, test } from "vitest";
import { leftOutOf } from "../../src/grade/fidelity/left-out.ts";
import { showCall, showOutcome } from "../../src/python/show.ts";
import { open, py } from "./helpers.ts";

async function leftOut(source: string, entries?: string[]) {
  const session = await open(source, { entries });
  return leftOutOf({ module: session.module, reach: (await session.inputs()).reach, unsupported: [] });
}

async function shown(source: string) {
  const { cases, further } = await (await open(source)).inputs();
  return [...cases, ...further].map((one) => `${showCall(one)} ${showOutcome(one.outcome)}`);
}

const BUCKET = `
from dataclasses import dataclass
@dataclass
class Bucket:
    tokens: int
    def take(self, n: complex): return n <= self.tokens and not self.empty
    @property
    def empty(self): return self.tokens == 0
    def __getitem__(self, n: complex): return self.tokens
def spare(b: Bucket) -> int: return 0 if b.empty else b.tokens - 1
assert spare(Bucket(2)) == 1
`;
const HASH =
  "import zlib\ndef f(n: int) -> int:\n    rare = zlib.crc32(str(n).encode()).to_bytes(4, 'big') == b'1234'\n";

describe("what is left out", () => {
  test.each([
    ["a tested method", `${BUCKET}def test_take(): assert Bucket(3).take(2)`, /^`Bucket.take` is tested, but/],
    ["a tested operator", `${BUCKET}size = Bucket(3)[0]\nassert size == 3`, /^`Bucket.__getitem__` is tested/],
    ["a method in a test with a fixture", `${BUCKET}def test_it(bucket): assert bucket.take(1)`, /^`Bucket.take`/],
    ["a failing test", `${BUCKET}assert spare(Bucket(5)) == 5`, /^the Python's own tests fail: .*line 12/],
    [
      "a function tested beside a check",
      "def f(n: int): return n\ndef g(n: int): return -n\ndef check(c): assert c(1) == 1\ncheck(f)\nassert g(1) == -1",
      /^`g` is tested, but was not compared: .*--entry/,
    ],
    ["a callable", "def f(n: int, key=abs) -> int: return key(n)", /^`f` was never given its `key`/],
    ["an untyped None", "def f(n: int, limit=None) -> int: return limit or n", /`limit`: .*other than None/],
    ["keywords", "def f(n: int, **more) -> int: return n + len(more)", /`more`: arbitrary keyword/],
    ["a branch", `${HASH}    if rare:\n        if n: n += 1\n    return n`, /^no input reached line 5 .*`if n:`/],
    ["an arm of an expression", `${HASH}    return 77 if rare else n`, /^no input reached line 4 .*`77`/],
    ["a guard", `${HASH}    if rare: raise ValueError\n    return n`, /^no input reached line 4 .*`raise ValueError`/],
    ["a kind of answer", `${HASH.replace("-> int", "-> bool")}    return rare`, /^no input made `f` return True/],
    [
      "a side of a pattern",
      "import re\ndef f(s: str) -> str: return re.sub('a(?=b)c', '', s)",
      /^no input matched the pattern 'a\(\?=b\)c'/,
    ],
    [
      "non-ASCII text",
      "def f(s: str) -> int:\n    while not s.isascii(): pass  # pragma: no cover\n    return len(s)",
      /no answer on non-ASCII text, and no `pre` excludes/,
    ],
  ])("%s", async (_, source, sentence) => {
    expect(await leftOut(source)).toEqual([expect.stringMatching(sentence)]);
  });

  test.each([
    ["methods that only the entry calls", BUCKET],
    ["code marked as not covered", `${HASH}    if rare:  # pragma: no cover\n        return 0\n    return n`],
    [
      "guards that the precondition or the types make needless",
      `def pre(s): return s.isascii() and s != ""
def f(s: str) -> int:
    if not isinstance(s, str): raise TypeError
    if s == "": raise ValueError
    if len(s) % 2 == 0: return 1
    elif len(s) % 2 == 1: return 2
    else: raise RuntimeError`,
    ],
    [
      "a helper that runs on import, and one that only the check uses",
      `def table(): return [i if i else 9 for i in range(3)]
T = table()
def slow(n): return T[n % 3]
def f(n: int) -> int: return T[n % 3]
def check(c): assert c(4) == slow(4)
check(f)`,
    ],
  ])("nothing, for %s", async (_, source) => {
    expect(await leftOut(source)).toEqual([]);
  });

  test("nothing beside the entries that were named", async () => {
    expect(await leftOut(`${BUCKET}assert Bucket(3).take(2)`, ["spare"])).toEqual([]);
  });
});

test("a pattern is matched, and just missed at each place", async () => {
  const lines = await shown(`import re
ID = re.compile(r"[A-Z]{3}-[0-9]{4}")
def f(s: str) -> bool: return ID.fullmatch(s) is not None`);
  expect(lines.filter((line) => line.endsWith("True")).length).toBeGreaterThan(25);
  const places = ["[A-Z]", "[A-Z]", "[A-Z]", "-", "\\d", "\\d", "\\d", "\\d"];
  for (const [index, place] of places.entries()) {
    for (const other of [`(?!${place}).`, "", place + place]) {
      expect(lines).toContainEqual(expect.stringMatching(`^f\\('${places.with(index, other).join("")}'\\) False`));
    }
  }
});

test("patterns are found wherever they are written, and one leads to the next", async () => {
  const source = String.raw`import re as rx
from re import search
def f(n: int, rows: list[str], data: bytes):
    word = r"(?i)^(get|put) (\w)\2{2,3} v\d+\.\d+$"
    for row in rows:
        head, _, rest = row.partition("|")
        if rx.match(word, head) and search(r"[^a-z]{2}=\s", rest): return head
    return 1 if rx.compile(b"\x89PNG[\x00-\x08]").match(data) else None`;
  expect(await leftOut(source)).toEqual([]);
  expect((await open(source)).module.entries[0]?.returns).toEqual({
    t: "union",
    of: [{ t: "int" }, { t: "none" }, { t: "str" }],
  });
});

test("text beyond ASCII keeps the shape of the tests' inputs", async () => {
  expect(await shown("def f(a: str, b: str): return a.lower() == b.lower()\nassert f('Ok', 'oK')")).toEqual(
    expect.arrayContaining(["f('Ék', 'éK') True", "f('O\u212a', 'o\u212a') True"]),
  );
  expect(await shown("def pre(s): return s.isdecimal()\ndef f(s: str): return int(s)\nassert f('13')")).toContain(
    "f('1٣') 13",
  );
});

test("constants are counts of digits, and the module's own are lengths too", async () => {
  const session = await open("def f(n: int, s: str) -> int: return len(s[:700]) + n % 2");
  const calls = (await session.casesOfSizes(["100", "1000"])).map((one) => showCall(one)).join("\n");
  for (const n of [10n ** 100n, 10n ** 100n - 1n, 2n ** 100n, 1009n ** 2n]) expect(calls).toContain(`f(${n}, `);
  const lengths = (await session.casesOfSizes([])).map(({ args }) => [...(args[1] as { v: string }).v].length);
  expect(lengths).toEqual(expect.arrayContaining([699, 700, 701]));
});

test("a `raise` of the module's own is deliberate, and a library's is not", async () => {
  const session = await open(`import statistics
def refuse(): raise KeyError
def f(n: int) -> int:
    try:
        return [refuse, lambda: 1 // 0, lambda: statistics.median([])][n]() if n < 3 else n
    finally:
        n = 0`);
  const outcomes = await session.run([0, 1, 2].map((n) => ({ entry: "f", args: [py(n)] })));
  expect(outcomes).toMatchObject([{ deliberate: true }, { deliberate: false }, { deliberate: false }]);
});
