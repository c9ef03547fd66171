import type { FinishedProcess } from "../sandbox/types.ts";
import type { Feedback } from "./comparison.ts";

/** What a user says about an agent. It is stored in the job, so it never holds a key. */
export interface AgentSettings {
  name: string;
  model?: string | undefined;
  /** Where the model is served, if not by its vendor. */
  baseUrl?: string | undefined;
  /** The environment variable that holds the key, if not the vendor's usual one. */
  keyEnv?: string | undefined;
  /** For the `command` agent. */
  command?: string | undefined;
  options?: Readonly<Record<string, string>> | undefined;
}

export interface Agent {
  /** The settings and option names that it reads. Any other is refused before `prepare`. */
  accepts: { settings?: readonly Exclude<keyof AgentSettings, "name" | "options">[]; options?: readonly string[] };
  /** Called once, before any trial: install, find the key. A UsageError stops the run. */
  prepare(settings: AgentSettings, host: Host): Promise<ReadyAgent>;
}

export interface Host {
  onProgress(message: string): void;
  /** The budget for set-up has run out, or the run was stopped. */
  signal: AbortSignal;
}

export interface ReadyAgent {
  /** A job is resumed only by the same version. */
  version: string;
  /** The model in use, where the settings left it to a default. */
  model?: string;
  /** The model that its sandboxed commands reach at `trial.modelUrl`. */
  endpoint?: ModelEndpoint;
  /** For the oracle alone. */
  seesGold?: true;
  /** It has no use for a second round, and is not called for one. */
  oneRound?: true;
  /**
   * One round of one trial; calls overlap. Whatever is in the solution file afterwards is graded, however this ends.
   * A UsageError, such as a wrong key, stops the run. Any other error is a fault of ours, and the trial is unscored.
   * Once `trial.signal` is aborted, return or throw promptly: the reason is already recorded.
   */
  run(trial: Trial): Promise<Ending>;
}

export type Ending = { outcome: "finished" } | { outcome: "gave-up" | "failed"; reason: string };

export interface SecondRound {
  /** The file that the agent wrote in the first round. */
  frozen: string;
  /** The text to fill in and submit. It reveals the gold's statements. */
  lean: string;
  /** The theorems in it that count, by their full names. */
  goals: readonly string[];
}

/** All that an agent sees and can do in one round. */
export interface Trial {
  instruction: string;
  /** What the instruction holds, for an agent that reads no prose. */
  program: { source: string; entries: readonly string[] | undefined; namespace: string };
  /** The same for the second round, and only there. */
  secondRound?: SecondRound;
  /** The Python is a user's own and has no gold, so `check` also gives a `comparison`. */
  compares?: true;
  /** Only with `seesGold`. */
  gold?: string | null;
  /** Aborted when a budget runs out or the run is stopped. */
  signal: AbortSignal;
  /** False under `--no-sandbox`. */
  sandboxed: boolean;
  /** As commands see it. It starts with instruction.md and, in the second round, the frozen file and the goals. */
  workFolder: string;
  /** As commands see it: the gateway to `endpoint.baseUrl`. */
  modelUrl: string;
  /** Runs a command in the work folder, with `lean`, `check` and `node` on its PATH. Its output is logged. */
  exec(command: Exec): Promise<FinishedProcess>;
  /** Replaces the solution file. A chat reply will do. */
  submit(text: string): Promise<void>;
  /** What the `check` command reports. Unless it `compares`, it knows nothing of the task. In the second round, see its `proofs`. */
  check(text: string): Promise<Feedback>;
  /** Adds to the trajectory, whose first step is the instruction. */
  record(step: Step): void;
  /** Ask before each model call. False ends the trial as over budget. The gateway does this for `modelUrl`. */
  mayCallModel(): boolean;
  /** Report each model call that was answered: it counts as a step. The gateway does this for `modelUrl`. */
  spend(usage: Usage & { steps?: number }): void;
  /**
   * Report why a model call failed, and undefined once one is answered. A trial whose last call failed is unscored.
   * The gateway does this for `modelUrl`.
   */
  onOutage(reason: string | undefined): void;
}

export interface Exec {
  command: string;
  args: readonly string[];
  env?: Readonly<Record<string, string>>;
  /** Host paths that it needs, such as its own installation. */
  readOnly?: readonly string[];
  /** Standard input, which is then closed. */
  input?: string;
  /** Each line of standard output, as it comes. */
  onLine?(line: string): void;
}

export interface Usage {
  /** With those that were read from the provider's cache, or written to it. */
  inputTokens?: number | undefined;
  cachedTokens?: number | undefined;
  cacheWriteTokens?: number | undefined;
  /** With those for reasoning. */
  outputTokens?: number | undefined;
  costUsd?: number | undefined;
  models?: readonly ModelCalls[] | undefined;
}

export interface ModelCalls {
  /** The name that was sent to the provider. */
  requested: string;
  /** The name in its replies, or else the one that was sent. */
  served: string;
  calls: number;
}

export interface Step {
  source: "system" | "user" | "agent";
  message: string;
  /** This and the rest are for steps of the agent. */
  reasoning?: string | undefined;
  toolCalls?: readonly { id: string; name: string; arguments: Record<string, unknown>; result?: string }[];
  /** Shown in the trajectory only: `spend` is what counts. */
  usage?: Usage | undefined;
}

export interface ModelRequest {
  method: string;
  /** After `modelUrl`, with the query. */
  path: string;
  body: string;
}

export interface ModelReply {
  status: number;
  /** JSON or server-sent events. */
  body: string;
}

export interface ModelEndpoint {
  baseUrl: string;
  /** Added outside the sandbox, in place of any credentials that the request had. */
  headers: Readonly<Record<string, string>>;
  /** Where the key came from, such as "ANTHROPIC_API_KEY", for the message if it is rejected. */
  keyName: string;
  /** The only models that a request may name. Default: any. */
  models?: readonly string[] | undefined;
  /** Changes a request's path before it is judged. */
  rewritePath?(path: string): string;
  /**
   * Why this request must not be sent. Requests for the vendor's own web tools are always refused.
   * A UsageError stops the run.
   */
  refuse?(request: ModelRequest): string | undefined;
  /** Default: reads the replies of Anthropic, OpenAI (both APIs) and Google. Undefined: it was no model call. */
  usageOf?(reply: ModelReply, request: ModelRequest): Usage | undefined;
  /** True stops the run. Default: the vendors' errors for a wrong key and for no credit. */
  isWrongKey?(reply: ModelReply): boolean;
}
