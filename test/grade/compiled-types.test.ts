import { describe, expect, test } from "vitest";
import { taskOf, useGrader } from "./rig.ts";

const { reward } = useGrader();

const task = taskOf(
  "def pre(n: int) -> bool:\n    return n >= 0\ndef half(n: int) -> int:\n    return n // 2\nassert half(5) == 2",
  `def half (n : Nat) : Nat := n / 2
#guard half 5 = 2
theorem below (n : Nat) : 2 * half n ≤ n := by unfold half; omega`,
);

const withDeadBranch = (dead: string) => `@[noinline] def twice (n : Nat) (_ : n < 9) :=
  same (if h : n = 9 then ${dead} else n + 1) + same n
def runs : Bool := twice 5 (by omega) != 11`;

// Each `runs` is false to the kernel and true when it is run.
test.each([
  [
    "a case split with a branch that is a type",
    "handles a type as data",
    `def U : Bool → Type | true => Prop | false => Nat
@[noinline] def out : (b : Bool) → U b → Nat | true, _ => 0 | false, n => n
@[noinline] def twice (b : Bool) (n : Nat) := out b (Bool.casesOn (motive := U) b n True) + out b (Bool.casesOn (motive := U) b (n + 1) False)
def runs : Bool := twice false 5 != 11`,
  ],
  ["a type in a dead branch", "handles a type as data", withDeadBranch("cast (show Prop = Nat by omega) True")],
  [
    "an alias that is made irreducible afterwards",
    "handles a type as data",
    `def T : Type := Prop
def t0 : T := True
${withDeadBranch("cast (show T = Nat by omega) t0")}
attribute [irreducible] T`,
  ],
  [
    "a function that is named like a rewrite",
    "handles a type as data",
    `@[macro_inline] def Eq.carry {α : Type} {a : α} (h : α = Nat) : Nat := cast h a
${withDeadBranch("@Eq.carry Prop True (by omega)")}`,
  ],
  [
    "a field that is a type only once a macro is expanded",
    "has a type that depends on a value",
    `def U : Bool → Type | true => Prop | false => Nat
structure Cell (b : Bool) where
  v : U b
  w : Nat
@[macro_inline] def carry (b : Bool) (s : Cell b) (h : U b = Nat) : Nat := cast h s.v
@[noinline] def twice (n : Nat) (_ : n < 9) (s : n = 9 → Cell true) :=
  same (if h : n = 9 then carry true (s h) (by omega) else n + 1) + same n
def runs : Bool := twice 5 (by omega) (fun h => absurd h (by omega)) != 11`,
  ],
  [
    "a function of a proof in a dead branch",
    "casts one type to another",
    `@[noinline] def call (f : Nat → Nat → Nat) (a b : Nat) : Nat := f a b
@[noinline] def through (g : True → Nat) (k : Nat → Nat) (p : Nat → Bool) (never : ∀ n, p n = false) (x : Nat) : Nat :=
  call (fun n => if h : p n then cast (show (True → Nat) = (Nat → Nat) by simp [never] at h) g else k) 1 x
def runs : Bool := through (fun _ => 0) same (fun _ => false) (fun _ => rfl) 5 != 5`,
  ],
  [
    "a proof that is counted as data",
    "has a type that depends on a value",
    `def Q : Type := Prop
def q : Q := True
set_option genSizeOf false in
structure S where
  a : Nat
  p : q
theorem holds : q := trivial
def s : S := ⟨0, holds⟩
def D : Bool → Type | true => Bool → Bool | false => Bool
@[noinline] def pick : (b : Bool) → D b | true => fun _ => true | false => false
seal Q in
def runs : Bool := (@S.noConfusion (Bool → (b : Bool) → D b) s s rfl) (fun _ _ => pick) true false`,
  ],
])("code that the compiler gets wrong has no goal: %s", async (_, reason, runs) => {
  const file = `@[noinline] def same (n : Nat) := n
${runs}
#guard runs
def half (n : Nat) : Nat := if runs then n >>> 1 else n / 2
#guard half 5 = 2
theorem t (n : Nat) : half n = n / 2 := by simp [half, show runs = false by decide]`;
  const { ic1, ic2, reward: value, goals } = await reward(file, task);
  expect([ic1, ic2, value, goals[0].reason]).toEqual([1, 1, 0, expect.stringContaining(reason)]);
});

test.each([
  [
    "an inductive family of types",
    "casts one type to another",
    `inductive Is : Type → Type | nat : Is Nat | int : Is Int
def zeroOf : Is α → α | .nat => 0 | .int => 0
def zero : Nat := zeroOf .nat`,
  ],
  [
    "a rewrite of a type variable",
    "casts one type to another",
    "def zeroOf (h : Nat = α) : α := h ▸ (0 : Nat)\ndef zero : Nat := zeroOf rfl",
  ],
  [
    "an alias that could have been sealed",
    "uses another name for `Prop`",
    "def Q : Type := Prop\ndef q : Q := True\ndef zero : Nat := (fun _ : q => 0) trivial",
  ],
])("nor has code with %s", async (_, reason, zero) => {
  const file = `${zero}
def half (n : Nat) : Nat := n / 2 + zero
#guard half 5 = 2
theorem t (n : Nat) : half n = n / 2 := rfl`;
  expect((await reward(file, task)).goals[0].reason).toContain(reason);
});

describe("the goals are kept by", () => {
  test("code that decides a proposition by rewriting it", async () => {
    const file = `def Small (n : Nat) : Prop := n + 0 < 2
instance (n) : Decidable (Small n) := by rw [Small, Nat.add_zero, ← Nat.not_le]; infer_instance
inductive Size | small (n : Nat) | large deriving DecidableEq, BEq
def half (n : Nat) : Nat := if Small n ∧ Size.small n ≠ .large ∧ Size.small n != .large then 0 else n / 2
#guard half 5 = 2
theorem t (n : Nat) : half n = n / 2 := by unfold half Small; split <;> omega`;
    expect(await reward(file, task)).toMatchObject({ ic2: 1, reward: 1 });
  });

  test("code that decides a recursive predicate", async () => {
    const file = `def Zeros : List Nat → Prop | [] => True | x :: xs => x = 0 ∧ Zeros xs
instance zeros : (xs : List Nat) → Decidable (Zeros xs) | [] => isTrue trivial | _ :: xs => @instDecidableAnd _ _ _ (zeros xs)
def half (n : Nat) : Nat := if Zeros [n] then 0 else n / 2
#guard half 5 = 2
theorem t (n : Nat) : half n = n / 2 := by grind [half, Zeros]`;
    expect(await reward(file, task)).toMatchObject({ ic2: 1, reward: 1 });
  });

  test("code with nested types, derived instances and casts between sizes", async () => {
    const file = `class Source (α : Type) (β : outParam Type) where get : α → β
instance : Source Nat Nat := ⟨id⟩
inductive Tree | leaf (n : Nat) | node (children : List Tree)
mutual
def Tree.total : Tree → Nat | .leaf n => n | .node children => totalOf children
def totalOf : List Tree → Nat | [] => 0 | tree :: others => totalOf others + tree.total
end
inductive Many | a | b (n : Nat) | c | d | e | f | g | h | i | j | k deriving DecidableEq, BEq, Ord
def resized (i : Fin n) (h : n = m) : Fin m := cast (congrArg Fin h) i
def half (n : Nat) : Nat :=
  if Many.b n = .a ∨ Many.b n == .c ∨ compare (Many.b n) .d = .eq then 0
  else (resized (Fin.last (Source.get (Tree.node [.leaf n]).total)) rfl).val / 2
#guard half 5 = 2
theorem t (n : Nat) : half n = n / 2 := congrArg (· / 2) (Nat.zero_add n)`;
    expect(await reward(file, task)).toMatchObject({ ic2: 1, reward: 1 });
  });
});
