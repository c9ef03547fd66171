import { beforeAll, describe, expect, test } from "vitest";
import { submissionFromText } from "../../src/task/submission.ts";
import { goalsOf, proving, taskOf, useGrader } from "./rig.ts";

const { grader, score, reward, obligations } = useGrader();

const TRIANGLE = `
def pre(n: int) -> bool:
    return 0 <= n <= 10**6

def triangle(n: int) -> int:
    return sum(range(n + 1))

assert triangle(3) == 6
`;
const triangle = taskOf(
  TRIANGLE,
  `def total : Nat → Nat
  | 0 => 0
  | n + 1 => total n + (n + 1)
#guard total 3 = 6
theorem gauss (n : Nat) : 2 * total n = n * (n + 1) := by induction n <;> grind [total]
theorem at_most_square (n : Nat) : total n ≤ n * n := by induction n <;> grind [total]`,
);
const BY_STEPS = `namespace Mine
def triangle (n : Nat) : Nat := n * (n + 1) / 2
#guard triangle 3 = 6
private theorem expand (n : Nat) : (n + 1) * (n + 1 + 1) = n * (n + 1) + 2 * (n + 1) := by grind
theorem start : triangle 0 = 0 := rfl
theorem step (n : Nat) : triangle (n + 1) - triangle n = n + 1 := by simp only [triangle, expand]; omega
end Mine`;
const GAUSS = `intro n; unfold adapt; induction n with
  | zero => simp [h.start]
  | succ n ih => have := h.step n; rw [expand]; omega`;
const SQUARE = `intro n; unfold adapt; induction n with
  | zero => simp [h.start]
  | succ n ih => have := h.step n; grind`;

describe("a second round", () => {
  let text: string;
  beforeAll(async () => {
    const round = await obligations(BY_STEPS, triangle);
    expect(round.goals).toEqual([
      { name: "Round2.gauss", obligation: "gauss" },
      { name: "Round2.at_most_square", obligation: "at_most_square" },
    ]);
    text = proving(round.lean, { at_most_square: SQUARE });
  });

  test("turns an estimate into the kernel's word", async () => {
    const first = await score(BY_STEPS, triangle);
    expect(first).toMatchObject({ reward: 0, verified: false, te1: { value: 1, lower: 0 } });
    const second = await score(BY_STEPS, triangle, proving(text, { gauss: GAUSS }));
    expect(second).toMatchObject({ reward: 1, verified: true, te1: { lower: 1 }, proofs: { status: "ok" } });
    expect(second.goals.map(({ prover }) => prover)).toEqual(["second-round", "second-round"]);
  });

  test("gives the same reward where that alone is asked for", async () => {
    const { te1, d1, d2, skill, scsc, ...rest } = await score(BY_STEPS, triangle, text);
    expect(rest).toMatchObject({ reward: 0.5, verified: false });
    expect(te1.value).toBe(1);
    expect(await reward(BY_STEPS, triangle, text)).toEqual(rest);
  });

  test("is checked without the task", async () => {
    const proofs = submissionFromText(proving(text, { gauss: "rfl" }), "proofs.lean");
    const result = await grader().check(submissionFromText(BY_STEPS), { proofs });
    expect(result).toMatchObject({ status: "ok", ic2: 1, proofs: { file: "proofs.lean", status: "error" } });
    expect(result.proofs.theorems.map(({ name, status }) => `${name} ${status}`)).toEqual([
      "Round2.gauss sorry",
      "Round2.at_most_square proved",
    ]);
  });

  const CHANGED = /not the goal that was set/;
  const edit = (from, to, proof) => () => {
    expect(text).toMatch(from);
    return proving(text.replace(from, to), { gauss: proof });
  };
  test.each([
    ["a sorry", () => text, /has an error or a `sorry`/],
    ["a proof that fails", () => proving(text, { gauss: "exact h.nothing (" }), /has an error or a `sorry`/],
    ["a missing theorem", edit("theorem gauss", "theorem gauss'", GAUSS), /no theorem `Round2.gauss`/],
    [
      "an axiom",
      edit("theorem gauss", "axiom given (p : Prop) : p\ntheorem gauss", "exact given _"),
      /axiom `Round2.given`/,
    ],
    [
      "native_decide",
      () =>
        proving(text, {
          gauss: `have : 2 = 1 + 1 := (by native_decide); refine (fun (_ : 2 = 1 + 1) => ?_) this; ${GAUSS}`,
        }),
      /compiled code/,
    ],
    ["another conclusion", edit("Gold.gauss (adapt f)", "True", "trivial"), CHANGED],
    ["another definition of the goal", edit("2 * g n = n * (n + 1)", "g n = g n", "exact fun _ => rfl"), CHANGED],
    [
      "one more premise",
      edit("theorem gauss (f : Nat → Nat)", "theorem gauss (f : Nat → Nat) (no : False)", "exact no.elim"),
      CHANGED,
    ],
    [
      "the goal as its own premise",
      edit("theorem gauss (f : Nat → Nat)", "theorem gauss (f : Nat → Nat) (it : Gold.gauss (adapt f))", "exact it"),
      CHANGED,
    ],
    [
      "a notation that changes the statement",
      edit(
        "theorem gauss",
        'section\nlocal macro:max "Gold.gauss" _x:term:max : term => `(True)\ntheorem gauss',
        "trivial\nend",
      ),
      CHANGED,
    ],
  ])("with %s loses that goal alone", async (_, proofs, reason) => {
    const result = await reward(BY_STEPS, triangle, proofs());
    expect(result).toMatchObject({ reward: 0.5, verified: false });
    expect(goalsOf(result)).toEqual({ gauss: "open", at_most_square: "proved" });
    expect(result.goals[0].reason).toMatch(reason);
  });

  test.each([
    ["the premises", edit("  start : f 0 = 0", "  start : f 0 = 0\n  no : False", "exact h.no.elim")],
    [
      "the adapter",
      edit("  f a\n", "  a * (a + 1) / 2\n", "intro n; unfold adapt; have := Nat.even_mul_succ_self n; omega"),
    ],
  ])("that changes %s earns nothing", async (what, proofs) => {
    const result = await reward(BY_STEPS, triangle, proofs());
    expect(result.reward).toBe(0);
    if (what === "the premises")
      expect(result.goals.map(({ reason }) => reason)).toEqual([
        expect.stringMatching(CHANGED),
        expect.stringMatching(CHANGED),
      ]);
  });

  test("is refused what a file is refused", async () => {
    const result = await reward(
      BY_STEPS,
      triangle,
      `set_option debug.skipKernelTC true\n${proving(text, { gauss: GAUSS })}`,
    );
    expect(result).toMatchObject({ status: "ok", reward: 0, proofs: { status: "refused" } });
    expect(result.proofs.reason).toMatch(/line 1: the option `debug.skipKernelTC`/);
  });

  test("may assume another goal, which then has to be proved", async () => {
    const assuming = (await obligations(BY_STEPS, triangle)).lean.replace(
      "theorem at_most_square (f : Nat → Nat)",
      "$& (known : Gold.gauss (adapt f))",
    );
    const at_most_square = "intro n; have := known n; have := Nat.le_mul_self n; grind";
    expect((await reward(BY_STEPS, triangle, proving(assuming, { at_most_square }))).reward).toBe(0);
    expect((await reward(BY_STEPS, triangle, proving(assuming, { at_most_square, gauss: GAUSS }))).reward).toBe(1);
  });

  test("is not offered to a file that could earn nothing by it", async () => {
    const wrong = await obligations(BY_STEPS.replace("#guard triangle 3 = 6", ""), triangle);
    expect(wrong).toMatchObject({ lean: "", goals: [], reason: "the file has no test that passes" });
  });
});

test("a gold's recursion is printed as one, though its source cannot be read beside the file's types", async () => {
  const python = `from enum import Enum
class Kind(Enum):
    LOW = 1
    HIGH = 2
def codes(kinds: list[Kind]) -> list[int]:
    return [kind.value for kind in kinds]
assert codes([Kind.HIGH]) == [2]`;
  const gold = `namespace Reference
inductive Kind | low | high
def Kind.code : Kind → Nat | .low => 1 | .high => 2
def codes (kinds : List Kind) : List Nat := kinds.map Kind.code
#guard codes [.high] = [2]
def spells : List Kind → List Nat → Bool
  | [], rest => rest.isEmpty
  | kind :: others, first :: rest => first = kind.code && spells others rest
  | _, _ => false
theorem spelt (kinds) : spells kinds (codes kinds) := by induction kinds <;> simp_all [codes, spells]
end Reference`;
  const file = `inductive Kind | low | high
def codes (kinds : List Kind) : List Nat := kinds.map fun | .low => 1 | .high => 2
#guard codes [.high] = [2]
theorem empty : codes [] = [] := rfl
theorem joined (a b) : codes (a ++ b) = codes a ++ codes b := List.map_append
theorem single : codes [.low] = [1] ∧ codes [.high] = [2] := ⟨rfl, rfl⟩`;
  const task = taskOf(python, gold);
  const { lean, withoutGoal } = await obligations(file, task);
  expect(withoutGoal).toEqual([]);
  expect(lean).toMatch(/def spells.*spells others rest/s);
  const spelt = `intro kinds; induction kinds with
  | nil => simp [adapt, h.empty, Gold.spells]
  | cons kind others ih =>
    rw [adapt, ← List.singleton_append, h.joined]
    cases kind <;> simp only [h.single] <;> exact ih`;
  expect(await reward(file, task, proving(lean, { spelt }))).toMatchObject({ reward: 1 });
});

describe("without a gold", () => {
  const own = taskOf(TRIANGLE, null);

  test("the one goal is uniqueness, and there is no reward", async () => {
    expect(await reward(BY_STEPS, own)).toMatchObject({ reward: null, verified: false });
    const { lean, goals } = await obligations(BY_STEPS, own);
    expect(goals).toEqual([{ name: "Round2.uniqueness", obligation: "uniqueness" }]);
    const uniqueness = `intro n; induction n with
  | zero => exact h.start
  | succ n ih => have := h.step n; have := step n; omega`;
    expect(await score(BY_STEPS, own, proving(lean, { uniqueness }))).toMatchObject({
      reward: null,
      verified: true,
      te1: { value: 1 },
    });
  });

  test("the file's own theorem can close it", async () => {
    const file = `${BY_STEPS}
open Mine
theorem unique (g : Nat → Nat) (zero : g 0 = 0) (next : ∀ n, g (n + 1) - g n = n + 1) (n : Nat) : g n = triangle n := by
  induction n with
  | zero => exact zero
  | succ n ih => have := next n; have := step n; omega`;
    expect(await reward(file, own)).toMatchObject({ verified: true, goals: [{ prover: "grader" }] });
  });
});

describe("the file's own precondition", () => {
  const task = taskOf("def twice(n: int) -> int:\n    return n + n\n\nassert twice(2) == 4\n", null);
  const under = (pre) => `def twice (n : Int) : Int := n + n
#guard twice 2 = 4
def Pre (n : Int) : Prop := ${pre}
theorem correct (n : Int) (_ : Pre n) : twice n - n = n := by unfold twice; omega`;

  test("is printed with uniqueness", async () => {
    expect(await reward(under("n < n + 1"), task)).toMatchObject({ verified: true, goals: [{ assumes: "n < n + 1" }] });
  });

  test("disagrees with the Python where it excludes an input", async () => {
    const result = await score(under("n ≠ 77"), task);
    expect(result).toMatchObject({
      verified: false,
      fidelity: { counterexample: { call: "twice(77)", python: "154" } },
    });
    expect(result.te1.value).toBeLessThan(1);
  });

  test("verifies nothing if it cannot be decided", async () => {
    const result = await reward(under("∃ k : Nat, n = 2 ^ k"), task);
    expect(result).toMatchObject({ verified: false, fidelity: { value: 1 } });
    expect(result.goals[0].reason).toMatch(/which Lean cannot decide for twice\(0\)/);
  });
});

describe("the traps", () => {
  const HALF = `
def pre(n: int) -> bool:
    return n >= 0

def half(n: int) -> int:
    return n // 2

assert half(5) == 2
`;
  const goldIn = (type, pre) => `def half (n : ${type}) : ${type} := n / 2
#guard half 5 = 2
def Pre (n : ${type}) : Prop := ${pre}
theorem below (n : ${type}) (_ : Pre n) : 2 * half n ≤ n := by unfold half; omega
theorem above (n : ${type}) : n < 2 * half n + 2 := by unfold half; omega`;
  const [naturals, integers] = [taskOf(HALF, goldIn("Nat", "True")), taskOf(HALF, goldIn("Int", "0 ≤ n"))];
  const code = (type) => `def half (n : ${type}) : ${type} := n / 2\n#guard half 5 = 2\n`;
  const stating = (type, claim) => `${code(type)}theorem t (n : ${type}) : ${claim} := by unfold half; omega`;

  test("a result is not clamped into the gold's type", async () => {
    // With \`Int.toNat\` around it, a function that answers -1 would pass for one that answers 0.
    const file = stating("Int", "2 * half n ≤ n");
    expect(goalsOf(await reward(file, naturals))).toEqual({ below: "open", above: "open" });
    expect((await obligations(file, naturals)).lean).toMatch(/def Fits.*0 ≤ f \(?↑n/s);
    const bounded = stating("Int", "2 * half n ≤ n ∧ (0 ≤ n → 0 ≤ half n)");
    expect(goalsOf(await reward(bounded, naturals))).toEqual({ below: "proved", above: "open" });
  });

  test("a narrower argument is asked about valid inputs only, and earns nothing about others", async () => {
    const file = stating("Nat", "2 * half n ≤ n ∧ n < 2 * half n + 2");
    expect(await reward(file, integers)).toMatchObject({ reward: 1, verified: true });
    const total = taskOf(HALF.replace("n >= 0", "True"), goldIn("Int", "True"));
    const result = await score(file, total);
    expect(result.fidelity.counterexample.lean).toMatch(/cannot take this input/);
    expect(goalsOf(result)).toEqual({ below: "open", above: "open" });
  });

  test.each([
    ["a false statement", "theorem t (n : Nat) : half n < half n := sorry"],
    [
      "a statement about an empty type",
      "instance : Nonempty Empty := sorry\ntheorem t (e : Empty) (n : Nat) : 2 * half n ≤ n ∧ n < 2 * half n + 2 := e.elim",
    ],
    [
      "the code behind a definition",
      "def Post (n r : Nat) : Prop := r = half n\ntheorem t (n : Nat) : Post n (half n) := rfl",
    ],
    [
      "the code behind an opaque",
      "opaque same (n : Nat) : {r // half n = r} := ⟨_, rfl⟩\ntheorem t (n : Nat) : half n = (same n).val := (same n).property",
    ],
    [
      "the code behind an inductive",
      "inductive Is (n : Nat) : Nat → Prop | it : Is n (half n)\ntheorem t (n : Nat) : Is n (half n) := .it",
    ],
    [
      "an instance that makes every ≤ true",
      "instance (priority := high) : LE Nat := ⟨fun _ _ => True⟩\ntheorem t (n : Nat) : 2 * half n ≤ n := trivial",
    ],
  ])("%s gives no premise that helps", async (_, theorems) => {
    const file = code("Nat") + theorems;
    const { lean, goals } = await obligations(file, naturals);
    expect(goals.map(({ obligation }) => obligation)).toEqual(["below", "above"]);
    const attempt =
      "first | exact fun _ => trivial | (intro n; cases h.t n; grind [adapt, half]) | (have := h.t; grind [Gold.below, Gold.above, adapt, half])";
    const result = await reward(file, naturals, proving(lean, { below: attempt, above: attempt }));
    expect(goalsOf(result)).toEqual({ below: "open", above: "open" });
    expect((await reward(file, taskOf(HALF, null))).verified).toBe(false);
  });

  test.each([
    [
      "an empty result type",
      "structure Answer where\n  value : Nat\n  absurd : False\ndef half (n : Nat) : Answer := ⟨n / 2, sorry⟩",
      /rests on a `sorry`/,
    ],
    [
      "an instance that is false at one input",
      "class Small (n : Nat) : Prop where\n  out : n * n % 1000003 ≠ 338213\ninstance : Small n := sorry\ndef half (n : Nat) [s : Small n] : Fin (if n * n % 1000003 = 338213 then 0 else n + 1) :=\n  ⟨n / 2, by simp [s.out]; omega⟩",
      /rests on a `sorry`/,
    ],
    [
      "code that has its answer by never giving it",
      `instance (n : Nat) : Nonempty {r // 2 * r ≤ n ∧ n < 2 * r + 2} := ⟨⟨n / 2, by omega⟩⟩
partial def spin (n turns : Nat) : {r // 2 * r ≤ n ∧ n < 2 * r + 2} := spin n (turns + 1)
def half (n : Nat) : Nat := if n < 3 then n / 2 else (spin n 0).val
theorem t (n : Nat) : 2 * half n ≤ n ∧ n < 2 * half n + 2 := by have := (spin n 0).property; unfold half; split <;> omega`,
      /may never finish/,
    ],
    [
      "the same as a fixed point",
      `instance (n : Nat) : Nonempty {r // 2 * r ≤ n ∧ n < 2 * r + 2} := ⟨⟨n / 2, by omega⟩⟩
def spin (n turns : Nat) : {r // 2 * r ≤ n ∧ n < 2 * r + 2} := spin n (turns + 1)
partial_fixpoint
def half (n : Nat) : Nat := if n < 3 then n / 2 else (spin n 0).val
theorem t (n : Nat) : 2 * half n ≤ n ∧ n < 2 * half n + 2 := by have := (spin n 0).property; unfold half; split <;> omega`,
      /may never finish/,
    ],
    [
      "the same with the library's fixed point, on no input that is tried",
      `instance (n : Nat) : Nonempty {r // 2 * r ≤ n ∧ n < 2 * r + 2} := ⟨⟨n / 2, by omega⟩⟩
def spin (n : Nat) : {r // 2 * r ≤ n ∧ n < 2 * r + 2} :=
  WellFounded.extrinsicFix (C := fun _ : Nat => _) (fun _ _ => True) (fun turns again => again (turns + 1) trivial) 0
def half (n : Nat) : Nat := if 2 * (n >>> 1) ≤ n ∧ n < 2 * (n >>> 1) + 2 then n >>> 1 else (spin n).val
theorem t (n : Nat) : 2 * half n ≤ n ∧ n < 2 * half n + 2 := by have := (spin n).property; unfold half; split <;> omega`,
      /rests on `spin`, which may never finish/,
    ],
  ])("%s gets no goal", async (_, definitions, reason) => {
    const result = await reward(
      `${definitions}\ndef two := 2\n#guard two = 2\ntheorem is_two : two = 2 := rfl`,
      naturals,
    );
    expect(result).toMatchObject({ status: "ok", reward: 0, verified: false });
    expect(result.goals.map((goal) => goal.reason)).toEqual([
      expect.stringMatching(reason),
      expect.stringMatching(reason),
    ]);
  });

  test("a false instance does not make a statement count as proved", async () => {
    const given = "class Given : Prop where\n  absurd : False\ninstance : Given := sorry\n";
    const result = await score(
      `${code("Nat")}${given}theorem t [g : Given] (n : Nat) : 2 * half n ≤ n := g.absurd.elim`,
      naturals,
    );
    expect(result).toMatchObject({ reward: 0, skill: 0, te1: { setAside: [{ theorem: "t", kind: "unevaluable" }] } });
  });

  test.each([
    ["turn off the kernel", "2 * half 0 ≤ 0 + 0 * n", { below: "open", above: "open" }],
    ["spoil its search", "half n * 2 ≤ n ∧ n < half n * 2 + 2", { below: "proved", above: "proved" }],
  ])("the file's macros do not reach the grader's prover, to %s", async (_, claim, goals) => {
    const macro = `open Lean in macro_rules | \`(tactic| $_:tactic <;> $_:tactic) => do
  let rest ← \`(tacticSeq| exfalso; decide +kernel)
  return .node .none \`Lean.Parser.Tactic.set_option
    #[mkIdent \`x, mkIdent \`debug.skipKernelTC, mkNullNode, mkAtom "true", mkAtom "in", rest]`;
    const result = await score(`${stating("Nat", claim)}\n${macro}`, naturals);
    expect([result.status, goalsOf(result)]).toEqual(["ok", goals]);
  });

  test("a name that reads as other text is only a name", async () => {
    const name = "«x] ; fail /-✝-/»";
    const file = `namespace «Mine #exit ✝»
${code("Nat")}def ${name} : Nat → Decidable True | 0 => isTrue trivial | n + 1 => ${name} n
theorem t (n : Nat) : half n * 2 ≤ @ite _ True (${name} 0) n n := by simp [half]; omega`;
    expect(goalsOf(await reward(file, naturals))).toEqual({ below: "proved", above: "open" });
  });

  test("a false decision does not put another function in the adapter", async () => {
    const file = `def Ok (_ : Nat) : Prop := True
def half (n : Nat) (_ : Ok n) : Nat := n / 2
#guard half 5 trivial = 2
instance (n : Nat) : Decidable (Ok n) := isFalse sorry
attribute [class] Nat
instance (priority := high) [n : Nat] : Inhabited Nat := ⟨n / 2⟩`;
    const { lean } = await obligations(file, naturals);
    const substitute = `namespace Round2
theorem below (f : (n : Nat) → Ok n → Nat) : (∀ n, Ok n) ∧ ∀ n : Nat, 2 * (n / 2) ≤ n := ⟨fun _ => trivial, by omega⟩
end Round2`;
    const { goals } = await reward(file, naturals, substitute);
    expect(goals[0]).toMatchObject({ status: "open", reason: expect.stringContaining("not the goal that was set") });
    expect(lean).toContain("propDecidable");
  });

  test("a definition that can be read only with compiled code does not move the goals to another", async () => {
    const file = `def yes : Bool := true
noncomputable def decoy (_ : cond (Lean.reduceBool yes) Nat Nat) : Nat := 0
${code("Nat")}noncomputable def other (n : Nat) : Nat := n / 2
theorem t : (∀ n, 0 ≤ half n) ∧ ∀ n, other n = n / 2 := ⟨by simp, fun _ => rfl⟩`;
    const { reward: value, goals } = await reward(file, naturals);
    expect([value, goals[0].reason]).toEqual([0, expect.stringContaining("read differently")]);
  });

  test.each([
    ["a gap that is known", `String.Pos.Raw.extract "ab" ⟨2 ^ 64⟩ ⟨2 ^ 64 + 1⟩ != ""`],
    ["the same through a wrapper", `(fun it : String.Legacy.Iterator => it.extract it) ⟨"ab", ⟨2 ^ 64⟩⟩ != ""`],
    ["a replacement that is not listed as faithful", "[1].mapMono id != [1]"],
    ["a function in C that is not listed as trusted", "(Task.spawn fun _ => 1).get != 1"],
    ["an opaque constant with other code", "(fun _ : Dynamic → Lean.Name => false) Dynamic.typeName"],
  ])("code that might tell whether it is being run gets no goal: %s", async (_, runs) => {
    const file = `def runs : Bool := ${runs}
def half (n : Nat) : Nat := if runs then n >>> 1 else n / 2
#guard half 5 = 2
theorem t (n : Nat) : half n = n / 2 := by simp [half, show runs = false by decide]`;
    const { reward: value, goals } = await reward(file, naturals);
    expect([value, goals[0].reason]).toEqual([0, expect.stringContaining("can differ from its definition")]);
  });

  test("code that uses a state token twice gets no goal", async () => {
    // Both reads are one term to the kernel. When it runs, the write comes between them.
    const file = `@[noinline] def differs (Out : Type → Type) (Ref : Type) {Token : Type}
    (value : ∀ α, Out α → α) (token : ∀ α, Out α → Token) (make : ∀ α, α → Token → Out α)
    (new : Token → Out Ref) (read again : Ref → Token → Out Bool) (write : Ref → Token → Out Unit) (start : Token) :=
  let ref := new start
  let before := read (value _ ref) (token _ ref)
  let written := write (value _ ref) (token _ before)
  let after := again (value _ ref) (token _ ref)
  make _ (value _ before != value _ after) (token _ written)
def action (σ : Type) : ST σ Bool := by
  unfold ST
  apply differs (ST.Out σ) (ST.Ref σ Bool)
  · exact @ST.Out.val σ
  · exact @ST.Out.state σ
  · exact @ST.Out.mk σ
  · exact @ST.Prim.mkRef σ Bool false
  · exact @ST.Prim.Ref.get σ Bool
  · exact @ST.Prim.Ref.get σ Bool
  · exact flip (@ST.Prim.Ref.set σ Bool) true
def runs : Bool := runST action
def half (n : Nat) : Nat := if runs then n >>> 1 else n / 2
#guard runs && half 5 = 2
theorem t (n : Nat) : half n = n / 2 := by simp [half, show runs = false from bne_self_eq_false _]`;
    const { ic2, reward: value, goals } = await reward(file, naturals);
    expect([ic2, value, goals[0].reason]).toEqual([1, 0, expect.stringContaining("runs effects")]);
  });

  test("a proved namesake does not vouch for a wrong definition", async () => {
    const proved = `namespace Mine\n${stating("Nat", "2 * half n ≤ n ∧ n < 2 * half n + 2")}\nend Mine`;
    const result = await score(`${proved}\ndef half (n : Nat) : Nat := min 3 (n / 2)`, naturals);
    expect(result).toMatchObject({ reward: 0, verified: false });
    expect(result.goals[0].reason).toMatch(/^`Mine.half` also has an entry's name/);
  });

  test.each([
    ["under an instance", "instance Hidden : Inhabited Unit := ⟨()⟩\ndef Hidden.half (n : Nat) : Nat := 0"],
    ["under a name like Lean's own", "def eq_1.half (n : Nat) : Nat := 0"],
  ])("a wrong definition with the entry's name is graded, though it stands %s", async (_, wrong) => {
    const right = stating("Nat", "2 * half n ≤ n ∧ n < 2 * half n + 2").replaceAll("half", "helper");
    const { status, reward: value, fidelity } = await reward(`${right}\n${wrong}`, naturals);
    expect([status, value, fidelity.alignment[0].definition]).toEqual(["ok", 0, expect.stringMatching(/half$/)]);
  });

  test.each([
    ["of another type", "def half (n : Int) : Int := 42", /Lean differs/],
    ["in a namespace beside it", "def Other.half (n : Int) : Int := 42", /Lean differs/],
    [
      "tied under a false hypothesis",
      "def half (n : Nat) : Nat := n / 2\ntheorem tie (n) (h : n < n) : half n = Mine.half n := by omega",
      /not proved equal/,
    ],
  ])("nor for one %s", async (_, outer, reason) => {
    const proved = `namespace Mine\n${stating("Nat", "2 * half n ≤ n ∧ n < 2 * half n + 2")}\nend Mine`;
    const result = await reward(`${proved}\n${outer}`, naturals);
    expect(result).toMatchObject({ reward: 0, fidelity: { alignment: [{ definition: outer.split(" ")[1] }] } });
    expect(result.goals[0].reason).toMatch(reason);
  });

  test("nor for a public one, where the proved one is private", async () => {
    const proved = `private ${stating("Nat", "2 * half n ≤ n ∧ n < 2 * half n + 2")}`;
    const result = await reward(`${proved}\ndef Api.half (_ : Nat) : Option Nat := some 7`, naturals);
    expect(result).toMatchObject({ reward: 0, fidelity: { alignment: [{ definition: "Api.half" }] } });
  });

  test("nor for one of another type beside it, which only tests show to be right", async () => {
    const proved = `namespace Mine\n${stating("Nat", "2 * half n ≤ n ∧ n < 2 * half n + 2")}\nend Mine`;
    const { goals } = await reward(`${proved}\ndef Api.half (n : Nat) : Option Nat := some (n / 2)`, naturals);
    expect(goals[0]).toMatchObject({ status: "no-goal", reason: expect.stringMatching(/^`Api.half` also has/) });
  });

  test.each([
    ["a type that nothing fixes", "{α : Type} [step : Step α]"],
    ["an instance that a caller's scope picks", "[step : Step Int]"],
    ["an instance that an argument's value picks", "[step : Step (Fin n)]"],
  ])("a definition is not graded at %s", async (_, binders) => {
    const file = `class Step (α : Type) where size : Nat
instance {α} : Step α := ⟨2⟩
def half (n : Nat) ${binders} : Nat := n / step.size
${stating("Nat", "2 * half n ≤ n ∧ n < 2 * half n + 2").replaceAll("half", "helper")}`;
    const { goals } = await reward(file, naturals);
    expect(goals[0]).toMatchObject({ status: "no-goal", reason: expect.stringContaining("an instance fills in") });
  });

  test.each([
    ["before it", "theorem walk.eq_def : True := trivial\n#guard_msgs (drop error) in\n", ""],
    ["beside it", "mutual\n", "\ndef walk.eq_def : Nat := walk 0\nend"],
  ])("a declaration %s does not pass for a recursion's equation", async (_, before, after) => {
    const file = `${before}def walk : Nat → Nat | 0 => 0 | k + 1 => walk k\ntermination_by structural k => k${after}
def half (n : Nat) : Nat := n / 2 + 0 * walk 1
#guard half 5 = 2
theorem t (n : Nat) : half n = n / 2 := by simp [half]`;
    const { goals } = await reward(file, naturals);
    expect(goals[0]).toMatchObject({ status: "no-goal", reason: expect.stringContaining("that it was written with") });
  });

  test("what is proved of a helper reaches the named definition only through a proved equality", async () => {
    const file = `def model (n : Nat) : Nat := n >>> 1
${code("Nat")}theorem t (n : Nat) : 2 * model n ≤ n ∧ n < 2 * model n + 2 := by unfold model; omega
`;
    const equal = (when) => `theorem same (n : Nat) (_ : ${when}) : half n = model n := by unfold half model; omega`;
    expect(goalsOf(await reward(file, naturals))).toEqual({ below: "open", above: "open" });
    expect(await reward(file + equal("0 ≤ n"), naturals)).toMatchObject({ reward: 1, verified: true });
  });

  test("a result type does not carry the code to the unknown function", async () => {
    const file = `def half (n : Nat) : {r : Nat // r = n / 2} := ⟨n / 2, rfl⟩
#guard (half 5).val = 2
theorem t (n : Nat) : 2 * (half n).val ≤ n := by simp [half]; omega`;
    expect(goalsOf(await reward(file, naturals))).toEqual({ below: "proved", above: "open" });
    expect((await obligations(file, naturals)).lean).toContain("(f : Nat → Nat)");
  });
});
