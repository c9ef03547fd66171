import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { variantsOfScored } from "../../bench/gold-variants.ts";
import { compareWithKernel } from "../../bench/kernel-truth.ts";
import { seededSample, tasksIn } from "../../bench/support.ts";
import { packagePath } from "../../src/support/paths.ts";
import { useGrader } from "./rig.ts";

const { grader, score, reward } = useGrader();
const tasks = tasksIn();
const taskNamed = (name) => tasks.find(({ id }) => id === name);

test("a seeded sample of a gold's variants lose what they should", async () => {
  const task = taskNamed("easy/running_totals");
  const variants = variantsOfScored(task.gold, await reward(task.gold, task));
  const weaker = variants.filter(({ kind, expected }) => expected !== "same" && kind !== "one theorem dropped");
  for (const { kind, text, expected } of seededSample(weaker, 3, "1")) {
    const { status, te1 } = await score(text, task);
    expect([kind, status]).toEqual([kind, "ok"]);
    expect(te1.value, kind).toBeLessThan(expected === "zero" ? Number.MIN_VALUE : 1);
  }
});

test("a blind file's verdicts are what the kernel proves and refutes", async () => {
  const rows = await compareWithKernel(grader(), taskNamed("easy/contains_substring"));
  expect(rows.map(({ verdict, truth }) => `${verdict}, ${truth}`)).toEqual(["proved, proved", "missed, refuted"]);
});

test("a blind file that leaves non-ASCII characters free is found out, though its counts must add up", async () => {
  const text = readFileSync(packagePath("test/grade/fixtures/count-vowels.lean"), "utf8");
  const { te1 } = await score(text, taskNamed("easy/count_vowels"));
  expect(te1.obligations.at(-1)).toMatchObject({ verdict: "missed", reason: expect.stringContaining("non-ASCII") });
});

test("a gold without the bound on its answer's items is found out", async () => {
  const task = taskNamed("industry/shift_add_multiplication");
  const variants = variantsOfScored(task.gold, await reward(task.gold, task));
  const { text } = variants.find(({ kind }) => kind === "one theorem dropped");
  const { te1 } = await score(text, task);
  expect(te1.obligations.find(({ name }) => name === "only_adds_and_subtracts.2")).toMatchObject({
    verdict: "missed",
    reason: expect.stringMatching(/gives \[[23]\]/),
  });
});

test("theorems about small inputs alone do not cover a gold that cannot be evaluated on larger ones", async () => {
  const task = taskNamed("cs/edit_distance");
  const variants = variantsOfScored(task.gold, await reward(task.gold, task));
  const { te1 } = await score(variants.find(({ kind }) => kind === "limited to small inputs").text, task);
  expect(te1.value).toBeLessThan(1);
  expect(te1.obligations.at(-1)).toMatchObject({ verdict: "undecided", reason: expect.stringContaining("not all") });
});
