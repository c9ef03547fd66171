// The table of docs/performance.md on the fully proved files of bench/blind.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import pLimit from "p-limit";
import { max, sum } from "simple-statistics";
import type { CallOptions, Grader } from "../src/grade/grader.ts";
import { spread } from "../src/grade/lists.ts";
import type { CheckResult } from "../src/grade/types.ts";
import { packagePath } from "../src/support/paths.ts";
import { submissionFromText } from "../src/task/submission.ts";
import type { Submission, Task } from "../src/task/types.ts";
import { plainLean } from "./plain-lean.ts";
import { tasksIn, timed } from "./support.ts";

const LONG_LINES = 500;

interface StrongFile {
  task: Task;
  text: string;
}

type Request = (submission: Submission, task: Task, options: CallOptions) => Promise<CheckResult>;

function strongFiles(): StrongFile[] {
  return tasksIn().flatMap((task) => {
    const path = packagePath("bench/blind", task.id, "solution.lean");
    return existsSync(path) ? [{ task, text: readFileSync(path, "utf8") }] : [];
  });
}

/** A failure is quick, and must not pass for speed. */
function requireProved({ ic2, reason }: CheckResult, what: string): void {
  if (ic2 !== 1) throw new Error(`${what} is not fully proved: ${reason}`);
}

/** The seconds of each request, without its wait for a turn. No cache has seen its text. */
function secondsOf(files: readonly StrongFile[], request: Request): Promise<number[]> {
  return Promise.all(
    files.map(async ({ task, text }) => {
      let start = 0;
      const onStart = (): void => {
        start = performance.now();
      };
      requireProved(await request(submissionFromText(`${text}\n-- ${randomUUID()}`), task, { onStart }), task.id);
      return (performance.now() - start) / 1000;
    }),
  );
}

/** `ours` and `theirs` are parallel, and the row gives their means. */
function row(what: string, ours: number[], beside: string, theirs: number[]): string {
  const ratio = (share: number): string =>
    share < 1 ? `${(1 / share).toFixed(1)}× faster` : `${share.toFixed(1)}× as long`;
  const mean = (times: number[]): string => `${(sum(times) / times.length).toFixed(2)} s`;
  const worst = max(ours.map((seconds, index) => seconds / (theirs[index] as number)));
  return `| ${what} | ${mean(ours)} | ${mean(theirs)}, ${beside} | ${ratio(sum(ours) / sum(theirs))} | ${ratio(worst)} |`;
}

/** So that a second run finds no more in the cache than the first. */
function unseen({ python, ...task }: Task): Task {
  return { ...task, python: python && { ...python, source: `${python.source}\n# ${randomUUID()}\n` } };
}

/** The grader needs its cache, to keep each gold's analysis. */
export async function* gradingRows(grader: Grader, count: number): AsyncGenerator<string> {
  const files = spread(strongFiles(), count).map(({ task, text }) => ({ task: unseen(task), text }));
  // Scoring the gold prepares the task's side, and nothing that depends on the file.
  await Promise.all(files.map(({ task }) => grader.score(submissionFromText(task.gold ?? ""), task)));
  const limit = pLimit(grader.jobs);
  const plain = await Promise.all(files.map(({ text }) => limit(() => plainLean(grader.runtime.toolchain, [text], 1))));
  const check = await secondsOf(files, (submission, _, options) => grader.check(submission, options));
  yield row("`check` of a fresh file", check, "`lean`", plain);
  yield row("The reward alone", await secondsOf(files, grader.reward.bind(grader)), "`check`", check);
  yield row("A full `score`", await secondsOf(files, grader.score.bind(grader)), "`check`", check);
}

/** No file is that long, so the longest are joined. Each has its own namespace. */
function longFiles(count: number): string[][] {
  const bodies = strongFiles().map(({ text }) => text.split("\n").filter((line) => !line.startsWith("import ")));
  bodies.sort((a, b) => a.length - b.length);
  return Array.from({ length: count }, () => {
    const lines = ["import Std"];
    while (lines.length < LONG_LINES) lines.push(...(bodies.pop() as string[]));
    return lines;
  });
}

/** The text after each edit: a step is added to one proof of the last tenth, from the last proof to the first. */
function editsOf(original: readonly string[]): string[] {
  const lines = [...original];
  const texts: string[] = [];
  for (let index = lines.length - 2; index >= original.length * 0.9; index--) {
    if (!/^(theorem| {4}).* := by$/.test(lines[index] as string) || !/^ {2}\S/.test(lines[index + 1] as string))
      continue;
    lines.splice(index + 1, 0, "  have edited : True := trivial");
    texts.push(lines.join("\n"));
  }
  return texts;
}

/** One file at a time, as its author would wait for it. The grader must have no cache. */
export async function editingRow(grader: Grader, count: number): Promise<string> {
  const ours: number[] = [];
  const theirs: number[] = [];
  for (const lines of longFiles(count)) {
    const plain = await plainLean(grader.runtime.toolchain, [lines.join("\n")], 1);
    const session = grader.openSession();
    await session.check(submissionFromText(lines.join("\n")));
    for (const text of editsOf(lines)) {
      const { result, seconds } = await timed(() => session.check(submissionFromText(text)));
      requireProved(result, "an edited file");
      ours.push(seconds);
      theirs.push(plain);
    }
    await session.close();
  }
  return row(`\`check\` again, after each of ${ours.length} edits`, ours, "`lean`", theirs);
}
