import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { GraderFault, messageOf, UsageError } from "../errors.ts";
import type { Grader } from "../grade/grader.ts";
import type { Goals } from "../grade/types.ts";
import { budgetMs } from "../support/stop.ts";
import { jsonLine } from "../support/terminal.ts";
import { submissionFromBytes, submissionFromText } from "../task/submission.ts";
import type { Submission } from "../task/types.ts";
import { hasPassed } from "./check-text.ts";
import type { Feedback } from "./comparison.ts";
import { feedbackText } from "./feedback-text.ts";
import type { NetworkPolicy } from "./gateway/policy.ts";
import type { Refusal } from "./gateway/server.ts";
import { SOLUTION_FILE } from "./instruction.ts";
import { addUsage, type Budgets, DEFAULT_DISK_MB, DEFAULT_MEMORY_MB, exhausted, type Spent } from "./meter.ts";
import { type Assignment, firstRound, type Round, type Rounds, secondRound } from "./round.ts";
import { addStep, addTotals, type Trajectory } from "./trajectory.ts";
import type { AgentSettings, Ending, ReadyAgent, Step, Trial, Usage } from "./types.ts";
import { type Access, Workspace } from "./workspace.ts";

/** How long an agent that was told to stop may take to hand in what it has. */
const GRACE_MS = 3000;

/** The conditions that an agent works under. Plain data. */
export interface Conditions {
  agent: AgentSettings;
  budgets: Budgets;
  network: NetworkPolicy;
  access: Access;
  /** Default: 1. */
  rounds?: Rounds | undefined;
}

export interface AgentReport {
  /** `interrupted`: a fault of ours, or of the provider, ended it. */
  outcome: Ending["outcome"] | "timeout" | "over-budget" | "interrupted";
  reason?: string;
  startedAt: string;
  seconds: number;
  usage: Spent;
  refusedRequests: Refusal[];
  /** The agent was told that a second round follows. */
  hasSecondRound?: true;
}

/** What an agent did in one round. Plain data. */
export interface Attempt {
  report: AgentReport;
  submission: Submission;
  trajectory: Trajectory;
  log: string;
}

export interface AttemptServices {
  agent: ReadyAgent;
  grader: Grader;
  /** Stops the trial, which then throws. */
  signal?: AbortSignal | undefined;
  onStep?: ((trajectory: Trajectory) => void) | undefined;
}

type Verdict = Pick<AgentReport, "outcome" | "reason">;

type Used = Pick<AgentReport, "seconds" | "usage">;

/** Runs an agent on a program in a fresh workspace. It throws only what should stop the whole run. */
export async function runAgent(
  { gold, ...assignment }: Assignment & { gold: string | null },
  conditions: Conditions,
  services: AttemptServices,
): Promise<Attempt> {
  const { agent, grader } = services;
  const hasSecondRound = conditions.rounds === 2 && !agent.oneRound;
  const round = await firstRound(assignment, grader, hasSecondRound);
  const given = { ...round.given, ...(agent.seesGold && { gold }) };
  const attempt = await runRound({ ...round, given }, { seconds: 0, usage: { steps: 0 } }, conditions, services);
  return hasSecondRound ? { ...attempt, report: { ...attempt.report, hasSecondRound } } : attempt;
}

/** Runs it again, on the goals of its frozen file and on what is left of its budgets. The submission is its proofs. */
export async function runAgentOnGoals(
  task: Assignment & { frozen: Submission & { text: string }; goals: Goals; used: Used },
  conditions: Conditions,
  services: AttemptServices,
): Promise<Attempt> {
  const { frozen, goals, used, ...assignment } = task;
  return runRound(await secondRound(assignment, services.grader, frozen, goals), used, conditions, services);
}

export function hasBudgetLeft({ outcome, seconds, usage }: AgentReport, budgets: Budgets): boolean {
  return outcome !== "timeout" && seconds < budgets.agentSeconds && exhausted(usage, budgets) === undefined;
}

async function runRound(
  round: Round,
  earlier: Used,
  { agent: settings, budgets, network, access }: Conditions,
  { agent, grader, signal: runSignal, onStep }: AttemptServices,
): Promise<Attempt> {
  const agentMs = budgetMs("agentSeconds", budgets.agentSeconds) - earlier.seconds * 1000;
  const identity = { name: settings.name, version: agent.version, model_name: agent.model ?? settings.model };
  const trajectory: Trajectory = { schema_version: "ATIF-v1.7", session_id: randomUUID(), agent: identity, steps: [] };
  const record = (step: Step): void => {
    addStep(trajectory, step);
    onStep?.(trajectory);
  };

  const stop = new AbortController();
  const { signal } = stop;
  let usage: Spent = { steps: 0 };
  let cutShort: Verdict | undefined;
  let outage: string | undefined;
  let outOfMemory: string | undefined;
  let fatal: unknown;
  const cut = (verdict: Verdict): void => {
    cutShort ??= verdict;
    stop.abort();
  };
  const abandon = (error: unknown): void => {
    fatal ??= error;
    stop.abort();
  };
  const meter = {
    spend: (more: Usage): void => {
      usage = addUsage(usage, more, budgets.prices);
      if (budgets.costUsd !== undefined && usage.costUsd === undefined) {
        abandon(
          new UsageError("The provider reports no cost, so --max-cost needs --price and replies that count tokens"),
        );
      }
    },
    mayCallModel: (): boolean => {
      const reason = exhausted(addUsage(earlier.usage, usage), budgets);
      if (reason) cut({ outcome: "over-budget", reason });
      return !signal.aborted;
    },
    onOutage: (reason: string | undefined): void => {
      outage = reason;
    },
  };
  // One at a time, so that no trial crowds the others out of the grader.
  const inTurn = pLimit(1);
  const session = grader.openSession();
  const check = (submission: Submission): Promise<Feedback> => inTurn(() => round.check(session, submission, signal));

  runSignal?.throwIfAborted();
  const workspace = await Workspace.open({
    runtime: grader.runtime,
    files: round.files,
    caps: {
      memoryMb: budgets.memoryMb ?? DEFAULT_MEMORY_MB,
      diskMb: budgets.diskMb ?? DEFAULT_DISK_MB,
      onMemory: (reason: string): void => {
        outOfMemory = reason;
        record({ source: "system", message: `The agent's largest process was killed: ${reason}.` });
      },
      onDisk: (reason: string): void => cut({ outcome: "over-budget", reason }),
    },
    access,
    signal,
    gateway: {
      ...meter,
      network,
      endpoint: agent.endpoint,
      onFatal: abandon,
      check: async (bytes: Buffer, file: string, json: boolean): Promise<{ passed: boolean; text: string }> => {
        const result = await check(submissionFromBytes(bytes, file));
        const text = json ? jsonLine(result) : feedbackText(result, round.given);
        return { passed: hasPassed(result), text };
      },
    },
  });
  const trial: Trial = {
    ...meter,
    ...round.given,
    signal,
    sandboxed: grader.runtime.sandbox.isolated,
    workFolder: workspace.workFolder,
    modelUrl: workspace.gateway.modelUrl,
    exec: (command) => workspace.exec(command),
    submit: (text) => workspace.submit(text),
    check: (text) => check(submissionFromText(text, SOLUTION_FILE)),
    record,
  };

  const started = Date.now();
  const timeUp = { outcome: "timeout", reason: `it used its budget of ${budgets.agentSeconds} s` } as const;
  const timer = setTimeout(cut, agentMs, timeUp);
  const onStop = (): void => abandon(runSignal?.reason);
  runSignal?.addEventListener("abort", onStop);
  try {
    runSignal?.throwIfAborted();
    record({ source: "user", message: trial.instruction });
    const ending = await untilStopped(agent, trial);
    let verdict = cutShort ?? ending;
    if (outOfMemory && verdict.outcome === "failed") verdict = { outcome: "over-budget", reason: outOfMemory };
    clearTimeout(timer);
    stop.abort();
    if (fatal) throw fatal;
    const submission = await workspace.collect();
    // An agent whose last model call failed has not been measured: what it left may be a draft, however it ended.
    if (outage && verdict.outcome !== "interrupted") verdict = { outcome: "interrupted", reason: outage };
    addTotals(trajectory, usage);
    const times = { startedAt: new Date(started).toISOString(), seconds: (Date.now() - started) / 1000 };
    const report = { ...verdict, ...times, usage, refusedRequests: workspace.gateway.refusals };
    return { report, submission, trajectory, log: workspace.log };
  } finally {
    clearTimeout(timer);
    stop.abort();
    runSignal?.removeEventListener("abort", onStop);
    await Promise.all([workspace.close(), session.close()]);
  }
}

async function untilStopped(agent: ReadyAgent, trial: Trial): Promise<Verdict> {
  const done = new AbortController();
  const overdue = new Promise<void>((resolve) => trial.signal.addEventListener("abort", () => resolve()))
    .then(() => sleep(GRACE_MS, undefined, { signal: done.signal }))
    .then(() => Promise.reject(new GraderFault("the agent did not stop")));
  try {
    return await Promise.race([overdue, agent.run(trial)]);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return { outcome: "interrupted", reason: messageOf(error) };
  } finally {
    done.abort();
  }
}
