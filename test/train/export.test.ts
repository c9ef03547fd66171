import { expect, test } from "vitest";
import { loadDataset } from "../../src/task/dataset.ts";
import { Outline } from "../../src/task/outline.ts";
import { CANARY } from "../../src/task/scaffold.ts";
import { submissionFromText } from "../../src/task/submission.ts";
import { makeTask } from "../../src/task/task.ts";
import { tasksToExport, trainingRow } from "../../src/train/export.ts";
import { sharedGrader } from "../agent/rig.ts";
import { veribench } from "../cli/cli.ts";
import { folderWith } from "../task/folder.ts";
import { filesOf, larger, STATEMENTS } from "./rig.ts";

test("a test task is exported only if it, or its split, is named", () => {
  const splits = { "easy/a": "test", "easy/b": "train", "cs/c": "test" };
  const dataset = loadDataset(folderWith(Object.assign({}, ...Object.entries(splits).map((it) => filesOf(...it)))));
  const ids = (selection) => tasksToExport(dataset, selection).tasks.map(({ id }) => id);
  for (const selection of [{}, { include: ["easy"] }, { include: ["*"] }, { limit: 1 }]) {
    expect(ids(selection)).toEqual(["easy/b"]);
  }
  expect(ids({ include: ["easy", "cs/c"] })).toEqual(["easy/b", "cs/c"]);
  for (const selection of [{ split: "test" }, { include: ["test"] }])
    expect(ids(selection)).toEqual(["easy/a", "cs/c"]);
  expect(() => ids({ include: ["cs"] })).toThrow("held out for testing");
});

test("the command prints a row for each task, and names those that it cannot", async () => {
  const root = folderWith({
    ...filesOf("easy/a", "train"),
    ...filesOf("easy/b", "test"),
    ...filesOf("easy/c", "train", "def t := nothing"),
  });
  const { exitCode, lines, stderr } = await veribench(["export", "-d", root, "--open", "--format", "verl", "--json"]);
  expect(lines).toEqual([
    {
      task: "easy/a",
      prompt: [{ role: "user", content: expect.stringContaining(`${STATEMENTS.one} := by\n  sorry`) }],
      family: "easy",
      difficulty: "easy",
      split: "train",
      open: true,
      data_source: "veribench-open",
      reward_model: { style: "rule", ground_truth: "easy/a" },
    },
  ]);
  expect(stderr).toMatch(/easy\/c is left out: the gold does not compile.*left out 1 of the test split/s);
  expect(exitCode).toBe(2);
});

test("a blind prompt holds nothing of the gold", async () => {
  const row = await trainingRow(await sharedGrader(), larger);
  expect(row).toMatchObject({ open: false, prompt: expect.stringContaining("def larger(") });
  expect(row.prompt).not.toContain(STATEMENTS.left);
});

test("an open task shows statements alone, and code that follows them word for word earns it all", async () => {
  const gold = `-- ${CANARY}
namespace Total
/-- Secret: it accumulates. -/
def more (sum : Int) : List Int → Int
  | [] => sum
  | x :: xs => more (sum + x) xs
def total (items : List Int) : Int := more 0 items
#guard total [1, 2] = 3
/-- Of both lists. -/
def joined (a b : List Int) : List Int := a ++ b
private theorem items (sum : Int) (xs : List Int) : more sum xs = sum + xs.sum := by
  induction xs generalizing sum <;> simp_all [more, Int.add_assoc]
theorem is_sum (xs : List Int) : total xs = xs.sum := by simp [total, items]
theorem adds (items more : List Int) : total (joined items more) = total items + total more := by
  simp [is_sum, joined]
end Total
`;
  const source = "def total(items: list[int]) -> int:\n    return sum(items)\nassert total([1]) == 1";
  const task = makeTask({ ...larger, python: { source }, gold });
  const grader = await sharedGrader();
  const { lean } = await grader.specification(task);
  expect(lean).toBe(`-- ${CANARY}
namespace Total

def total (items : List Int) : Int :=
  sorry

/-- Of both lists. -/
def joined (a b : List Int) : List Int := a ++ b

theorem is_sum (xs : List Int) : total xs = xs.sum := by
  sorry

theorem adds (items more : List Int) : total (joined items more) = total items + total more := by
  sorry

end Total
`);
  const bodies = ["items.sum\n#guard total [1] = 1", "rfl", "simp [total, joined]"];
  const answer = submissionFromText(bodies.reduce((text, body) => text.replace("sorry", body), lean));
  expect(await grader.reward(answer, { ...task, open: true })).toMatchObject({ reward: 1, open: true });
  expect((await grader.score(answer, { ...task, open: true })).te1).toMatchObject({ value: 1, setAside: [] });
  const blind = await grader.reward(answer, task);
  expect([blind.reward, blind.open]).toEqual([0.5, undefined]);
});

test("an entry of which nothing is stated is asked for all the same, in one version", () => {
  const gold = "def f : Nat := 1\ndef g : Nat := 2\ndef gImp : Nat := 2\ntheorem t : f = 1 := rfl";
  const outline = new Outline(gold, { theorems: ["t"], entries: [["f"], ["g", "gImp"]] });
  expect(outline.text([]).match(/^\w+ \w+/gm)).toEqual(["def f", "def g", "theorem t"]);
});

test.each([
  ["def f : Nat → Nat\n  | 0 => SECRET\n  | _ => 1", "def f : Nat → Nat"],
  ["def f (n : Nat := 1) : Nat := go n\nwhere\n  go := SECRET", "def f (n : Nat := 1) : Nat"],
  ["def f (n : Nat) : Point where\n  x := SECRET", "def f (n : Nat) : Point"],
  ["@[simp]\ndef f (n : Nat) : Nat := -- SECRET\n  n", "@[simp]\ndef f (n : Nat) : Nat"],
  ["mutual\ndef f (n : Nat) : Nat := g n\ndef g (n : Nat) : Nat := SECRET\nend", "mutual\n\ndef f (n : Nat) : Nat"],
  ["section\n  def g := SECRET\nend\ndef f : Nat := g", "def f : Nat"],
])("no body is shown of %j", (definition, signature) => {
  const statement = "theorem t : let y := f 1; match y with\n    | 0 => True\n    | _ => True";
  const text = new Outline(`${definition}\n${statement} := SECRET`, { theorems: ["t"], entries: [["f"]] }).text([]);
  expect(text.startsWith(`${signature} :=\n  sorry\n`), text).toBe(true);
  expect(text.endsWith(`${statement} := by\n  sorry`), text).toBe(true);
  expect(text).not.toContain("SECRET");
});
