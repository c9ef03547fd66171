import type { Attempt } from "../agent/attempt.ts";
import { prepareAgent } from "../agent/registry.ts";
import type { Trajectory } from "../agent/trajectory.ts";
import type { ReadyAgent } from "../agent/types.ts";
import { sweepTempFolders } from "../support/temp.ts";
import { conditionsOf, defaultFolder, type JobOptions, recordOf, resumedRecord, roundsFor } from "./plan.ts";
import type { SecondAttempt, Work } from "./second-round.ts";
import { JobFolder, type JobRecord, type Rounds, type TrialId, trialIds } from "./store.ts";
import { finishTrial, runTrial, type TrialResult, type TrialServices, type TrialSpec } from "./trial.ts";
import {
  discardReport,
  finishJob,
  forEachTrial,
  gradingStamp,
  type JobServices,
  type JobSummary,
  lacksJudgement,
  noteTo,
  warnOfJudge,
  withJobLock,
} from "./work.ts";

export interface RunServices extends JobServices {
  /** An agent of your own, in place of the one that the settings name. */
  agent?: ReadyAgent | undefined;
  /** Where trials run. Default: in this process. */
  runTrial?: typeof runTrial | undefined;
  /** Sends trials away, even those with only their grading left. */
  dispatch?: ((spec: TrialSpec, dispatch: Dispatch) => Promise<TrialResult>) | undefined;
}

export interface Dispatch {
  job: JobRecord;
  /** The agent's work, if it is stored already. */
  done: Work | undefined;
  signal: AbortSignal;
  onStage(stage: "agent" | "verifier"): void;
  /** Stores a round of the agent's work: the first before the second. */
  onAttempt(attempt: Attempt | SecondAttempt): Promise<void>;
}

/** Runs an agent on tasks, or goes on with the job that the folder already holds. */
export async function runJob(options: JobOptions, services: RunServices): Promise<JobSummary> {
  const { grader, signal, onEvent } = services;
  const conditions = { ...conditionsOf(options), rounds: await roundsFor(options, grader) };
  const setup = { onProgress: noteTo(services), seconds: conditions.budgets.setupSeconds, signal };
  const agent = services.agent ?? (await prepareAgent(options.agent, setup));
  const wanted = recordOf(options, conditions, agent, grader);
  const folder = new JobFolder(options.folder ?? defaultFolder(wanted, options));
  const stamp = gradingStamp(services);

  await sweepTempFolders();
  return withJobLock(folder, async () => {
    const gradedBy = Object.fromEntries(options.tasks.map((task) => [task.id, stamp(task)]));
    const begun = (await folder.readRecord())?.tasks ?? [];
    const needed = wanted.tasks.filter((id) => begun.includes(id) || !options.settled?.includes(id));
    const record = { ...(await resumedRecord(folder, { ...wanted, tasks: needed })), gradedBy };
    const tasks = new Map(options.tasks.map((task) => [task.id, task]));
    const trials: { spec: TrialSpec; result: TrialResult | undefined }[] = [];
    for (const id of trialIds(record)) {
      const task = tasks.get(id.task);
      if (!task) continue;
      const stored = await folder.readResult(id);
      const isFinished = stored?.score && stored.score.status !== "unscored" && stored.gradedBy === stamp(task);
      const earlier = options.earlier?.[task.id];
      const spec = { ...conditions, task, attempt: id.attempt, dataset: record.dataset, ...(earlier && { earlier }) };
      const isKept = isFinished && !lacksJudgement(stored.score) && !stored.secondRound?.outdated;
      trials.push({ spec, result: isKept ? stored : undefined });
    }
    const open = trials.filter(({ result }) => !result);
    const changes = open.length > 0 || JSON.stringify(record) !== JSON.stringify(await folder.readRecord());
    if (changes) await discardReport(folder, services);
    await folder.writeRecord(record);
    warnOfJudge(record, services);
    onEvent?.({ type: "plan", folder: folder.path, total: trials.length, finished: trials.length - open.length });
    await forEachTrial(open, services, async (trial, signal) => {
      const result = await completeTrial(trial.spec, folder, record, { ...services, agent, signal });
      await folder.writeResult({ ...result, gradedBy: stamp(trial.spec.task) });
      trial.result = result;
      onEvent?.({ type: "result", result });
    });
    if (changes) await discardReport(folder, services);
    return finishJob(
      folder,
      record,
      trials.flatMap(({ result }) => result ?? []),
      grader,
    );
  });
}

/** An agent's stored work is graded, not done again. The oracle's is free, and follows a gold that has changed. */
async function completeTrial(
  spec: TrialSpec,
  folder: JobFolder,
  job: JobRecord,
  services: RunServices & TrialServices & { signal: AbortSignal },
): Promise<TrialResult> {
  const id = { task: spec.task.id, attempt: spec.attempt };
  const stored = services.agent.seesGold ? undefined : await folder.readAttempt(id);
  const done = stored?.report.outcome === "interrupted" ? undefined : stored;
  if (services.dispatch) {
    return services.dispatch(spec, {
      job,
      done,
      signal: services.signal,
      onStage: (stage) => services.onEvent?.({ type: "stage", id, stage }),
      onAttempt: (attempt) => folder.writeAttempt(id, attempt),
    });
  }
  const enter = (stage: "agent" | "verifier"): void => services.onEvent?.({ type: "stage", id, stage });
  const live = { 1: liveTrajectory(folder, id, 1), 2: liveTrajectory(folder, id, 2) };
  const kept = new Set<Rounds>();
  const keep = async (round: Rounds, attempt: Attempt | null | undefined): Promise<void> => {
    await live[round].stop();
    if (!attempt || kept.has(round)) return;
    await folder.writeAttempt(id, attempt);
    kept.add(round);
    enter("verifier");
  };
  const trialServices: TrialServices = {
    ...services,
    onStep: live[1].save,
    onAttempt: (attempt) => keep(1, attempt),
    onSecondRound: () => enter("agent"),
    onSecondStep: live[2].save,
    onSecondAttempt: (attempt) => keep(2, attempt),
  };
  enter(done ? "verifier" : "agent");
  try {
    if (done) return (await finishTrial(spec, done, trialServices)).result;
    const { result, attempt, second } = await (services.runTrial ?? runTrial)(spec, trialServices);
    // A trial that ran elsewhere has stored nothing yet.
    await keep(1, attempt);
    await keep(2, second);
    return result;
  } finally {
    await Promise.all([live[1].stop(), live[2].stop()]);
  }
}

/** Keeps the trajectory on disk while the agent works, at most a second behind. */
function liveTrajectory(
  folder: JobFolder,
  id: TrialId,
  round: Rounds,
): { save(trajectory: Trajectory): void; stop(): Promise<void> } {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  let writing = Promise.resolve();
  return {
    save: (trajectory: Trajectory): void => {
      if (stopped) return;
      timer ??= setTimeout(() => {
        timer = undefined;
        // A failure here will show when the attempt is stored.
        writing = writing.then(() => folder.writeTrajectory(id, round, trajectory)).catch(() => {});
      }, 1000);
    },
    stop: (): Promise<void> => {
      stopped = true;
      clearTimeout(timer);
      return writing;
    },
  };
}
