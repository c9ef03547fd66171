import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../errors.ts";
import type { Grader } from "../grade/grader.ts";
import type { GraderOptions, Protocol } from "../grade/types.ts";
import { MAX_SECONDS } from "../support/stop.ts";
import type { Dataset } from "../task/dataset.ts";
import { didYouMean } from "../task/suggest.ts";
import type { Task } from "../task/types.ts";
import { note } from "./output.ts";

// Every command's file loads for `--help`, so heavy modules are imported where they are used.

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text) || Number(text) < 1)
    throw new InvalidArgumentError("Expected a whole number, 1 or more.");
  return Number(text);
}

export function positiveNumber(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text))))
    throw new InvalidArgumentError("Expected a number above 0.");
  return Number(text);
}

export function seconds(text: string): number {
  if (positiveNumber(text) > MAX_SECONDS) throw new InvalidArgumentError(`Expected ${MAX_SECONDS} seconds at most.`);
  return Number(text);
}

export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function oneOf(...choices: string[]): (text: string) => string {
  return (text: string): string => {
    if (choices.includes(text)) return text;
    throw new InvalidArgumentError(`Expected ${choices.join(" or ")}.${didYouMean(text, choices)}`);
  };
}

export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  veribench ${line}`).join("\n")}`;
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON object per line and nothing else");
}

export function datasetOption(): Option {
  return new Option("-d, --dataset <path>", "a folder of tasks, or the paper's folder or JSONL (default: built in)");
}

export interface GraderFlags {
  json?: boolean;
  jobs?: number;
  timeout?: number;
  memory?: number;
  protocol?: Protocol;
  lean?: string;
  lakeProject?: string;
  sandbox: boolean;
  cache: boolean;
}

export function addGraderFlags(command: Command): Command {
  return command
    .addOption(jsonOption())
    .option("-n, --jobs <count>", "how many at once (default: the cores that memory allows)", wholeNumber)
    .option("--timeout <seconds>", "limit for each stage of grading a file", seconds)
    .option("--memory <mb>", "limit for each Lean process", wholeNumber)
    .option("--protocol <name>", "veribench (default) or paper", oneOf("veribench", "paper"))
    .option("--lean <path>", "a Lean installation, or its lean program")
    .option("--lake-project <dir>", "grade with this Lake project's toolchain and libraries, such as Mathlib")
    .option("--no-sandbox", "run files and agents with no isolation")
    .option("--no-cache", "neither read nor write stored results");
}

export function graderOptions(flags: GraderFlags): GraderOptions {
  const { jobs, timeout, memory, protocol, lean, lakeProject, sandbox, cache } = flags;
  return {
    jobs,
    timeoutSeconds: timeout,
    memoryMb: memory,
    protocol,
    lean,
    lakeProject,
    sandbox,
    cache,
    onProgress: note,
  };
}

export async function withGrader<T>(flags: GraderFlags, work: (grader: Grader) => Promise<T>): Promise<T> {
  const { Grader } = await import("../grade/grader.ts");
  const grader = await Grader.open(graderOptions(flags));
  try {
    return await work(grader);
  } finally {
    await grader.close();
  }
}

export interface TaskFlags {
  dataset?: string;
  python?: string;
  gold?: string;
  entry?: string[];
  interpreter?: string;
}

export function addTaskFlags(command: Command): Command {
  return command
    .addOption(datasetOption().conflicts("python"))
    .option("--python <file>", "your own Python module, in place of a dataset")
    .option("--gold <file>", "with --python: a Lean file whose theorems are the standard")
    .option(
      "--entry <function>",
      "with --python: a function to translate (repeatable; default: those tested)",
      repeated,
    )
    .option("--interpreter <path>", "with --python: the Python that runs it, such as .venv/bin/python");
}

/** The task that `--python` names, if it is given. */
export async function ownTask({ python, gold, entry, interpreter }: TaskFlags): Promise<Task | undefined> {
  if (python === undefined) {
    const stray = Object.entries({ gold, entry, interpreter }).find(([, value]) => value !== undefined);
    if (stray) throw new UsageError(`--${stray[0]} needs --python`);
    return undefined;
  }
  const { userTask } = await import("../task/task.ts");
  const entries = entry?.flatMap((names) => names.split(",").map((name) => name.trim()));
  return userTask({ python, gold, entries, interpreter });
}

export async function datasetFrom(flags: TaskFlags): Promise<Dataset> {
  const [task, { datasetOf, loadDataset }] = await Promise.all([ownTask(flags), import("../task/dataset.ts")]);
  return task ? datasetOf("local", [task]) : loadDataset(flags.dataset);
}
