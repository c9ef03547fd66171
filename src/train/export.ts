import { UsageError } from "../errors.ts";
import type { Grader } from "../grade/grader.ts";
import type { Dataset } from "../task/dataset.ts";
import { entriesNamed, type Selection, selectEntries, taskOf } from "../task/select.ts";
import type { Difficulty, Family, Split, Task } from "../task/types.ts";
import { blindPrompt, openPrompt } from "./prompt.ts";

export type RowFormat = "text" | "chat" | "verl";

/** Every row has every column, and each column one type, so that Arrow can infer a schema. */
export interface TrainingRow {
  task: string;
  prompt: string | { role: "user"; content: string }[];
  family: Family | null;
  difficulty: Difficulty | null;
  split: Split | null;
  /** The prompt shows the gold's statements. */
  open: boolean;
  data_source?: string;
  reward_model?: { style: "rule"; ground_truth: string };
}

/** A `test` task is exported only if it, or its split, is asked for by name. */
export function tasksToExport(dataset: Dataset, selection: Selection): { tasks: Task[]; heldOut: number } {
  const { include = [], split, limit } = selection;
  const named = new Set(include.flatMap((name) => entriesNamed(dataset, name)));
  const wantsTest = split === "test" || (include.includes("test") && entriesNamed(dataset, "test").length === 0);
  const selected = selectEntries(dataset, { ...selection, limit: undefined });
  const allowed = selected.filter((entry) => wantsTest || named.has(entry) || taskOf(entry).split !== "test");
  if (allowed.length === 0) {
    throw new UsageError("Every selected task is held out for testing. To export them all the same, give --split test");
  }
  return { tasks: allowed.slice(0, limit).map(taskOf), heldOut: selected.length - allowed.length };
}

export async function trainingRow(
  grader: Grader,
  task: Task,
  { open = false, format = "text" }: { open?: boolean | undefined; format?: RowFormat | undefined } = {},
): Promise<TrainingRow | { reason: string }> {
  const { id, family, difficulty = null, split = null, python } = task;
  if (!python) return { reason: "it has no Python" };
  const shown = open ? await grader.specification(task) : undefined;
  if (shown && "reason" in shown) return shown;
  const content = shown ? openPrompt(grader, python, shown.lean) : await blindPrompt(grader, python);
  const prompt = format === "text" ? content : [{ role: "user" as const, content }];
  const row = { task: id, prompt, family, difficulty, split, open };
  if (format !== "verl") return row;
  // verl reports each source apart, which keeps open figures from blind ones.
  const source = open ? "veribench-open" : "veribench";
  return { ...row, data_source: source, reward_model: { style: "rule", ground_truth: id } };
}
