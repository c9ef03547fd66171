import { existsSync, readdirSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { UsageError } from "../errors.ts";
import { count } from "../support/terminal.ts";
import { type Dataset, datasetInfo, datasetOf, loadDataset } from "../task/dataset.ts";
import { findTask } from "../task/select.ts";
import { userTasks } from "../task/task.ts";
import { JobFolder, type JobRecord, readJob, trialIds } from "./store.ts";
import { finishTrial, type TrialResult } from "./trial.ts";
import {
  discardReport,
  finishJob,
  forEachTrial,
  gradingStamp,
  type JobServices,
  type JobSummary,
  noteTo,
  warnOfJudge,
  wasGiven,
  withJobLock,
} from "./work.ts";

export interface RegradeOptions {
  job: string;
  /** Default: the tasks where the job found them, as they are now. */
  dataset?: Dataset | undefined;
  /** Grade a copy in this new folder, and leave the job as it is. */
  output?: string | undefined;
}

/** Scores a job's stored submissions and proofs again. No agent is called. */
export async function regradeJob(options: RegradeOptions, services: JobServices): Promise<JobSummary> {
  const { grader, judge, onEvent } = services;
  const { record: old } = await readJob(options.job);
  const dataset = options.dataset ?? datasetOfJob(old);
  const changed = old.tasks.filter((id) => !wasGiven(findTask(dataset, id), old.given[id]));
  if (changed.length > 0) {
    throw new UsageError(
      `The Python of ${changed.join(", ")} has changed since the agent saw it. Give -d the dataset as it was`,
    );
  }
  if (options.output !== undefined) await copyJob(options.job, options.output);
  const folder = new JobFolder(options.output ?? options.job);
  const stamp = gradingStamp(services);
  const gradedBy = Object.fromEntries(old.tasks.map((id) => [id, stamp(findTask(dataset, id))]));
  const record = { ...old, protocol: grader.protocol, dataset: datasetInfo(dataset), gradedBy };
  const { agent, budgets, network } = record;
  const common = { agent, budgets, network, access: { mounts: [], hidden: [], env: {} }, dataset: record.dataset };

  return withJobLock(folder, async () => {
    const trials = [];
    for (const id of trialIds(record)) {
      const [attempt, stored] = [await folder.readAttempt(id), await folder.readResult(id)];
      // A trial that never had an agent, for want of Python, keeps its result. No earlier score is kept.
      const result: TrialResult | undefined = stored?.score ? undefined : stored;
      trials.push({ id, attempt, result });
    }
    await discardReport(folder, services);
    await folder.writeRecord(record);
    warnOfJudge(record, services);
    onEvent?.({
      type: "plan",
      folder: folder.path,
      total: trials.filter(({ attempt }) => attempt).length,
      finished: 0,
    });
    await forEachTrial(trials, services, async (trial, signal) => {
      const { id, attempt } = trial;
      const task = findTask(dataset, id.task);
      if (!attempt) return trial.result && folder.writeResult({ ...trial.result, gradedBy: stamp(task) });
      onEvent?.({ type: "stage", id, stage: "verifier" });
      const spec = { ...common, task, attempt: id.attempt };
      trial.result = (await finishTrial(spec, attempt, { grader, judge, signal })).result;
      await folder.writeResult({ ...trial.result, gradedBy: stamp(task) });
      onEvent?.({ type: "result", result: trial.result });
    });
    const outdated = trials.filter(({ result }) => result?.secondRound?.outdated).length;
    if (outdated > 0) {
      const goals = `The goals of ${count(outdated, "trial")} have changed since the agent proved them`;
      noteTo(services)(`${goals}, so its proofs may count for less. Repeat the \`run\` command to ask it for new ones`);
    }
    await discardReport(folder, services);
    return finishJob(
      folder,
      record,
      trials.flatMap(({ result }) => result ?? []),
      grader,
    );
  });
}

/** The job's tasks, read again from where it found them. */
export function datasetOfJob({ source }: JobRecord): Dataset {
  return source.module ? datasetOf("local", userTasks(source.module)) : loadDataset(source.dataset);
}

async function copyJob(job: string, output: string): Promise<void> {
  if (existsSync(output) && readdirSync(output).length > 0) throw new UsageError(`${output} is not empty`);
  const filter = (path: string): boolean => resolve(path) === resolve(job) || !basename(path).startsWith(".");
  await cp(job, output, { recursive: true, filter });
  await new JobFolder(output).removeReport();
}
