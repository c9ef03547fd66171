import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Conditions } from "../agent/attempt.ts";
import { parsePattern } from "../agent/gateway/policy.ts";
import { type Budgets, DEFAULT_BUDGETS } from "../agent/meter.ts";
import type { Rounds } from "../agent/round.ts";
import type { AgentSettings, ReadyAgent } from "../agent/types.ts";
import { UsageError } from "../errors.ts";
import type { Grader } from "../grade/grader.ts";
import { cachePath, packagePath } from "../support/paths.ts";
import { budgetMs } from "../support/stop.ts";
import { type Dataset, datasetInfo } from "../task/dataset.ts";
import { absoluteOptions, digestOf, type UserTaskOptions } from "../task/task.ts";
import type { Task } from "../task/types.ts";
import { aboutTask, FORMAT_VERSION, JobFolder, type JobRecord, roundsOf } from "./store.ts";
import { givenDigest } from "./work.ts";

const MAX_ATTEMPTS = 1000;

export interface JobOptions {
  agent: AgentSettings;
  dataset: Dataset;
  /** Those of the dataset to run. */
  tasks: readonly Task[];
  /** Where the task came from, if it is a user's module. */
  module?: UserTaskOptions | undefined;
  /** For a user's modules, by task: the Lean that was written for an earlier version, for the agent to start from. */
  earlier?: Readonly<Record<string, string | undefined>> | undefined;
  /** The ids of tasks that need no trial. A job that has begun with one keeps it, so that the same command gives the same table. */
  settled?: readonly string[] | undefined;
  lakeProject?: string | undefined;
  attempts?: number | undefined;
  /** Default: those of the job that `folder` holds; for a new job 2, or 1 under the paper's protocol. */
  rounds?: Rounds | undefined;
  /** Default: a folder under jobs/ that is named after the settings, so that the same command resumes. */
  folder?: string | undefined;
  budgets?: Partial<Budgets> | undefined;
  allowHosts?: readonly string[] | undefined;
  denyHosts?: readonly string[] | undefined;
  /** Host paths that the agent's commands may read. */
  mounts?: readonly string[] | undefined;
  env?: Readonly<Record<string, string>> | undefined;
}

/** Which agent runs, and all that it can reach. */
export type AgentOptions = Pick<JobOptions, "agent" | "allowHosts" | "denyHosts" | "mounts" | "env">;

/** Fills in the defaults, and refuses what could only fail later. */
export function conditionsOf(options: JobOptions): Conditions {
  const { agent, dataset, module, attempts = 1, allowHosts = [], denyHosts = [], mounts = [], env = {} } = options;
  if (!Number.isInteger(attempts) || attempts < 1 || attempts > MAX_ATTEMPTS) {
    throw new UsageError(`attempts must be a whole number from 1 to ${MAX_ATTEMPTS}, but is ${attempts}`);
  }
  if (
    agent.baseUrl !== undefined &&
    !(URL.canParse(agent.baseUrl) && /^https?:\/\/[^@/]+(?:\/|$)/.test(agent.baseUrl))
  ) {
    throw new UsageError("--base-url must be an http or https URL with no password, such as http://localhost:8000/v1");
  }
  if (agent.keyEnv !== undefined && !/^[A-Za-z_]\w*$/.test(agent.keyEnv)) {
    throw new UsageError("--key-env takes the name of an environment variable, not the key itself");
  }
  for (const pattern of [...allowHosts, ...denyHosts]) parsePattern(pattern);
  const absent = mounts.find((path) => !existsSync(path));
  if (absent !== undefined) throw new UsageError(`Cannot mount ${absent}: it does not exist`);
  const stated = Object.entries(options.budgets ?? {}).filter(([, value]) => value !== undefined);
  const budgets: Budgets = { ...DEFAULT_BUDGETS, ...Object.fromEntries(stated) };
  for (const name of ["agentSeconds", "verifierSeconds", "setupSeconds"] as const) budgetMs(name, budgets[name]);
  for (const name of ["memoryMb", "diskMb"] as const) {
    const size = budgets[name];
    if (size !== undefined && !(size > 0)) throw new UsageError(`${name} must be above 0, but is ${size}`);
  }
  // A mount of the current folder must not bring in golds, their history, or the results of other trials.
  const secrets = [
    dataset.path,
    module?.gold,
    options.folder,
    "jobs",
    packagePath(".git"),
    packagePath("test"),
    packagePath("bench"),
    cachePath("results"),
    cachePath("judge"),
  ];
  return {
    agent,
    budgets,
    network: { allow: allowHosts, deny: denyHosts },
    access: {
      mounts: mounts.map((path) => resolve(path)),
      hidden: secrets.flatMap((path) => (path ? resolve(path) : [])),
      env,
    },
  };
}

export async function roundsFor({ rounds, folder }: JobOptions, { protocol }: Grader): Promise<Rounds> {
  if (rounds !== undefined && rounds !== 1 && rounds !== 2)
    throw new UsageError(`rounds must be 1 or 2, but is ${rounds}`);
  if (rounds === 2 && protocol === "paper")
    throw new UsageError("The paper's protocol has one round: leave out --rounds");
  if (rounds !== undefined) return rounds;
  const stored = folder === undefined ? undefined : await new JobFolder(folder).readRecord();
  if (stored) return roundsOf(stored);
  return protocol === "paper" ? 1 : 2;
}

export function recordOf(options: JobOptions, conditions: Conditions, agent: ReadyAgent, grader: Grader): JobRecord {
  const { dataset, tasks, module, lakeProject } = options;
  const { mounts, env } = conditions.access;
  const absolute = (path: string | undefined): string | undefined => path && resolve(path);
  const own = module && absoluteOptions(module);
  return {
    formatVersion: FORMAT_VERSION,
    createdAt: new Date().toISOString(),
    ...conditions,
    agentVersion: agent.version,
    model: agent.model ?? conditions.agent.model ?? null,
    access: {
      mounts,
      env: Object.fromEntries(
        Object.keys(env)
          .sort()
          .map((name) => [name, digestOf(env[name]).slice(0, 8)]),
      ),
    },
    sandboxed: grader.runtime.sandbox.isolated,
    protocol: grader.protocol,
    dataset: datasetInfo(dataset),
    source: { module: own, dataset: dataset.path === packagePath("tasks") ? undefined : (dataset.path ?? undefined) },
    lakeProject: absolute(lakeProject),
    attempts: options.attempts ?? 1,
    tasks: tasks.map(({ id }) => id),
    given: Object.fromEntries(tasks.map((task) => [task.id, givenDigest(task)])),
    about: Object.fromEntries(tasks.map((task) => [task.id, aboutTask(task)])),
    seesGold: agent.seesGold ?? false,
  };
}

/** What must be the same for two trials to belong in one table. */
function identityOf(record: JobRecord): Record<string, unknown> {
  const { agent, agentVersion, model, network, access, sandboxed, lakeProject, dataset } = record;
  const { setupSeconds: _setup, verifierSeconds: _verifier, ...budgets } = record.budgets;
  const name = dataset.name;
  return {
    agent,
    "agent version": agentVersion,
    model,
    budgets,
    network,
    access,
    sandboxed,
    lakeProject,
    dataset: name,
    rounds: roundsOf(record),
  };
}

export function defaultFolder(record: JobRecord, { tasks }: JobOptions): string {
  // A job of one round has the name that it had before there was a second, so that it is found and resumed.
  const { rounds, ...identity } = identityOf(record);
  const digest = digestOf([
    rounds === 1 ? identity : { ...identity, rounds },
    record.protocol,
    record.attempts,
    tasks.map(({ id, digest }) => [id, digest]),
  ]);
  const name = [record.agent.name, record.model ?? []]
    .flat()
    .join("-")
    .replace(/[^\w.-]+/g, "-");
  return join("jobs", `${name.slice(0, 80)}-${digest.slice(0, 8)}`);
}

/** The record to store: a new job, or an old one with the tasks and attempts that are asked for now. */
export async function resumedRecord(folder: JobFolder, record: JobRecord): Promise<JobRecord> {
  const old = await folder.readRecord();
  if (!old) {
    if (readdirSync(folder.path).every((name) => name.startsWith("."))) return record;
    throw new UsageError(`${folder.path} is neither empty nor a job folder. Give -o a new folder`);
  }
  const [before, now] = [identityOf(old), identityOf(record)];
  const changes = [
    ...Object.keys(now)
      .filter((key) => JSON.stringify(before[key]) !== JSON.stringify(now[key]))
      .map((key) => `${key} was ${JSON.stringify(before[key])} and is now ${JSON.stringify(now[key])}`),
    ...record.tasks
      .filter((id) => (old.given[id] ?? record.given[id]) !== record.given[id])
      .map((id) => `the Python of ${id} has changed`),
  ];
  if (changes.length > 0)
    throw new UsageError(`${folder.path} holds another job: ${changes.join("; ")}. Give -o a new folder`);
  return { ...record, createdAt: old.createdAt, given: { ...old.given, ...record.given } };
}
