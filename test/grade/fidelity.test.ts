import { describe, expect, test } from "vitest";
import { disagrees } from "../../src/grade/fidelity/fidelity.ts";
import { taskOf, useGrader } from "./rig.ts";

const { score } = useGrader();
const fidelity = async (python, lean) => (await score(lean, taskOf(python, null))).fidelity;

const SAME = "def same(n: int) -> int:\n    return n\nassert same(3) == 3";
const TOTAL = "def total(xs: list[int]) -> int:\n    return sum(xs)\nassert total([1, 2]) == 3";

describe("Lean that runs out of steps", () => {
  test("does not agree, and is no counterexample", async () => {
    const result = await fidelity(SAME, "partial def same (n : Int) : Int := if n < 0 then same (n - 1) + 1 else n");
    expect(result.value).toBeCloseTo(1 - result.unfinished / result.inputs);
    expect(result.unfinished).toBeGreaterThan(20);
    expect(result.reason).toBe("`same` runs out of steps on same(-1), where the Python answers");
    expect(disagrees(result)).toBe(false);
  });

  test("earns nothing with its theorems, beside a quick definition with the name", async () => {
    const lean = `def same (n : Int) : Int := n
def stalls (n : Int) : Int := if n < 100 then n else 2 ^ 2 ^ n.toNat
theorem small (n : Int) (h : n < 100) : stalls n = n := by simp [stalls, h]`;
    expect(await score(lean, taskOf(SAME, null))).toMatchObject({
      fidelity: { value: 1, alignment: [{ definition: "same" }] },
      te1: { wrongPrograms: { rejected: 0 } },
    });
  });

  test("gets more of them, and a slow specification beside it costs nothing", async () => {
    const lean = `def slow (xs : List Int) : Int := (List.range (2 ^ xs.length)).foldl (fun a _ => a) xs.sum
def total (xs : List Int) : Int := (List.range (if xs.length > 250 then 600000 else 0)).foldl (fun a _ => a) xs.sum
theorem empty : slow [] = total [] := rfl`;
    expect(await fidelity(TOTAL, lean)).toMatchObject({
      value: 1,
      unfinished: 0,
      alignment: [{ definition: "total" }],
    });
  });
});

describe("where the Python raises on purpose", () => {
  const python = `def withdraw(balance: int, amount: int) -> int:
    if amount < 0 or amount > balance:
        raise PermissionError
    return balance - amount`;
  const total = "def withdraw (b a : Int) : Int := b - a\n";

  test("a value disagrees", async () => {
    expect(await fidelity(python, total)).toMatchObject({
      counterexample: { python: "raise PermissionError" },
      reason: expect.stringMatching(/differs only where the Python raises.*`Pre`/),
    });
  });

  test("unless the types or `Pre` exclude the input", async () => {
    const typed = "def withdraw (b a : Nat) : Option Nat := if a ≤ b then some (b - a) else none";
    expect(await fidelity(python, typed)).toMatchObject({ value: 1, leftOut: [] });
    const pre = `${total}def Pre (b a : Int) : Prop := 0 ≤ a ∧ a ≤ b`;
    expect(await fidelity(python, pre)).toMatchObject({ value: 1, leftOut: [] });
  });

  test("a `Pre` must exclude all of them", async () => {
    const result = await fidelity(python, `${total}def Pre (_b a : Int) : Prop := 0 ≤ a`);
    expect(result.counterexample?.python).toBe("raise PermissionError");
  });

  test("a `Pre` that cannot be evaluated is said to be so", async () => {
    expect(await fidelity(python, `${total}def Pre (b a : Int) : Prop := 0 ≤ a ∧ ∃ k : Nat, a + k = b`)).toMatchObject({
      value: 1,
      leftOut: [expect.stringContaining("`Pre` cannot be evaluated")],
    });
  });

  test("a function that takes a proof of such a `Pre` is not run where it may be false", async () => {
    const at = "def at(xs: list[str], i: int) -> str:\n    if not 0 <= i < len(xs): raise IndexError\n    return xs[i]";
    const lean = `def Pre (xs : Array String) (i : Nat) : Prop := ∃ k, i + k + 1 = xs.size
def «at» (xs : Array String) (i : Nat) (h : Pre xs i) := if i * 3 = 7000011 then "" else xs[i]'(by grind [Pre])`;
    expect(await fidelity(at, lean)).toMatchObject({ value: 1, leftOut: [expect.stringContaining("`Pre` cannot")] });
  });

  test("but an accidental error with no `pre` only marks the input as invalid", async () => {
    const result = await fidelity(
      "def top(xs: list[int]) -> int: return xs[0]",
      "def top (xs : List Int) := xs.headD 0",
    );
    expect(result.value).toBe(1);
  });
});

test.each([
  ["has the entry's name", "def Total (_ : List Int) : Int := 42\ntheorem t (xs) : helper xs = xs.sum := rfl", "Total"],
  ["the theorems are about", "def it (_ : List Int) : Int := 42\ntheorem t (xs) : it xs = 42 := rfl", "it"],
])("the definition that %s is the counterpart, however wrong", async (_, lean, definition) => {
  const result = await fidelity(TOTAL, `def helper (xs : List Int) : Int := xs.sum\n${lean}`);
  expect(result).toMatchObject({ alignment: [{ definition }], counterexample: { lean: "42" } });
});

test.each([
  ["an equation", "if 7 * n + 31 = 5000082 then 0 else n"],
  ["one behind another", "if n / 4099 == 24421 then (if n % 1013 == 777 then 0 else n) else n"],
])("a branch that only the Lean has is found: %s", async (_, body) => {
  const result = await fidelity(SAME, `def same (n : Int) : Int := ${body}`);
  expect(result.counterexample?.lean).toBe("0");
});

test("a constant is tried as a count of digits", async () => {
  const python = "def digits(n: int) -> int:\n    return len(str(abs(n)))";
  const result = await fidelity(python, "def digits (n : Int) := ((toString n.natAbs).toList.take 100).length");
  expect(result.counterexample).toMatchObject({ python: "101", lean: "100" });
});

test("non-ASCII text is compared unless `pre` excludes it", async () => {
  const python = "def same(a: str, b: str) -> bool:\n    return a.lower() == b.lower()\nassert same('Ann', 'aNN')";
  const lean = "def same (a b : String) := a.toLower == b.toLower";
  expect(await fidelity(python, lean)).toMatchObject({
    counterexample: { python: "True", lean: "False" },
    reason: expect.stringMatching(/differs only on non-ASCII text.*`pre`/),
  });
  const result = await fidelity(`def pre(a, b): return (a + b).isascii()\n${python}`, lean);
  expect(result).toMatchObject({ value: 1, asciiOnly: true, leftOut: [], reach: { reached: 3, total: 3 } });
});

describe("numbers", () => {
  test("floats are compared relative to their own size", async () => {
    const result = await fidelity("def f(n: int) -> float: return n * 1e-19", "def f (_ : Int) : Rat := 0");
    expect(result.counterexample).toEqual({ call: "f(1)", python: "1e-19", lean: "0.0" });
  });

  test("equal numbers agree whatever their type", async () => {
    const python = "def f(n: int, split: bool): return n / 2 if split else n";
    expect((await fidelity(python, "def f (n : Rat) (split : Bool) := if split then n / 2 else n")).value).toBe(1);
  });
});

describe("no real comparison gives null", () => {
  test.each([
    ["one answer", "def f(n: int) -> bool: return hash(str(n)) == 5", "def f (_ : Int) := false", /the same answer/],
    [
      "a dozen inputs",
      "def pre(n): return n >= 0\ndef f(n: int) -> int: return 1 if n == 0 else f(n - 1) + f(n - 1)",
      "def f (n : Nat) := 2 ^ n % 2 ^ 32",
      /answered on only 1\d of the inputs/,
    ],
  ])("%s", async (_, python, lean, reason) => {
    expect(await fidelity(python, lean)).toMatchObject({ value: null, reason: expect.stringMatching(reason) });
  });

  test("but a dozen may be the whole domain", async () => {
    const python = "def pre(month): return 1 <= month <= 12\ndef f(month: int) -> int: return (month + 2) // 3";
    expect(await fidelity(python, "def f (m : Nat) := (m + 2) / 3")).toMatchObject({ value: 1, inputs: 12 });
  });
});

test.each([
  [SAME, "def same (n : Nat) := n", /differs only on negative numbers.*`Int`.*`pre`/],
  [SAME, "noncomputable def same (n : Int) := Classical.choose (⟨n, rfl⟩ : ∃ m, m = n)", /^`same` is noncomputable/],
  [
    "def f(rows: dict[str, list[int]], k: int):\n    if k < 0: raise KeyError\n    return (k, 'a') if rows else None",
    "def f (k : Int) := k",
    /fits `f\(rows: dict\[str, list\[int\]\], k: int\) -> None \| tuple\[int, str\]`, as `List \(String × List Int\) → Int → Except String \(Option \(Int × String\)\)` would/,
  ],
])("the reason names the remedy (%#)", async (python, lean, reason) => {
  const result = await fidelity(python, lean);
  expect(result.reason).toMatch(reason);
  expect(disagrees(result)).toBe(true);
});

test("a result type with no room for `None` is wrong only there", async () => {
  const result = await fidelity("def f(n: int) -> int:\n    if n > 0: return n - 1", "def f (n : Int) := n - 1");
  expect(result.counterexample).toEqual({ call: "f(0)", python: "None", lean: "-1" });
  expect(result.value).toBeGreaterThan(0.3);
});

test("parameters with the Python's names are not swapped to make wrong code agree", async () => {
  const python = "def less(a: int, b: int, c: int) -> int:\n    return a - b + 2 * c\nassert less(3, 1, 0) == 2";
  const having = (params, body) => fidelity(python, `def less (${params} : Int) : Int := ${body}`);
  expect((await having("a b z", "b - a + 2 * z")).counterexample).toBeDefined();
  expect((await having("b a c", "a - b + 2 * c")).value).toBe(1);
  expect((await having("a y z", "y - a + 2 * z")).value).toBe(1);
});
