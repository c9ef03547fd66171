import type { Attempt, Conditions } from "../../agent/attempt.ts";
import { graderVersion } from "../../grade/version.ts";
import type { DatasetInfo } from "../../task/dataset.ts";
import { digestOf } from "../../task/task.ts";
import { VERSION } from "../../version.ts";
import type { SecondAttempt, Work } from "../second-round.ts";
import type { TrialOutput, TrialSpec } from "../trial.ts";
import type { JobServices } from "../work.ts";

// What a coordinator and its workers say to each other through Redis.

export const PREFIX = "veribench";
/** A hash of each live worker's `Announcement`, by name. */
export const WORKERS_KEY: string = `${PREFIX}:workers`;

/**
 * A trial on its way to a worker. Anyone who can write to Redis can make one, so it names no command, mount, host or
 * variable: a worker takes those from its own settings, and the task from its own dataset.
 */
export interface Order extends Pick<TrialSpec, "attempt" | "budgets" | "rounds" | "earlier"> {
  /** The coordinator's secrets, such as its job folder, in case a worker's mount holds them. They only hide more. */
  hidden: readonly string[];
  task: string;
  agentVersion: string;
  /** The agent's work, where the first round is over. */
  done?: Work | undefined;
  /** The same in full, saved by a worker for whichever takes over if it dies while grading. */
  saved?: Attempt | undefined;
  savedSecond?: SecondAttempt | undefined;
}

/** `stop` is what would have stopped a local run, such as a wrong key. Finished rounds come back with it. */
export type Delivery = TrialOutput | ({ stop: string; worker: string } & Omit<TrialOutput, "result">);

/** All that must be alike on two machines for their scores to belong in one table. */
export type Setup = Record<string, string>;

export interface Announcement {
  setup: Setup;
  /** In milliseconds, by the Redis server's clock. */
  expires: number;
}

export function setupOf(
  dataset: DatasetInfo,
  { agent, network, access }: Conditions,
  { grader, judge, gradingSettings }: JobServices,
): Setup {
  const variables = Object.entries(access.env).map(([name, value]) => `${name}=${digestOf(value).slice(0, 8)}`);
  const options = Object.entries(agent.options ?? {}).map(([name, value]) => `${name}=${value}`);
  const listed = (items: readonly string[]): string => items.toSorted().join(", ") || "none";
  const { toolchain, sandbox } = grader.runtime;
  return {
    "the agent": agent.name,
    "--command": agent.command ?? "none",
    "--model": agent.model ?? "none",
    "--base-url": agent.baseUrl ?? "none",
    "--agent-option": listed(options),
    "--allow-host": listed(network.allow),
    "--deny-host": listed(network.deny),
    "--mount": listed(access.mounts),
    "--env": listed(variables),
    "the dataset": dataset.digest,
    "the grader version": graderVersion(),
    veribench: VERSION,
    Lean: toolchain.version,
    "the number of Lean libraries": String(toolchain.searchPath.length),
    "the sandbox": sandbox.isolated ? "on" : "off",
    "the protocol": grader.protocol,
    "the limits": JSON.stringify(gradingSettings ?? {}),
    "the judge": judge ? JSON.stringify(judge.identity) : "none",
  };
}

/** Each setup has a queue of its own, so a worker is never handed a trial that it would grade differently. */
export function queueName(setup: Setup): string {
  return `trials-${digestOf(setup).slice(0, 32)}`;
}

export function differences(theirs: Setup, ours: Setup): string[] {
  const short = (value = "unknown"): string => value.replace(/\b([\da-f]{12})[\da-f]{52}\b/g, "$1");
  return Object.keys({ ...ours, ...theirs })
    .filter((key) => theirs[key] !== ours[key])
    .map((key) => `${key}: ${short(theirs[key])} there, ${short(ours[key])} here`);
}
