import { makeTask } from "../../src/task/task.ts";

export const PYTHON = `def larger(a: int, b: int) -> int:
    return a if a > b else b
assert larger(1, 2) == 2
`;
export const CODE = "def larger (a b : Int) : Int := if a > b then a else b\n#guard larger 1 2 = 2\n";
export const fact = (name, statement, proof = "by unfold larger; omega") =>
  `theorem ${name} (a b : Int) : ${statement} := ${proof}\n`;
export const STATEMENTS = { left: "a ≤ larger a b", right: "b ≤ larger a b", one: "larger a b = a ∨ larger a b = b" };
export const facts = (proof?: string) =>
  Object.entries(STATEMENTS)
    .map(([name, statement]) => fact(name, statement, proof))
    .join("");
export const GOLD = CODE + facts();

export const larger = makeTask({
  id: "easy/larger",
  family: "easy",
  title: "Larger",
  difficulty: "easy",
  split: "train",
  python: { source: PYTHON },
  gold: GOLD,
  free: [],
});

export const filesOf = (id: string, split: string, gold = GOLD) => ({
  [`${id}/task.py`]: PYTHON,
  [`${id}/gold.lean`]: gold,
  [`${id}/task.toml`]: `title = "T"\ndifficulty = "easy"\nsplit = "${split}"\n`,
});
