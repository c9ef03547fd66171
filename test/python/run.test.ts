import { expect, test } from "vitest";
import { PythonError } from "../../src/python/session.ts";
import type { Outcome } from "../../src/python/types.ts";
import { answers, open, py } from "./helpers.ts";

test("prints, input, exits and hogs cost only their own call", async () => {
  const session = await open(`
import os, sys
print("loading")
def f(n: int) -> int:
    print('{"result": []}', flush=True)
    os.write(1, b"noise\\n")
    way = {101: "input", 102: "exit", 103: "loop", 104: "power", 105: "repeat", 106: "sum", 107: "die",
           108: "stuck", 109: "deep", 110: "large", 111: "memory"}.get(n - 10**40)
    if way == "input": input()
    if way == "exit": sys.exit(1)
    while way == "loop":
        try: n += 1
        except Exception: pass
    if way == "power": return 10 ** 10 ** 9
    if way == "repeat": return len("x" * 10 ** 12)
    if way == "sum": return sum(range(10 ** 18))
    if way == "die": os._exit(1)
    if way == "stuck": return max(iter(int, 1))
    if way == "deep": return (lambda g: g(g))(lambda g: g(g))
    if way == "large": return 10 ** 2100
    if way == "memory": return len(bytearray(10 ** 9))
    return n`);
  const rows = Array.from({ length: 11 }, (_, i) => [10n ** 40n + BigInt(101 + i)]);
  const stuck = "unknown (it hangs or ends the interpreter)";
  const steps = "unknown (it takes too many steps)";
  expect(await answers(session, "f", [[1], ...rows, [2]])).toEqual([
    "1",
    "raise EOFError",
    "raise SystemExit",
    steps,
    "unknown (it computes a number that is too large)",
    steps,
    steps,
    stuck,
    stuck,
    "unknown (it recurses too deeply)",
    "unknown (its result cannot be used: it is too large)",
    "unknown (it takes too much memory)",
    "2",
  ]);
});

test("a loop runs out of steps even where the first interruption is swallowed", async () => {
  const session = await open(`
def closing(n: int) -> int:
    while n > 10**40:
        all(digit == 0 for digit in range(n % 7 + 2))
    return n
def catching(n: int) -> int:
    try:
        while n > 10**40: n += 1
    except: pass
    while n > 10**40: n += 1
    return n`);
  const rows = Array.from({ length: 12 }, (_, i) => [10n ** BigInt(41 + i)]);
  for (const entry of ["closing", "catching"]) {
    expect(new Set(await answers(session, entry, rows))).toEqual(new Set(["unknown (it takes too many steps)"]));
  }
});

test("overlapping requests each get their own answer, until the session is closed", async () => {
  const session = await open("def f(n: int) -> int: return -n");
  const replies = await Promise.all([1, 2, 3, 4].map((n) => answers(session, "f", [[n]])));
  expect(replies.flat()).toEqual(["-1", "-2", "-3", "-4"]);
  await session.close();
  await expect(answers(session, "f", [[1]])).rejects.toThrow("closed");
});

test("floats are written as JavaScript writes them, and sets and dicts are in order", async () => {
  const session = await open(`
def same(x: float) -> float: return x
def tally(xs: list[int]): return {x: set(xs) for x in xs}
assert same(1) == 1 and tally([1])`);
  const floats = [0, 1, -2.5, 1e-7, 1.5e-6, 1e16, 1.25e20, 1e21, Number.NaN, -Infinity].map((x) => ({
    t: "float" as const,
    v: String(x),
  }));
  const outcomes = await session.run(floats.map((x) => ({ entry: "same", args: [x] })));
  expect(outcomes).toEqual(floats.map((value) => ({ kind: "value", value })));
  expect(await answers(session, "tally", [[[10, -1, 9]]])).toEqual([
    "{-1: {-1, 9, 10}, 9: {-1, 9, 10}, 10: {-1, 9, 10}}",
  ]);
});

const SUMS = `
def _ok(n): return n >= 0
def pre_total(n): return _ok(n)
def total(n: int) -> int:
    if not pre_total(n):
        raise ValueError("negative")
    return 0 if n < 1 else n + total(n - 1)
def twice(n: int) -> int:
    return 2 * total(abs(n))
assert total(3) == 6 and twice(3) == 12`;

test("edits change the functions, never the precondition, its guard or the tests", async () => {
  const session = await open(SUMS);
  const edits = await session.edits();
  expect(new Set(edits.map((edit) => edit.description.match(/line (\d+)$/)?.[1]))).toEqual(new Set(["7", "9"]));
  const edit = (description: string) =>
    edits.find((one) => one.description === description) ?? expect.fail(description);
  const looser = edit("`<` becomes `<=` on line 7");
  expect(await answers(session, "total", [[3], [-1]], looser)).toEqual(["5", "invalid input"]);
  expect(await answers(session, "twice", [[3]], looser)).toEqual(["10"]);
  expect(await answers(session, "twice", [[-3]], edit("`abs` is dropped on line 9"))).toEqual(["raise ValueError"]);
  expect(await answers(session, "total", [[3]], edit("`-` becomes `+` on line 7"))).toEqual([
    "unknown (it takes too many steps)",
  ]);
  expect(await answers(session, "total", [[3]])).toEqual(["6"]);
});

test.each(["  ", "\t", "        "])("a module indented by %j has the usual edits", async (indent) => {
  const source = "def last(xs: list[int]) -> int:\n>found = 0\n>for x in xs:\n>>found = x\n>return found";
  const edits = await (await open(source.replace(/^>+/gm, (marks) => indent.repeat(marks.length)))).edits();
  expect(edits.map((edit) => edit.description)).toEqual([
    "`0` becomes `1` on line 2",
    "`0` becomes `-1` on line 2",
    "`found = x` is dropped on line 4",
  ]);
});

test("a replaced answer is seen by other entries, and changes no other input", async () => {
  const session = await open(SUMS);
  const alteration = { call: { entry: "total", args: [py(2)] }, value: py(50) };
  expect(await answers(session, "total", [[1], [2], [3]], alteration)).toEqual(["1", "50", "6"]);
  expect(await answers(session, "twice", [[-2], [3]], alteration)).toEqual(["100", "12"]);
});

test("allows evaluates an expression over the call and both answers", async () => {
  const session = await open("SLACK = 1\ndef f(n: int) -> int: return n");
  const value = (n: number): Outcome => ({ kind: "value", value: py(n) });
  const actuals: Outcome[] = [value(6), value(7), { kind: "raise", error: "KeyError" }];
  const items = actuals.map((actual) => ({ entry: "f", args: [py(5)], expected: value(5), actual }));
  const close = "entry == 'f' and all(actual - x <= SLACK for x in (expected, args[0]))";
  expect(await session.allows(close, items)).toEqual([true, false, false]);
  expect(await session.allows("actual == 'KeyError'", items)).toEqual([false, false, true]);
  await expect(session.allows("actual ==", items)).rejects.toThrow(PythonError);
});
