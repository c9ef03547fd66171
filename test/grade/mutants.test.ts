import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/support/paths.ts";
import { asideOf, taskOf, useGrader, verdictsOf } from "./rig.ts";

const { score } = useGrader();

/** Scores a built-in gold's definitions with its theorems unproved, and one of them and `correct` left out. */
async function without(id: string, dropped: string) {
  const read = (file) => readFileSync(packagePath("tasks", id, file), "utf8");
  const gold = read("gold.lean");
  const kept = gold
    .slice(0, gold.indexOf("def Post"))
    .replace(/\/-[\s\S]*?-\//g, "")
    .split(/\n(?=(?:private )?(?:def|theorem) )/)
    .filter((command) => !command.startsWith("private theorem") && !command.startsWith(`theorem ${dropped} `))
    .map((command) => (command.startsWith("theorem") ? `${command.split(/ :=\s/)[0]} := sorry` : command));
  const { te1 } = await score(kept.join("\n"), taskOf(read("task.py"), gold));
  return te1.obligations.find(({ name }) => name.startsWith(dropped));
}

test.each([
  ["a total", "realcode/datetime_timedelta", "seconds_within_day", /carries 86400/],
  ["a concatenation", "realcode/posixpath_splitext", "extension_well_formed", /splitext\(.*\) gives \(/],
  ["a flattening", "humaneval/group_indented", "later_entries_start_flush", /has an item cut in two/],
  ["some occurrence", "realcode/str_partition", "cuts_at_the_first", /gives \('aa', 'a', ''\)/],
])("a statement about %s does not say where the parts are cut", async (_, id, dropped, reason) => {
  expect(await without(id, dropped)).toMatchObject({ verdict: "missed", reason: expect.stringMatching(reason) });
});

const DROP_HEADER = `
def pre(data: list[int]) -> bool:
    return len(data) < 2**32

def body(data: list[int]) -> list[int]:
    return data[1:]

assert body([1, 2]) == [2]
`;
const BODY = "def body (data : List Int) := data.tail\n#guard body [1, 2] = [2]\n";

test("a limit on size that no sample reaches is excused only as far as the gold assumes it", async () => {
  const stating = (limit) =>
    `${BODY}theorem rest (data) (_ : data.length < ${limit}) : body data = data.drop 1 := by simp [body]`;
  const task = taskOf(DROP_HEADER, stating("2 ^ 32"));
  const arrays = (limit) => `def body (data : Array Int) := data.toList.tail.toArray
#guard body #[1, 2] = #[2]
theorem rest (data) (_ : data.size < ${limit}) : body data = data.extract 1 := sorry`;
  expect(verdictsOf(await score(arrays("4294967296"), task))).toEqual({ rest: "tested" });
  const narrower = await score(arrays("2 ^ 31"), task);
  expect([verdictsOf(narrower), asideOf(narrower)]).toEqual([{ rest: "undecided" }, ["rest: hypothesis"]]);
});

test("a property repeated under a further hypothesis is one obligation", async () => {
  const gold = `def above (floor : Int) (xs : List Int) := xs.filter (floor < ·)
#guard above 1 [1, 2] = [2]
theorem given (floor xs) : ∀ x ∈ above floor xs, x ∈ xs := by simp +contextual [above]
theorem positive (floor xs) : ∀ x ∈ above 0 xs ++ above floor [], 0 < x := by simp [above]
theorem again (xs : List Int) (floor : Int) (_ : floor < 9) : ∀ x ∈ above 0 xs ++ above floor [], 0 < x := positive floor xs`;
  const python =
    "def above(floor: int, xs: list[int]) -> list[int]:\n    return [x for x in xs if floor < x]\n\nassert above(1, [1, 2]) == [2]\n";
  expect(Object.keys(verdictsOf(await score(gold, taskOf(python, gold))))).toEqual(["given", "positive"]);
});

test("a type that holds itself twice has wrong programs", async () => {
  const python = `from __future__ import annotations
from dataclasses import dataclass
from typing import Optional

@dataclass(frozen=True)
class Node:
    key: int
    left: Optional[Node]
    right: Optional[Node]

def insert(tree: Optional[Node], key: int) -> Optional[Node]:
    if tree is None:
        return Node(key, None, None)
    if key < tree.key:
        return Node(tree.key, insert(tree.left, key), tree.right)
    return Node(tree.key, tree.left, insert(tree.right, key))

assert insert(None, 1) == Node(1, None, None)`;
  const file = `inductive Tree | leaf | node (key : Int) (left right : Tree) deriving DecidableEq
def insert' : Tree → Int → Tree
  | .leaf, k => .node k .leaf .leaf
  | .node a l r, k => if k < a then .node a (insert' l k) r else .node a l (insert' r k)
def size : Tree → Nat | .leaf => 0 | .node _ l r => size l + size r + 1
#guard insert' .leaf 1 = .node 1 .leaf .leaf
theorem grows (t k) : size (insert' t k) = size t + 1 := by fun_induction insert' t k <;> simp_all [size] <;> omega`;
  const { te1, fidelity } = await score(file, taskOf(python, null));
  expect(fidelity.value).toBe(1);
  expect(te1.value).toBeGreaterThan(0);
  expect(te1.value).toBeLessThan(1);
});

test("an answer that is one of two records, with different numbers of fields, has wrong programs", async () => {
  const python = `from dataclasses import dataclass
from typing import Union

@dataclass(frozen=True)
class Split:
    low: int
    high: int

@dataclass(frozen=True)
class Whole:
    value: int

def cut(n: int) -> Union[Split, Whole]:
    return Split(n % 10, n // 10) if n > 9 else Whole(n)

assert cut(12) == Split(2, 1)
`;
  const code = `inductive Cut | split (low high : Int) | whole (value : Int) deriving DecidableEq
def cut (n : Int) : Cut := if n > 9 then .split (n % 10) (n / 10) else .whole n
#guard cut 12 = .split 2 1
theorem small (n) (_ : n ≤ 9) : cut n = .whole n := sorry
`;
  const gold = `${code}theorem large (n) (_ : 9 < n) : cut n = .split (n % 10) (n / 10) := sorry`;
  expect(verdictsOf(await score(code, taskOf(python, gold)))).toEqual({
    small: "proved",
    large: "missed",
  });
});
