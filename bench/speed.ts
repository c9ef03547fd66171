// Measures speed side by side, on the same files at the same concurrency.
// Usage: npm run bench -- [--strong 16] [--long 3] [--all] [--dataset PATH] [--files 60] [--checks 5000]
// Without --all or --dataset, only the table of strong files is measured.
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { median } from "simple-statistics";
import { Grader } from "../src/grade/grader.ts";
import { indexes, spread } from "../src/grade/lists.ts";
import { Zygote } from "../src/lean/worker/zygote.ts";
import { runHost } from "../src/sandbox/index.ts";
import { packagePath } from "../src/support/paths.ts";
import { submissionFromText } from "../src/task/submission.ts";
import { plainLean } from "./plain-lean.ts";
import { editingRow, gradingRows } from "./strong-files.ts";
import { tasksIn, timed } from "./support.ts";

const text = { type: "string" } as const;
const { values } = parseArgs({
  options: {
    strong: { ...text, default: "16" },
    long: { ...text, default: "3" },
    all: { type: "boolean" },
    dataset: text,
    files: { ...text, default: "60" },
    checks: { ...text, default: "5000" },
  },
});
const jobs = availableParallelism();
const tasks = spread(
  tasksIn(values.dataset).filter(({ gold }) => gold && !/^import Mathlib/m.test(gold)),
  Number(values.files),
);
const golds = tasks.map(({ gold }) => gold as string);
const seconds = async (work: () => Promise<unknown>): Promise<number> => (await timed(work)).seconds;
const report = (what: string, ours: number, theirs: string, other: number): void =>
  console.log(
    `${what}: ${ours.toFixed(3)} s; ${theirs}: ${other.toFixed(3)} s; ${ours < other ? `${(other / ours).toFixed(1)} times as fast` : `${(ours / other).toFixed(1)} times as long`}`,
  );

async function withGrader<T>(cache: boolean, work: (grader: Grader) => Promise<T>): Promise<T> {
  const grader = await Grader.open({ jobs, cache });
  return work(grader).finally(() => grader.close());
}

function checkAll(grader: Grader, files: readonly string[]): Promise<unknown> {
  return Promise.all(files.map((file) => grader.check(submissionFromText(file))));
}

/** Adds up the time that the workers spend on each kind of request. */
function timeRequests(): Record<string, number> {
  const spent: Record<string, number> = {};
  const { request, begin } = Zygote.prototype;
  const add = async <T>(what: string, work: () => Promise<T>): Promise<T> => {
    const { result, seconds } = await timed(work);
    spent[what] = (spent[what] ?? 0) + seconds;
    return result;
  };
  Object.assign(Zygote.prototype, {
    request(this: Zygote, ...args: Parameters<typeof request>) {
      return add(args[0], () => request.apply(this, args));
    },
    begin(this: Zygote, signal?: AbortSignal) {
      return add("starting workers", () => begin.call(this, signal));
    },
  });
  return spent;
}

async function strongFiles(): Promise<void> {
  await withGrader(true, async (grader) => {
    for await (const row of gradingRows(grader, Number(values.strong))) console.log(row);
  });
  console.log(await withGrader(false, (grader) => editingRow(grader, Number(values.long))));
}

async function throughput(): Promise<void> {
  const lean = await withGrader(false, async ({ runtime }) => runtime.toolchain);
  // A dataset with too few golds is gone through again: with the cache off, each check is done afresh.
  const batch = indexes(Number(values.files)).map((index) => golds[index % golds.length] as string);
  const headers = batch.map((gold) => gold.match(/^import .*/gm)?.join("\n") ?? "");
  await plainLean(lean, headers.slice(0, jobs), jobs);
  const [plain, starting] = [await plainLean(lean, batch, jobs), await plainLean(lean, headers, jobs)];
  const spent = timeRequests();
  const ours = await seconds(() => withGrader(false, (grader) => checkAll(grader, batch)));
  report(`check, ${batch.length} files, starting workers included`, ours, "lean once per file", plain);
  const shares = Object.entries(spent).map(([what, took]) => `${what} ${((100 * took) / jobs / ours).toFixed(0)}%`);
  console.log(`  of which ${shares.join(", ")}`);
  const ceiling = (plain / (plain - starting)).toFixed(1);
  console.log(`  lean on the imports alone: ${starting.toFixed(3)} s; saving all of that would give ${ceiling}`);
}

async function cache(): Promise<void> {
  const mark = `\n-- ${Date.now()}`;
  const scoreAll = (grader: Grader): Promise<unknown> =>
    Promise.all(spread(tasks, 6).map((task) => grader.score(submissionFromText(task.gold + mark), task)));
  await withGrader(true, async (grader) => {
    const first = await seconds(() => scoreAll(grader));
    report("score again, unchanged", await seconds(() => scoreAll(grader)), "the first time", first);
  });
}

async function startUp(): Promise<void> {
  const typical = async (...args: string[]): Promise<number> => {
    const times: number[] = [];
    for (const _ of indexes(15)) times.push(await seconds(() => runHost(process.execPath, args)));
    return median(times);
  };
  for (const command of ["--help", "tasks"]) {
    report(command, await typical(packagePath("dist", "cli.js"), command), "bare node", await typical("-e", ""));
  }
}

function fileWith(theorems: number, salt = 0): string {
  const facts = indexes(theorems).map(
    (index) => `theorem t${index} (n : Nat) : n ≤ f n + ${index} := by unfold f; omega`,
  );
  return [`def f (n : Nat) := n + ${salt}`, `#guard f 0 = ${salt}`, ...facts].join("\n");
}

/** Of the largest process that runs this grader's worker. Linux only. */
function workerMegabytes(grader: Grader): number {
  const sizes = readdirSync("/proc").map((pid) => {
    try {
      if (!readFileSync(`/proc/${pid}/cmdline`, "utf8").startsWith(grader.runtime.worker.path)) return 0;
      return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0);
    } catch {
      return 0;
    }
  });
  return Math.round(Math.max(...sizes) / 1024);
}

async function scaling(grader: Grader): Promise<void> {
  await checkAll(
    grader,
    indexes(jobs).map((salt) => fileWith(1, salt)),
  );
  const [usual, large] = [
    await seconds(() => checkAll(grader, [fileWith(20)])),
    await seconds(() => checkAll(grader, [fileWith(200)])),
  ];
  report("a file of 200 theorems", large, "one of 20", usual);
  const fifth = Math.ceil(Number(values.checks) / 5);
  for (const part of indexes(fifth > 0 ? 5 : 0)) {
    const took = await seconds(() =>
      checkAll(
        grader,
        indexes(fifth).map((index) => fileWith(1, part * fifth + index)),
      ),
    );
    const ours = Math.round(process.memoryUsage.rss() / 2 ** 20);
    console.log(
      `checks up to ${(part + 1) * fifth}: ${took.toFixed(1)} s; a worker ${workerMegabytes(grader)} MB; node ${ours} MB`,
    );
  }
}

await strongFiles();
if (values.all || values.dataset !== undefined) {
  await throughput();
  await cache();
  await startUp();
  await withGrader(false, scaling);
}
