import { expect, test } from "vitest";
import { goalsOf, proving, taskOf, useGrader } from "./rig.ts";

const { score, obligations } = useGrader();

/** Each file's types differ from the gold's. Its goals must print, and be true: `proof` closes what the grader leaves. */
async function expectVerified(python, gold, file, proof) {
  const task = taskOf(python, gold);
  const { lean, goals, withoutGoal, reason = "no goal is open" } = await obligations(file, task);
  expect([withoutGoal, reason]).toEqual([[], "no goal is open"]);
  const proofs = proving(lean, Object.fromEntries(goals.map(({ name }) => [name.split(".").at(-1), proof])));
  const result = await score(file, task, proofs);
  expect(
    result.proofs.diagnostics.filter(({ severity }) => severity === "error"),
    proofs,
  ).toEqual([]);
  expect(result, JSON.stringify([result.goals, result.fidelity, result.te1.reason])).toMatchObject({
    reward: 1,
    verified: true,
  });
}

test("an enum as words, a tuple as a structure, and arguments in another order", () =>
  expectVerified(
    `
from typing import Literal

def move(way: Literal["up", "down"], at: int) -> tuple[int, bool]:
    return (at + 1, True) if way == "up" else (at - 1, False)

assert move("up", 1) == (2, True)
`,
    `inductive Way | up | down
def move (way : Way) (place : Int) : Int × Bool := match way with | .up => (place + 1, true) | .down => (place - 1, false)
#guard move .up 1 = (2, true)
theorem rises (n : Int) : move .up n = (n + 1, true) := rfl
theorem falls (n : Int) : move .down n = (n - 1, false) := rfl`,
    `structure Moved where
  place : Int
  rose : Bool
def move (place : Int) (way : String) : Moved := ⟨if way = "up" then place + 1 else place - 1, way = "up"⟩
#guard (move 1 "up").place = 2
theorem up (n : Int) : (move n "up").place - n = 1 ∧ (move n "up").rose := by simp [move]; omega
theorem down (n : Int) : n - (move n "down").place = 1 ∧ !(move n "down").rose := by simp [move]; omega`,
    "sorry",
  ));

test("-1 as none, bytes as numbers, and a proof as an argument", () =>
  expectVerified(
    `
def pre(data: bytes, at: int) -> bool:
    return 0 <= at < len(data)

def nonzero(data: bytes, at: int) -> int:
    return data[at] if data[at] else -1

assert nonzero(b"a", 0) == 97
`,
    `def nonzero (data : List Nat) (i : Nat) : Int := if data.getD i 0 = 0 then -1 else data.getD i 0
#guard nonzero [97] 0 = 97
def Pre (data : List Nat) (i : Nat) : Prop := i < data.length
theorem absent (data i) (_ : Pre data i) : data[i]? = some 0 → nonzero data i = -1 := by grind [nonzero]
theorem present (data i) (_ : Pre data i) : ∀ b, data[i]? = some b → b ≠ 0 → nonzero data i = b := by grind [nonzero]`,
    `def nonzero (data : Array UInt8) (i : Nat) (h : i < data.size) : Option UInt8 := (some data[i]).filter (· ≠ 0)
#guard nonzero #[97] 0 (by decide) = some 97
theorem spec (data i h b) : nonzero data i h = some b ↔ data[i]? = some b ∧ b ≠ 0 := by simp [nonzero, h]`,
    `first
  | intro data i bound b found positive bytes
    have small : b < 256 := bytes b (List.mem_of_getElem? found)
    have answer := (h.spec (data.map UInt8.ofNat).toArray i (by simpa) (.ofNat b)).2
      ⟨by simp [found], by simp [← UInt8.toNat_inj]; omega⟩
    simp [adapt, bound, answer]; omega
  | intro data i bound found bytes
    have answer : f (data.map UInt8.ofNat).toArray i (by simpa) = none :=
      Option.eq_none_iff_forall_ne_some.2 fun b some => by
        have := (h.spec _ _ _ b).1 some
        simp [found] at this; exact this.2 this.1.symm
    simp [adapt, bound, answer]`,
  ));

test("a set in another order, and an error of another kind", () =>
  expectVerified(
    `
def ends(low: int, high: int) -> set[int]:
    if low >= high:
        raise ValueError("empty")
    return {low, high}

assert ends(1, 2) == {1, 2}
`,
    `def ends (low high : Int) : Except String (List Int) := if low < high then .ok [low, high] else .error "empty"
#guard (ends 1 2).toOption = some [1, 2]
theorem both (a b : Int) (h : a < b) : ends a b = .ok [a, b] := by simp [ends, h]`,
    `def ends (low high : Int) : Option (List Int) := if high ≤ low then none else some [high, low]
#guard ends 1 2 = some [2, 1]
theorem both (a b : Int) (h : a < b) : ends a b = some [b, a] := by simp [ends, h]`,
    `refine ⟨fun a b => if a < b then .ok [a, b] else adapt f a b, fun a b => ?_, fun a b lt => by simp [lt]⟩
  by_cases lt : a < b <;> simp [lt, adapt, h.both, List.Perm.swap]`,
  ));

test("a recursive type, and several entries", () =>
  expectVerified(
    `
from __future__ import annotations
from dataclasses import dataclass

@dataclass
class Tree:
    value: int
    children: list[Tree]

def root(tree: Tree) -> int:
    return tree.value

def width(tree: Tree) -> int:
    return len(tree.children)

assert root(Tree(1, [])) == 1
assert width(Tree(1, [Tree(2, [])])) == 1
`,
    `inductive Tree | node (value : Int) (children : List Tree)
def root : Tree → Int | .node v _ => v
def width : Tree → Nat | .node _ cs => cs.length
#guard root (.node 1 []) = 1
theorem root_value (v cs) : root (.node v cs) - v = 0 := by simp [root]
theorem width_counts (v cs) : width (.node v cs) - cs.length = 0 ∧ cs.length ≤ width (.node v cs) := by simp [width]`,
    `structure Rose where
  children : Array Rose
  value : Int
def root (t : Rose) : Int := t.value
def width (t : Rose) : Nat := t.children.size
#guard root ⟨#[], 1⟩ = 1
theorem root_is (t : Rose) : root t - t.value = 0 := by simp [root]
theorem width_is (t : Rose) : width t ≤ t.children.size ∧ t.children.size ≤ width t := by simp [width]`,
    `intro v cs
  have := h.root_is (toRose (.node v cs)); have := h.width_is (toRose (.node v cs))
  simp_all [adapt_root, adapt_width, toRose] <;> omega`,
  ));

test("where no conversion is exact, the result says so", async () => {
  const result = await score(
    "def twice (x : Rat) : Rat := x + x\n#guard twice 1 = 2\ntheorem t (x : Rat) : twice x / 2 = x := by grind [twice]",
    taskOf(
      "def pre(x: float) -> bool:\n    return abs(x) < 100\n\ndef twice(x: float) -> float:\n    return 2 * x\n\nassert twice(1.0) == 2.0\n",
      "def twice (x : Float) : Float := x + x\n#guard twice 1 == 2\ntheorem doubles (x : Float) : twice x == 2 * x := sorry",
    ),
  );
  expect(goalsOf(result)).toEqual({ doubles: "no-goal" });
  expect(result.goals[0].reason).toBe("no exact conversion is known from Float");
});

test("a date counted from another day", () =>
  expectVerified(
    `
from datetime import date

def weekday(day: date) -> int:
    return day.weekday()
`,
    `def weekday (ordinal : Int) : Int := (ordinal + 6) % 7
#guard weekday 1 = 0
theorem mondays (weeks : Int) : weekday (7 * weeks + 1) = 0 := by simp only [weekday]; omega`,
    `def weekday (since1970 : Int) : Int := (since1970 + 3) % 7
#guard weekday 0 = 3
theorem mondays (n : Int) : weekday n = 0 ↔ n % 7 = 4 := by simp only [weekday]; omega`,
    "sorry",
  ));

test("an error does not pass for `None`, unless the Python raises too", async () => {
  const python = (below) => `def positive(n: int) -> int | None:
    if n < -5:
        ${below}
    return n if n > 0 else None
assert positive(1) == 1`;
  const gold = `def positive (n : Int) : Option Int := if 0 < n then some n else none
#guard positive 1 = some 1
theorem answers (n r) : positive n = some r ↔ 0 < n ∧ r = n := by unfold positive; grind`;
  const failing = (when) => `def positive (n : Int) : Except Unit (Option Int) :=
  if 0 < n then .ok (some n) else if ${when} then .error () else .ok none
#guard (positive 1).isOk
theorem given (n) (h : 0 < n) : positive n = .ok (some n) := by simp [positive, h]
theorem refused (n) (h : ¬ 0 < n) : positive n = .ok none ∨ positive n = .error () := by unfold positive; grind`;
  const rare = await score(failing("[n].map (· * 7919 % 1000003) = [429763]"), taskOf(python("return None"), gold));
  expect(rare).toMatchObject({ fidelity: { value: 1 }, reward: 0, goals: [{ status: "open" }] });
  const raising = await score(failing("n < -5"), taskOf(python("raise ValueError"), gold));
  expect(raising).toMatchObject({ fidelity: { value: 1 }, reward: 1 });
});

test.each(["deriving DecidableEq", ""])(
  "a gold's type that derives instances from one that the file has: %j",
  (deriving) =>
    expectVerified(
      `
from typing import Literal

def sign(move: tuple[Literal["up", "down"], int]) -> int:
    return move[1] if move[0] == "up" else -move[1]

assert sign(("down", 1)) == -1
`,
      `inductive Way | up | down deriving DecidableEq, Repr
inductive Move | by_ (way : Way) (size : Int) deriving DecidableEq, Repr
def sign : Move → Int | .by_ way size => if way = .up then size else -size
#guard sign (.by_ .down 1) = -1
theorem rises (n : Int) : sign (.by_ .up n) = n := rfl
theorem falls (n : Int) : sign (.by_ .down n) = -n := rfl`,
      `inductive Way | up | down ${deriving}
def sign (move : Way × Int) : Int := match move.1 with | .up => move.2 | .down => -move.2
#guard sign (.down, 1) = -1
theorem up (n : Int) : sign (.up, n) = n := rfl
theorem down (n : Int) : sign (.down, n) = -n := rfl`,
      "intro n; first | exact h.up n | exact h.down n",
    ),
);

test("a conversion between recursive types is printed as a match", async () => {
  const python = `
from __future__ import annotations
from dataclasses import dataclass

@dataclass
class Leaf:
    name: str

@dataclass
class Node:
    left: Leaf | Node
    right: Leaf | Node

def size(tree: Leaf | Node) -> int:
    return len(tree.name) if isinstance(tree, Leaf) else size(tree.left) + size(tree.right) + 1

assert size(Leaf("a")) == 1
`;
  const code = (text) => `inductive Tree | leaf (name : ${text}) | node (left right : Tree)
def size : Tree → Nat | .leaf name => name.length | .node left right => size left + size right + 1
#guard size (.leaf default) = 0
`;
  const gold = `${code("List Char")}theorem grows (l r) : size l < size (.node l r) := by simp [size]; omega`;
  const { lean } = await obligations(
    `${code("String")}theorem empty : size (.leaf "") = 0 := rfl`,
    taskOf(python, gold),
  );
  expect(lean).toContain("| Gold.Tree.node left right => ");
  expect(lean).not.toContain("casesOn");
});

test("an index is printed plainly, though only the gold gives the items a default", async () => {
  const python = `
from dataclasses import dataclass

@dataclass
class Cell:
    value: int
    seen: bool

def fill(n: int) -> list[Cell]:
    return [Cell(n, False)] * 3

assert fill(1)[2] == Cell(1, False)
`;
  const code = (classes) => `structure Cell where
  value : Int
  seen : Bool
  deriving ${classes}
def fill (n : Int) : List Cell := List.replicate 3 ⟨n, false⟩
#guard (fill 1).length = 3
`;
  const gold = `${code("DecidableEq, Inhabited")}theorem first (n) : (fill n)[0]!.value = n := rfl`;
  const file = `${code("DecidableEq")}theorem three (n) : (fill n).length = 3 := rfl`;
  expect((await obligations(file, taskOf(python, gold))).lean).toContain("[0]!.value = n");
});
