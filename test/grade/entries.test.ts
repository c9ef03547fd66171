import { expect, test } from "vitest";
import { scoreText } from "../../src/report/text.ts";
import { taskOf, useGrader } from "./rig.ts";

const { score } = useGrader();

const PYTHON = `
def larger(a: int, b: int) -> int: return a if a > b else b
def distance(a: int, b: int) -> int: return abs(a - b)
def following(n: int) -> int: return n + 1
`;
const CODE = `
def larger (a b : Int) : Int := if a > b then a else b
def distance (a b : Int) : Int := if a > b then a - b else b - a
def following (n : Int) : Int := n + 1
#guard larger 1 2 == 2
theorem larger_is (a b : Int) : a ≤ larger a b ∧ b ≤ larger a b ∧ (larger a b = a ∨ larger a b = b) := by
  unfold larger; omega
theorem distance_pos (a b : Int) : 0 ≤ distance a b := by unfold distance; omega
`;

const valuesOf = ({ entries }) => Object.fromEntries(entries.map(({ name, value, proved }) => [name, proved ?? value]));

test("without a gold, each entry has its own TE1, uniqueness and survivors", async () => {
  const { te1, goals, verified } = await score(CODE, taskOf(PYTHON, null));
  expect(valuesOf(goals[0])).toEqual({ larger: true, distance: false, following: false });
  const { larger, distance, following } = valuesOf(te1);
  expect([larger, following, verified]).toEqual([1, 0, false]);
  expect(distance).toBeGreaterThan(0);
  expect(distance).toBeLessThan(1);
  const shown = new Set(te1.wrongPrograms.survivors.map(({ call }) => call.split("(")[0]));
  expect(shown).toEqual(new Set(["distance", "following"]));
});

test("with a gold, an entry's TE1 is its share of the obligations about it", async () => {
  const gold = `${CODE}theorem distance_symm (a b : Int) : distance a b = distance b a := by unfold distance; omega`;
  expect(valuesOf((await score(CODE, taskOf(PYTHON, gold))).te1)).toEqual({
    larger: 1,
    distance: 0.5,
    following: null,
  });
});

test("entries that cannot be compared cost the others nothing, but stop the gate", async () => {
  const python = `${PYTHON.split("def distance")[0]}
def untyped(x): return x
def is_magic(n: int) -> bool: return str(n * 7919).endswith("123456789123")`;
  const lean = `${CODE}def isMagic (_ : Int) : Bool := false
theorem never (n : Int) : isMagic n = false := rfl`;
  const result = await score(lean, taskOf(python, null));
  expect(result).toMatchObject({ fidelity: { value: 1 }, te1: { value: 1 }, verified: false });
  expect(valuesOf(result.fidelity)).toEqual({ larger: 1, is_magic: null, untyped: null });
  expect(result.fidelity.leftOut.join("\n")).toMatch(/`untyped` is not supported.*--entry.*`is_magic` gave the same/s);
  expect(scoreText(result)).toMatch(/larger +larger +\d+ +1.000 +1.000 +yes\n.*untyped +- +0 +- +- +-/s);

  const withGold = await score(lean, taskOf(python, lean));
  expect(withGold).toMatchObject({ fidelity: { value: 1 }, te1: { value: null }, reward: null, verified: null });
});

test("a single entry's definition is named, where it is not called like the entry", async () => {
  const task = taskOf("def twice(n: int) -> int:\n    return 2 * n\nassert twice(2) == 4", null);
  const textFor = async (name) => scoreText(await score(`def ${name} (n : Int) : Int := 2 * n`, task));
  expect(await textFor("helper")).toContain("`helper` was graded as the Lean for `twice`");
  expect(await textFor("Mine.twice")).not.toContain("was graded as");
});
