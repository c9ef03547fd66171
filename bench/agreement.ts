// Compares TE1's verdicts with what the kernel accepts as proved or refuted. Usage: tsx bench/agreement.ts [PART OF AN ID]
import { readFileSync } from "node:fs";
import { Grader } from "../src/grade/grader.ts";
import type { Verdict } from "../src/grade/types.ts";
import { packagePath } from "../src/support/paths.ts";
import { agrees, type Comparison, compareWithKernel } from "./kernel-truth.ts";
import { percent, tasksIn } from "./support.ts";

/** The verdicts that these files got when they were first scored, by task and obligation. */
const firstRun: Record<string, Record<string, Verdict>> = JSON.parse(
  readFileSync(packagePath("bench/fresh/first-run.json"), "utf8"),
);
const tasks = tasksIn().filter(({ id }) => id in firstRun && id.includes(process.argv[2] ?? ""));

function report(title: string, rows: readonly Comparison[]): void {
  const searched = rows.filter(({ verdict }) => verdict !== "proved");
  const falseMisses = rows.filter(({ verdict, truth }) => verdict === "missed" && truth === "proved");
  console.log(`${title}: ${percent(rows.filter(agrees).length, rows.length)} agree`);
  console.log(`  of those left to the search: ${percent(searched.filter(agrees).length, searched.length)}`);
  console.log(`  false \`missed\`: ${falseMisses.length}`);
  for (const { task, obligation, verdict, truth } of rows.filter((row) => !agrees(row)))
    console.log(`  ${task}, ${obligation}: ${verdict}, and by the kernel ${truth}`);
}

const grader = await Grader.open();
const now = (await Promise.all(tasks.map((task) => compareWithKernel(grader, task)))).flat();
await grader.close();
report(
  "First run",
  now.map((row) => ({ ...row, verdict: firstRun[row.task]?.[row.obligation] ?? "undecided" })),
);
report("Now", now);
