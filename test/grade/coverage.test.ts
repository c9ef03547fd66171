import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/support/paths.ts";
import { asideOf, taskOf, useGrader, verdictsOf } from "./rig.ts";

const { score } = useGrader();
const taskIn = (...folder) => {
  const read = (file) => readFileSync(packagePath(...folder, file), "utf8");
  return taskOf(read("task.py"), read("gold.lean"));
};
const caseTask = (name) => taskIn("test/cases/score", name);

describe("on wrap_index", () => {
  const task = caseTask("wrap_index");
  const WRAP = "def wrap (i n : Int) : Int := i % n\n#guard wrap 7 5 = 2\n";
  const BOUNDS =
    "theorem bounds (i n : Int) (h : 0 < n) : 0 ≤ wrap i n ∧ wrap i n < n := ⟨Int.emod_nonneg i (by omega), Int.emod_lt_of_pos i h⟩\n";

  test("a missed obligation is shown with a wrong program and its input", async () => {
    const { te1 } = await score(WRAP + BOUNDS, task);
    expect(te1.obligations).toMatchObject([
      { verdict: "proved", by: ["bounds"] },
      { verdict: "proved", by: ["bounds"] },
      {
        name: "congruent",
        verdict: "missed",
        counterexample: { call: "wrap_index(0, 2)", expected: "0", actual: "1" },
      },
    ]);
  });

  test("only proved theorems earn a reward, and unproved padding does not lower it", async () => {
    const result = await score(`${WRAP + BOUNDS}theorem same (i n : Int) : n ∣ i - wrap i n := sorry`, task);
    expect(result).toMatchObject({ te1: { value: 1 }, reward: 2 / 3, verified: false });
  });

  test("a false theorem is shown its counterexample, and its true part is not used", async () => {
    const result = await score(
      `${WRAP}theorem both (i n : Int) (h : 0 < n) : 0 ≤ wrap i n ∧ wrap i n ≤ i := sorry`,
      task,
    );
    expect(result.te1).toMatchObject({
      value: 0,
      setAside: [{ theorem: "both", kind: "false", reason: expect.stringContaining("i := -1, n := 1") }],
    });
  });

  test.each([
    ["one input", "i ≠ 123457"],
    ["inputs beyond a computed bound", "i < 2 ^ 200 - 1"],
    ["small inputs", "n < 40"],
  ])("a hypothesis that leaves out %s covers nothing", async (_, hypothesis) => {
    const result = await score(
      `${WRAP}theorem spec (i n : Int) (_ : 0 < n) (_ : ${hypothesis}) : wrap i n = i % n := rfl`,
      task,
    );
    expect(result).toMatchObject({ te1: { value: 0, upper: 0 }, reward: 0 });
  });

  test("a hypothesis that no sample falsifies earns nothing unless it always holds", async () => {
    const spec = (hypothesis) => `def wrap (i n : Int) : Option Int := some (i % n)\n#guard wrap 7 5 = some 2
theorem spec (i n : Int) (_ : 0 < n) (_ : ${hypothesis}) : wrap i n = some (i % n) := rfl`;
    const rare = await score(spec("i * i * i % 1000003 + n * n * n ≠ 999983 * i + 424243"), task);
    expect([rare.te1.value, rare.te1.upper, asideOf(rare)]).toEqual([0, 1, ["spec: hypothesis"]]);
    expect((await score(spec("i < i + n"), task)).te1.value).toBe(1);
  });

  test("a witness that no search can find does not stand in for a proof", async () => {
    const result = await score(
      `${WRAP}theorem hollow (i n : Int) : ∃ w : List Nat, wrap i n = i % n ∨ w.length = 50 := ⟨List.replicate 50 0, .inr rfl⟩`,
      task,
    );
    expect(result).toMatchObject({ te1: { value: 0 }, reward: 0 });
    expect(Object.values(verdictsOf(result))).toEqual(["undecided", "undecided", "undecided"]);
  });

  test("nor does an unevaluable part excuse the rest of its statement", async () => {
    const result = await score(
      `${WRAP}theorem part (i n : Int) (h : 0 < n) : ∃ r, wrap i n = r ∧ r < n ∧ ∃ g : Nat → Int, g 0 = r :=
  ⟨_, rfl, Int.emod_lt_of_pos i h, fun _ => wrap i n, rfl⟩`,
      task,
    );
    expect(verdictsOf(result)).toMatchObject({ non_negative: "undecided", congruent: "undecided" });
    expect(asideOf(result)).toEqual(["part: unevaluable"]);
  });

  test("examples, and the equivalence with an imperative version, cover nothing", async () => {
    const result = await score(
      `${WRAP}def wrapImp (i n : Int) : Int := Id.run do
  let mut r := i
  r := r % n
  return r
theorem same (i n : Int) : wrapImp i n = wrap i n := rfl
theorem examples : wrap 7 5 = 2 ∧ wrap (-1) 5 = 4 := by decide`,
      task,
    );
    expect([result.te1.upper, asideOf(result)]).toEqual([0, ["same: equivalence"]]);
  });

  test("without a gold, the survivors are shown, and a full specification leaves none", async () => {
    const own = { ...task, gold: null };
    const { te1, verified, scsc } = await score(WRAP + BOUNDS, own);
    expect({ method: te1.method, verified, scsc }).toEqual({ method: "wrong-programs", verified: false, scsc: null });
    expect(te1.value).toBe(te1.wrongPrograms.rejected / te1.wrongPrograms.tried);
    expect(te1.wrongPrograms.survivors[0]).toMatchObject({
      program: "a function whose answer always is 0",
      expected: "1",
    });
    expect(
      (await score(`${WRAP + BOUNDS}theorem same (i n : Int) : n ∣ i - wrap i n := Int.dvd_self_sub_emod`, own)).te1
        .value,
    ).toBe(1);
  });

  test("a gold that needs a missing library leaves the task unscored", async () => {
    const result = await score(WRAP, { ...task, gold: `import Mathlib\n${task.gold}` });
    expect(result).toMatchObject({
      status: "unscored",
      ic1: null,
      scsc: null,
      reason: expect.stringContaining("Mathlib"),
    });
  });
});

describe("on sort_numbers", () => {
  const task = caseTask("sort_numbers");
  const SORT = "def sort (v : List Int) : List Int := v.mergeSort (· ≤ ·)\n#guard sort [2, 1] = [1, 2]\n";

  test.each([
    ["recursive", "def Up : List Int → Prop\n  | a :: b :: rest => a ≤ b ∧ Up (b :: rest)\n  | _ => True"],
    [
      "inductive",
      "inductive Up : List Int → Prop\n  | nil : Up []\n  | one (a) : Up [a]\n  | more {a b rest} : a ≤ b → Up (b :: rest) → Up (a :: b :: rest)",
    ],
    ["indexed", "def Up (l : List Int) : Prop := ∀ i j : Fin l.length, i < j → l[i] ≤ l[j]"],
  ])("a %s predicate is evaluated", async (_, predicate) => {
    const result = await score(`${SORT}${predicate}\ntheorem up (v : List Int) : Up (sort v) := sorry`, task);
    expect(verdictsOf(result)).toEqual({
      sorted: "tested",
      permutation: "missed",
      same_length: "missed",
      same_members: "missed",
    });
  });

  test("idempotence and invariance under reordering are no specification", async () => {
    const result = await score(
      `${SORT}theorem twice (v : List Int) : sort (sort v) = sort v := sorry
theorem any_order (v w : List Int) (h : v.Perm w) : sort v = sort w := sorry`,
      task,
    );
    expect(result.te1).toMatchObject({ value: 0, upper: 0, setAside: [] });
  });

  test("a restatement is one under any relation", async () => {
    const result = await score(
      `def put (x : Int) (l : List Int) := l.takeWhile (· < x) ++ x :: l.dropWhile (· < x)
def sort (v : List Int) : List Int := v.foldr put []
#guard sort [2, 1] = [1, 2]
theorem inside (v : List Int) : (sort v).Sublist (v.foldr put []) ∧ (v.foldr put []).Sublist (sort v) := ⟨.refl _, .refl _⟩`,
      task,
    );
    expect([result.reward, asideOf(result)]).toEqual([0, ["inside: restatement"]]);
  });
});

test("a recurrence covers a gold that states it too, and what follows from that", async () => {
  const python = "def total(items: list[int]) -> int:\n    return sum(items)\nassert total([1, 2]) == 3";
  const gold = `def total (xs : List Int) : Int := xs.sum
#guard total [1] = 1
theorem step (x : Int) (xs : List Int) : total (x :: xs) = x + total xs := rfl
theorem reversed (xs : List Int) : total xs.reverse = total xs := by simp [total]`;
  const result = await score(
    `def add : List Int → Int | [] => 0 | y :: ys => y + add ys
#guard add [1] = 1
theorem unfolds (y : Int) (ys : List Int) : add (y :: ys) = y + add ys := rfl`,
    taskOf(python, gold),
  );
  expect(verdictsOf(result)).toEqual({ step: "proved", reversed: "tested" });
});

test("a round trip alone does not say what the encoding is", async () => {
  const python = `def encode(n: int) -> int:
    return n + 5
def decode(n: int) -> int:
    return n - 5
assert decode(encode(1)) == 1`;
  const code = "def encode (n : Int) := n + 5\ndef decode (n : Int) := n - 5\n#guard encode 0 = 5\n";
  const roundTrip = "theorem round_trip (n : Int) : decode (encode n) = n := by simp [encode, decode]\n";
  const gold = `${code + roundTrip}theorem shifts (n : Int) : encode n - n = 5 := by simp only [encode]; omega`;
  const { te1 } = await score(code + roundTrip, taskOf(python, gold));
  expect(te1.obligations).toMatchObject([
    { verdict: "proved" },
    { verdict: "missed", reason: expect.stringContaining("makes up for it") },
  ]);
});

test("a counterexample that is no part of the input or the answers is found by counting", async () => {
  const python =
    "def ninths(n: int) -> bool:\n    return 0 <= n < 500 and n % 9 == 0\nassert ninths(342) and not ninths(343)";
  const result = await score(
    `def ninths (n : Int) : Bool := 0 ≤ n && n < 500 && n % 9 == 0
#guard ninths 342
theorem only (n : Int) (h : ninths n = true) : 0 ≤ n ∧ n < 500 ∧ n % 9 = 0 := by simp [ninths] at h; omega
theorem all (n : Int) (h : ninths n = false) (k : Nat) : (9 * k : Int) % 1000 = n → 500 ≤ n ∨ n % 9 ≠ 0 := by
  simp [ninths] at h; omega`,
    taskOf(python, null),
  );
  expect(result).toMatchObject({ status: "ok", te1: { value: 1, wrongPrograms: { survivors: [] } } });
});

test("where a function is symmetric in two arguments, the reading that covers most counts", async () => {
  const python = "def smaller(a: int, b: int) -> int:\n    return min(a, b)\nassert smaller(1, 2) == 1";
  const code = "def smaller (a b : Int) := min a b\n#guard smaller 1 2 = 1\n";
  const below = (name) => `theorem below (a b : Int) : smaller a b ≤ ${name} := by unfold smaller; omega`;
  const swapped = await score(
    (code + below("b")).replaceAll("(a b", "(y x").replace(/\ba\b/g, "y").replace(/\bb\b/g, "x"),
    taskOf(python, code + below("a")),
  );
  expect(swapped).toMatchObject({ te1: { value: 1 }, reward: 1 });
});

test("undoing itself does not say that a function leaves the other items alone", async () => {
  const task = taskIn("tasks/easy/swap_elements");
  const result = await score(
    `def swap (xs : Array Int) (i j : Nat) := xs.swapIfInBounds i j
#guard swap #[1, 2] 0 1 == #[2, 1]
theorem size (xs i j) : (swap xs i j).size = xs.size := by simp [swap]
theorem twice (xs i j) : swap (swap xs i j) i j = xs := sorry`,
    task,
  );
  expect(verdictsOf(result)).toMatchObject({ same_length: "proved", others_stay: "missed" });
});

test("a witness between known ends is found on long inputs too", async () => {
  const { te1 } = await score(
    `def unpad : List UInt8 → Option (List UInt8)
  | a :: b :: rest =>
    if a = 0 ∧ b = 2 ∧ 8 ≤ (rest.takeWhile (· != 0)).length then (rest.dropWhile (· != 0)).tail? else none
  | _ => none
#guard unpad [0, 2, 1, 2, 3, 4, 5, 6, 7, 8, 0] == some []
theorem decodes (block message : List UInt8) : unpad block = some message ↔
  ∃ ps : List UInt8, 8 ≤ ps.length ∧ (∀ b ∈ ps, b ≠ 0) ∧ block = [0, 2] ++ ps ++ [0] ++ message := sorry`,
    taskIn("tasks/industry/pkcs1_decoding"),
  );
  expect(te1).toMatchObject({ value: 1, setAside: [] });
});
