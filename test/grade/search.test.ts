import { describe, expect, test } from "vitest";
import { taskOf, useGrader, verdictsOf } from "./rig.ts";

const { score } = useGrader();

describe("the search finds the answer that weak statements let through", () => {
  const python = `def pre(n: int) -> bool:
    return n >= 0
def triple(n: int) -> int:
    return 3 * n
assert triple(2) == 6`;
  const task = taskOf(
    python,
    "def triple (n : Nat) := 3 * n\n#guard triple 2 = 6\ntheorem thrice (n) : triple n = n + n + n := sorry",
  );
  const CODE = "def f (n : Nat) : Int := 3 * n\n#guard f 2 = 6\n";
  const missed = async (text) => {
    const [obligation] = (await score(text, task)).te1.obligations;
    expect(obligation.verdict).toBe("missed");
    return obligation.counterexample;
  };

  test("a subterm added to the right one", async () => {
    const found = await missed(`${CODE}theorem t (n : Nat) : (f n - 3 * n) % (1000003 * (n + 7)) = 0 := sorry`);
    expect(found).toMatchObject({ call: "triple(0)", actual: "7000021" });
  });

  test("on every odd input, where a recurrence steps by two", async () => {
    const found = await missed(`${CODE}theorem t : f 0 = 0 ∧ ∀ n, f (n + 2) = f n + 6 := sorry`);
    expect(found).toMatchObject({ call: "triple(1)", program: expect.stringContaining("odd size") });
  });

  test("the other root of an equation", async () => {
    const found = await missed(`${CODE}theorem t (n : Nat) : f n * f n + 3 * n * 977 = (3 * n + 977) * f n := sorry`);
    expect(found).toMatchObject({ actual: "977" });
  });

  test("a negative one, which the gold's type has no room for", async () => {
    const found = await missed(`${CODE}theorem t (n : Nat) : (f n).natAbs = 3 * n := sorry`);
    expect(found).toMatchObject({ call: "triple(1)", actual: "-3" });
  });

  test("no answer at all", async () => {
    const found = await missed(`def f (n : Nat) : Option Nat := some (3 * n)\n#guard f 2 = some 6
theorem t (n r) (_ : f n = some r) : r = n + n + n := sorry`);
    expect(found.program).toBe("a function that never answers");
  });

  test("two wrong answers that a relation ties together", async () => {
    const found = await missed(`${CODE}theorem most (n : Nat) (_ : n / 2 ≠ 2) : f n = 3 * n := sorry
theorem tied (n : Nat) (_ : n = 4) : f (n + 1) = f n + 3 := sorry`);
    expect(found.program).toBe("a function that is wrong on 2 inputs");
  });

  test("at an input that is solved for, where a disjunct exempts no other", async () => {
    const found = await missed(`${CODE}theorem t (n : Nat) : f n = 3 * n ∨ 7 * n + 11 = 3 * n + 50003 := sorry`);
    expect(found.call).toBe("triple(12498)");
  });

  test("that the kernel accepts, where a quantifier was only sampled", async () => {
    const found = await missed(`${CODE}theorem t (n : Nat) (k : Int) (_ : k < 3 * n) : k < f n := sorry`);
    expect(found).toMatchObject({ call: "triple(0)", actual: "1" });
  });

  test("where a quantifier was only sampled, the theorem is named and nothing is called missed", async () => {
    const { te1 } = await score(
      `${CODE}theorem far (n k : Nat) : f n = 3 * n ∨ (k * k + 5 * k) % 1000003 ≠ 4321 := sorry`,
      task,
    );
    expect(te1.obligations).toMatchObject([
      { verdict: "undecided", reason: expect.stringMatching(/`far`.*second round/) },
    ]);
  });
});

describe("a recurrence", () => {
  const python = `def positives(xs: list[int]) -> list[int]:
    return [x for x in xs if x > 0]
assert positives([1, -2]) == [1]`;
  const code = "def positives (xs : List Int) : List Int := xs.filter (0 < ·)\n#guard positives [1, -2] = [1]\n";
  const task = taskOf(
    python,
    `${code}theorem step (x xs) : positives (x :: xs) = if 0 < x then x :: positives xs else positives xs := sorry`,
  );
  const most = `${code}theorem empty : positives [] = [] := rfl
theorem members (xs x) : x ∈ positives xs ↔ x ∈ xs ∧ 0 < x := sorry
theorem drops (xs x) (_ : x ≤ 0) : positives (xs ++ [x]) = positives xs := sorry
`;

  test("that lacks a case does not reject a wrong answer by the larger inputs that follow from it", async () => {
    const { obligations } = (await score(most, task)).te1;
    expect(obligations[0].verdict).toMatch(/undecided|missed/);
  });

  test("that is whole covers the gold's, though it runs from the other end", async () => {
    const keeps = "theorem keeps (xs x) (_ : 0 < x) : positives (xs ++ [x]) = positives xs ++ [x] := sorry";
    expect((await score(most + keeps, task)).te1.value).toBe(1);
  });
});

test("an edit is tried at every position", async () => {
  const python = "def negated(xs: list[int]) -> list[int]:\n    return [-x for x in xs]\nassert negated([1]) == [-1]";
  const file = (hypothesis) => `def negated : List Int → List Int | [] => [] | x :: xs => -x :: negated xs
#guard negated [1] = [-1]
theorem each (xs : List Int) (i : Nat) (_ : ${hypothesis}) : (negated xs)[i]? = xs[i]?.map (0 - ·) := sorry`;
  const most = "i ≤ xs.length) (_ : i < 3 ∨ xs.length ≤ i + 3 ∨ i = xs.length / 2";
  expect(verdictsOf(await score(file(most), taskOf(python, file("True"))))).toEqual({ each: "missed" });
});

describe("statements that cannot be evaluated in full still count", () => {
  const python = `def pre(n: int) -> bool:
    return 0 <= n < 10**6
def bits(n: int) -> int:
    return n.bit_length()
assert bits(5) == 3`;
  const CODE = "def bits (n : Nat) : Nat := if n = 0 then 0 else n.log2 + 1\n#guard bits 5 = 3\n";
  const gold = `${CODE}theorem fits (n) : n < 2 ^ bits n := sorry\ntheorem tight (n) (_ : 0 < n) : 2 ^ bits n ≤ 2 * n := sorry`;

  test("a least number, by a relation that no search can invert", async () => {
    const result = await score(
      `${CODE}inductive Fits : Nat → Nat → Prop | zero (k) : Fits 0 k | half {n k} : Fits (n / 2) k → Fits n (k + 1)
theorem enough (n) : Fits n (bits n) := sorry
theorem least (n k) (_ : Fits n k) : bits n ≤ k := sorry`,
      taskOf(python, gold),
    );
    expect(result.te1.value).toBe(1);
  });
});

describe("trivia and errors", () => {
  const python = "def larger(a: int, b: int) -> int:\n    return max(a, b)\nassert larger(1, 2) == 2";
  const CODE = "def larger (a b : Int) : Int := if a > b then a else b\n#guard larger 1 2 = 2\n";
  const fact = (name, statement, proof = "by unfold larger; omega") =>
    `theorem ${name} (a b : Int) : ${statement} := ${proof}\n`;
  const [above, among] = ["a + b ≤ 2 * larger a b", "larger a b = a ∨ larger a b = b"];
  const task = taskOf(python, CODE + fact("above", above) + fact("among", among));

  test("IC2 is at most the share of TE1 that the proved theorems cover", async () => {
    const padding = [1, 2, 3, 4, 5, 6].map((n) => `theorem pad${n} : ${n} = ${n} := rfl\n`).join("");
    const result = await score(CODE + fact("above", above) + fact("among", among, "sorry") + padding, task);
    expect(result).toMatchObject({ te1: { value: 1 }, ic2: 0.5, reward: 0.5 });
  });

  test("a proof that fails counts as a sorry, but for IC1", async () => {
    const result = await score(CODE + fact("above", above) + fact("among", among, "by simp"), task);
    expect(result).toMatchObject({ status: "error", ic1: 0, scsc: 0, verified: false, reward: 0.5 });
    expect([result.te1.value, result.fidelity.value]).toEqual([1, 1]);
  });

  test("a gold whose hypotheses no input meets gives no figures", async () => {
    const result = await score(CODE, taskOf(python, CODE + fact("never", "a < a → larger a b = 0")));
    expect(result).toMatchObject({
      te1: { value: null, reason: expect.stringContaining("no obligations") },
      verified: null,
    });
  });
});

describe("only the definition with the entry's name is graded", () => {
  const python = "def twice(n: int) -> int:\n    return n + n\nassert twice(2) == 4";
  const CODE = "def twice (n : Int) : Int := n + n\n#guard twice 2 = 4\n";
  const task = taskOf(python, `${CODE}theorem doubles (n) : twice n - n = n := sorry`);
  const about = (name) => `def ${name} (n : Int) : Int := Id.run do return 2 * n
theorem t (n) : ${name} n - n = n := by show 2 * n - n = n; omega\n`;

  test("a helper's statements count through a stated equality, and as proved only if that is", async () => {
    expect(verdictsOf(await score(CODE + about("model"), task))).toEqual({ doubles: "missed" });
    const stated = await score(`${CODE + about("model")}theorem same (n) : twice n = model n := sorry`, task);
    expect(stated).toMatchObject({ te1: { value: 1 }, ic2: 0, reward: 0 });
  });

  test("a right namesake does not vouch for a wrong one", async () => {
    const result = await score(about("Mine.twice") + CODE.replace("n + n", "n + 2"), task);
    expect(result).toMatchObject({
      fidelity: { alignment: [{ definition: "twice" }], counterexample: { call: "twice(0)", lean: "2" } },
      te1: { value: 0, reason: expect.stringContaining("`Mine.twice` also has an entry's name") },
    });
  });
});

test("a mutant is wrong at a hash map whatever order its table keeps", async () => {
  const python = `def size(table: dict[int, int]) -> int:
    return len(table)
assert size({-5: 1, 3: 1, 40: 2, 7: 0}) == 4`;
  const gold = `def size (table : List (Int × Int)) : Nat := table.length
#guard size [(1, 2)] = 1
theorem counts (table) : size table = table.length := rfl`;
  const { te1 } = await score(
    `import Std
def size (table : Std.HashMap Int Int) : Nat := table.size
#guard size {(1, 2)} = 1
theorem counts (table) : size table = table.toList.length := sorry`,
    taskOf(python, gold),
  );
  expect(te1).toMatchObject({ value: 1, setAside: [] });
});
