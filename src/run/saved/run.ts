import pLimit from "p-limit";
import type { ScoreResult } from "../../grade/types.ts";
import type { JobOptions } from "../plan.ts";
import { readJob } from "../store.ts";
import type { JobSummary } from "../work.ts";
import { readSaved } from "./files.ts";
import { earlierLean, keepBest, type OwnModule, type ScoreServices, scoreSaved } from "./keep.ts";
import { type ModuleReport, withSkipped } from "./report.ts";

/** What `run --json` prints. */
export interface RunLine extends JobSummary {
  /** For a user's own code: what is known of each module. */
  modules?: ModuleReport[];
}

export interface SavingOptions {
  modules: readonly OwnModule[];
  /** Whether a saved file with this score needs no agent. Default: none does. */
  isEnough?: ((score: ScoreResult) => boolean) | undefined;
  /** Runs the job on all of the modules, with these options added. */
  run(options: Pick<JobOptions, "earlier" | "settled">): Promise<JobSummary>;
}

/** A job on a user's modules that starts from their saved files, and ends by saving its own. Reports are in their order. */
export async function runAndSave(
  { modules, isEnough, run }: SavingOptions,
  services: ScoreServices,
): Promise<{ summary: JobSummary; reports: ModuleReport[] }> {
  const passing = new Map<string, ModuleReport>();
  const scoreFirst = async (module: OwnModule): Promise<void> => {
    const { report } = await scoreSaved(module, services);
    if (report.score && isEnough?.(report.score))
      passing.set(module.task.id, { ...report, notes: ["The file still passes, so no agent was run."] });
  };
  if (isEnough) await Promise.all(modules.map(scoreFirst));
  const summary = await run({
    settled: [...passing.keys()],
    earlier: Object.fromEntries(modules.map(({ task, path }) => [task.id, earlierLean(readSaved(path, task))])),
  });
  const job = await readJob(summary.job);
  const limit = pLimit(services.grader.jobs);
  const reportOf = async (module: OwnModule): Promise<ModuleReport> => {
    const { task } = module;
    const unrun = job.record.tasks.includes(task.id) ? undefined : passing.get(task.id);
    return withSkipped(unrun ?? (await keepBest(module, job, services)), task, services.grader.runtime.sandbox);
  };
  return { summary, reports: await Promise.all(modules.map((module) => limit(reportOf, module))) };
}
