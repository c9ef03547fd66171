import { type Command, Option } from "commander";
import { UsageError } from "../errors.ts";
import type { Dataset } from "../task/dataset.ts";
import type { Task } from "../task/types.ts";
import { repeated, wholeNumber } from "./flags.ts";

export function datasetOption(): Option {
  return new Option("-d, --dataset <path>", "a folder of tasks, or the paper's folder or JSONL (default: built in)");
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
async function ownTask({ python, gold, entry, interpreter }: TaskFlags): Promise<Task | undefined> {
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

export function addSelectionFlags(command: Command): Command {
  return command
    .option("-i, --include <glob>", "ids, families or globs (repeatable; default: every task)", repeated)
    .option("-x, --exclude <glob>", "tasks to leave out (repeatable)", repeated)
    .option("-l, --limit <count>", "only the first tasks", wholeNumber);
}
