// Compares TE1 with model-labelled coverage. Usage: tsx bench/coverage.ts [first|second]
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { quantile } from "simple-statistics";
import { Grader } from "../src/grade/grader.ts";
import type { ScoreResult } from "../src/grade/types.ts";
import { agreement } from "../src/stats/agreement.ts";
import { packagePath } from "../src/support/paths.ts";
import { submissionFromText } from "../src/task/submission.ts";
import type { Task } from "../src/task/types.ts";
import { percent, tasksIn, timed } from "./support.ts";

type Row = Record<"task" | "submission" | "label" | "note", string>;

const sets = process.argv[2] ? [process.argv[2]] : ["first", "second"];
const rows = sets.flatMap((set): Row[] =>
  parse(readFileSync(packagePath("bench/coverage", `labels-${set}.csv`)), { columns: true }),
);
const tasks = new Map(tasksIn().map((task) => [task.id, task]));

const grader = await Grader.open({ jobs: 1 });
const scored: { label: number; result: ScoreResult; seconds: number }[] = [];
for (const row of rows) {
  const task = tasks.get(row.task) as Task;
  await grader.score(submissionFromText("-- Caches the gold's analysis."), task);
  // The comment keeps a stored score from being timed.
  const text = readFileSync(packagePath("bench/coverage", row.submission), "utf8");
  const submission = submissionFromText(`${text}\n-- ${Date.now()}`);
  const { result, seconds } = await timed(() => grader.score(submission, task));
  const { te1, fidelity } = result;
  scored.push({ label: Number(row.label), result, seconds });
  if (Math.abs((te1.value ?? -1) - Number(row.label)) < 0.01 && te1.value === te1.upper && fidelity.value === 1)
    continue;
  console.log(`${row.submission}: TE1 ${te1.value}, label ${row.label} (${row.note}), fidelity ${fidelity.value}`);
  for (const { name, verdict, reason } of te1.obligations) console.log(`  ${name}: ${verdict}: ${reason}`);
  for (const { theorem, reason } of te1.setAside) console.log(`  ${theorem} is set aside: ${reason}`);
  if (fidelity.value !== 1) console.log(`  ${fidelity.reason ?? JSON.stringify(fidelity.counterexample)}`);
}
await grader.close();

const verdicts = scored.flatMap(({ result }) => result.te1.obligations.map(({ verdict }) => verdict));
const aligned = scored.filter(({ result }) => result.fidelity.value === 1);
const exact = scored.filter(({ label, result }) => Math.abs((result.te1.value ?? -1) - label) < 0.01);
const seconds = scored.map((item) => item.seconds);
console.log(`aligned, with fidelity 1: ${percent(aligned.length, scored.length)}`);
console.log(
  `obligations decided: ${percent(verdicts.filter((verdict) => verdict !== "undecided").length, verdicts.length)}`,
);
console.log(`TE1 equal to the label: ${percent(exact.length, scored.length)}`);
console.log(
  agreement(
    scored.map(({ label, result }) => ({ reference: label, measured: result.te1.value ?? 0, group: result.task })),
  ),
);
console.log(
  `seconds: median ${quantile(seconds, 0.5).toFixed(1)}, 95th percentile ${quantile(seconds, 0.95).toFixed(1)}`,
);
