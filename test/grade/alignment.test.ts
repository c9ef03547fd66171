import { describe, expect, test } from "vitest";
import { taskOf, useGrader } from "./rig.ts";

const { score } = useGrader();
const fidelity = async (python, lean) => (await score(lean, taskOf(python, null))).fidelity;

const FIND = `def find(items: list[int], wanted: int) -> int:
    return items.index(wanted) if wanted in items else -1
assert find([4, 5], 5) == 1`;

const SHAPES = `from dataclasses import dataclass
from enum import Enum
class Kind(Enum):
    SQUARE = 1
    OBLONG = 2
@dataclass(frozen=True)
class Box:
    width: int
    height: int
def describe(box: Box) -> tuple[Kind, int, bool]:
    return (Kind.SQUARE if box.width == box.height else Kind.OBLONG, box.width - box.height, box.width > 0)
assert describe(Box(2, 2)) == (Kind.SQUARE, 0, True)`;

describe("finds the counterpart whatever its name and representation", () => {
  test.each([
    [
      "-1 as Option, swapped and polymorphic",
      FIND,
      "def it {α} [BEq α] (x : α) (a : Array α) : Option Nat := a.toList.idxOf? x",
    ],
    [
      "a record as arguments, and a tuple as a structure",
      SHAPES,
      `inductive Form | oblong | square
structure Report where
  gap : Int
  form : Form
  wide : Bool
def it (w h : Int) : Report := ⟨w - h, if w = h then .square else .oblong, w > 0⟩`,
    ],
    [
      "a dict as a hash map",
      `def tally(text: str) -> dict[str, int]:
    return {c: text.count(c) for c in text}
assert tally("aa") == {"a": 2}`,
      `import Std
def it (s : String) : Std.HashMap Char Nat := s.toList.foldl (fun m c => m.insert c (m.getD c 0 + 1)) {}`,
    ],
    [
      "a set as a list in any order, and bytes",
      `def seen(data: bytes) -> set[int]:
    return set(data)
assert seen(b"aa") == {97}`,
      "def it (b : ByteArray) : List UInt8 := b.toList.reverse.eraseDups",
    ],
    [
      "floats, within the tolerance",
      `def third(x: float) -> float:
    return x / 3
assert third(3.0) == 1.0`,
      "def it (x : Float) : Float := x * (1 / 3)",
    ],
    [
      "an argument changed in place",
      `def push(items: list[int], item: int) -> None:
    items.append(item)
stack = [1]
push(stack, 2)
assert stack == [1, 2]`,
      "def it (xs : List Int) (x : Int) := xs ++ [x]",
    ],
    [
      "an error as Except",
      `def first(items: list[int]) -> int:
    if not items:
        raise ValueError("empty")
    return items[0]
assert first([3]) == 3`,
      'def it : List Int → Except String Int | [] => .error "empty" | x :: _ => .ok x',
    ],
    [
      "a recursive record as an inductive type",
      `from __future__ import annotations
from dataclasses import dataclass
@dataclass(frozen=True)
class Node:
    left: Node | None
    value: int
    right: Node | None
def total(tree: Node | None) -> int:
    return 0 if tree is None else 2 * total(tree.left) + tree.value + total(tree.right)
assert total(Node(None, 1, Node(None, 2, None))) == 3`,
      `inductive Tree | leaf | node (l : Tree) (v : Int) (r : Tree)
def it : Tree → Int | .leaf => 0 | .node l v r => 2 * it l + v + it r`,
    ],
  ])("%s", async (_, python, lean) => {
    const result = await fidelity(python, lean);
    expect(result).toMatchObject({ value: 1, alignment: [{ definition: "it" }] });
    expect(result.inputs).toBeGreaterThan(50);
  });
});

test("a panic disagrees, though Lean carries on with the right default", async () => {
  const python = "def head(items: list[int]) -> int:\n    return items[0] if items else 0\nassert head([2]) == 2";
  expect((await fidelity(python, "def head (xs : List Int) := xs[0]!")).counterexample).toEqual({
    call: "head([])",
    python: "0",
    lean: "panics",
  });
});

test("the disagreement shown is shrunk", async () => {
  const lean = "def find (xs : List Int) (x : Int) : Int := if xs.length > 8 then -1 else (xs.idxOf? x).elim (-1) (↑·)";
  expect((await fidelity(FIND, lean)).counterexample).toEqual({
    call: "find([0, 0, 0, 0, 0, 0, 0, 0, 0], 0)",
    python: "0",
    lean: "-1",
  });
});

test("the definition that runs is the one that the theorems are about", async () => {
  const result = await fidelity(
    FIND,
    `def decoy (xs : List Int) (x : Int) : Int := (xs.idxOf? x).elim (-1) (↑·)
def real (xs : List Int) (x : Int) : Int := if xs.length = 3 then -1 else decoy xs x
theorem nothing (x : Int) : real [] x = -1 := rfl`,
  );
  expect(result.alignment).toEqual([{ entry: "find", definition: "real" }]);
  expect(result.value).toBeLessThan(1);
});

test("no fitting definition scores 0, and an unsupported Python type gives null", async () => {
  expect(await fidelity(FIND, "def other (s : String) := s")).toMatchObject({
    value: 0,
    reason: expect.stringContaining("no definition has a type that fits `find(items: list[int], wanted: int) -> int`"),
  });
  const python = "def twice(z: complex) -> complex:\n    return 2 * z\nassert twice(1j) == 2j";
  const result = await score("def twice (z : Int × Int) := (2 * z.1, 2 * z.2)", taskOf(python, null));
  expect(result).toMatchObject({
    fidelity: { value: null, reason: expect.stringContaining("not supported") },
    te1: { value: null },
    reward: null,
    verified: null,
  });
});
