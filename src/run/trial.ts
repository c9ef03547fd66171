import { type AgentReport, type Attempt, type AttemptServices, type Conditions, runAgent } from "../agent/attempt.ts";
import { isOwnCode } from "../agent/comparison.ts";
import { GraderFault, UsageError } from "../errors.ts";
import type { ScoreResult } from "../grade/types.ts";
import type { Judge } from "../judge/judge.ts";
import { ModelUnusable } from "../model/failure.ts";
import type { DatasetInfo } from "../task/dataset.ts";
import type { Family, Task } from "../task/types.ts";
import { scoreSubmission } from "./score.ts";
import {
  openGoals,
  type SecondAttempt,
  type SecondRoundResult,
  type SecondRoundServices,
  settleSecondRound,
  totalOf,
  type Work,
} from "./second-round.ts";

/** All that decides a trial. Plain data, so that it can be sent to another machine. */
export interface TrialSpec extends Conditions {
  task: Task;
  /** From 1. */
  attempt: number;
  dataset: DatasetInfo;
  /** For a user's own code: the Lean that was written for an earlier version of it. */
  earlier?: string | undefined;
}

/** The agent's outcome, the verdict and our own faults are three fields, and none stands in for another. */
export interface TrialResult {
  formatVersion: 1;
  task: string;
  family: Family | null;
  attempt: number;
  dataset: DatasetInfo;
  /** How the first round ended, with the time and usage of both. */
  agent: AgentReport | null;
  /** Only where the frozen file left goals for the agent. */
  secondRound?: SecondRoundResult;
  score: ScoreResult | null;
  /** Why there is no score. Running the job again retries the trial from that stage. */
  fault: { stage: "task" | "agent" | "verifier"; message: string } | null;
  verifierSeconds: number;
}

export interface TrialServices extends AttemptServices, Omit<SecondRoundServices, "agent"> {
  judge?: Judge | undefined;
  /** Called before grading, so that an agent's work can be kept even if grading is cut short. */
  onAttempt?: ((attempt: Attempt) => Promise<void>) | undefined;
}

/** A trial's result, with the rounds that were run for it just now. */
export interface TrialOutput {
  result: TrialResult;
  attempt: Attempt | null;
  second?: SecondAttempt | undefined;
}

/** One trial, from task to verdict. It touches no job folder, and throws only what should stop the whole run. */
export async function runTrial(spec: TrialSpec, services: TrialServices): Promise<TrialOutput> {
  const { python, gold } = spec.task;
  if (!python) {
    const fault = { stage: "task", message: "the task has no Python to give to an agent" } as const;
    return { result: { ...blankResult(spec), fault }, attempt: null };
  }
  let attempt: Attempt;
  try {
    const own = isOwnCode(spec.task, services.grader.protocol) ? spec.task : undefined;
    attempt = await runAgent({ python, gold, own, earlier: spec.earlier }, spec, services);
  } catch (error) {
    // Such as Python that breaks our loader, which is no reason to stop the other tasks.
    if (!(error instanceof GraderFault)) throw error;
    return { result: { ...blankResult(spec), fault: { stage: "agent", message: error.message } }, attempt: null };
  }
  await services.onAttempt?.(attempt);
  return { ...(await finishTrial(spec, attempt, services)), attempt };
}

/** All that follows the first round. Given no agent, it only grades. */
export async function finishTrial(
  spec: TrialSpec,
  work: Work,
  services: SecondRoundServices & Pick<TrialServices, "judge">,
): Promise<Omit<TrialOutput, "attempt">> {
  const { grader, judge, signal } = services;
  const { report, submission } = work;
  const result: TrialResult = { ...blankResult(spec), agent: report };
  if (report.outcome === "interrupted") {
    return { result: { ...result, fault: { stage: "agent", message: report.reason ?? "" } } };
  }
  /** One step of the verifier's. Its time and its fault go into the result. */
  const verify = async <Value>(step: () => Promise<Value>): Promise<Value | undefined> => {
    const started = Date.now();
    const value = await step().catch((error: unknown) => {
      if (error instanceof ModelUnusable || !(error instanceof GraderFault || error instanceof UsageError)) throw error;
      result.fault = { stage: "verifier", message: error.message };
      return undefined;
    });
    // Whatever came back from a grader that was being stopped is no verdict.
    signal?.throwIfAborted();
    result.verifierSeconds += (Date.now() - started) / 1000;
    return value;
  };

  const goals = await verify(() => openGoals(spec, work, services));
  if (result.fault) return { result };
  const { result: secondRound, proofs, attempt: second, fault } = await settleSecondRound(spec, work, goals, services);
  if (secondRound) Object.assign(result, { secondRound, agent: totalOf(report, secondRound.agent) });
  if (fault) return { result: { ...result, fault: { stage: "agent", message: fault } }, second };
  const options = { signal, judge, proofs, budgetSeconds: spec.budgets.verifierSeconds };
  result.score = (await verify(() => scoreSubmission(grader, submission, spec.task, options))) ?? null;
  return { result, second };
}

export function blankResult({ task, attempt, dataset }: TrialSpec): TrialResult {
  const about = { task: task.id, family: task.family, attempt, dataset };
  return { formatVersion: 1, ...about, agent: null, score: null, fault: null, verifierSeconds: 0 };
}
