import { availableParallelism, totalmem } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import { UsageError } from "../errors.ts";
import { prepareRuntime } from "../lean/runtime.ts";
import type { Runtime } from "../lean/types.ts";
import type { Deadline } from "../lean/worker/zygote.ts";
import type { Submission, Task } from "../task/types.ts";
import { IncrementalCompiler, type Reused } from "./check/incremental.ts";
import { Services } from "./services.ts";
import type { Specification } from "./specification.ts";
import type { AuditResult, CheckResult, Goals, GraderOptions, Protocol, RewardResult, ScoreResult } from "./types.ts";

const DEFAULT_TIMEOUT_SECONDS = 300;
const DEFAULT_MEMORY_MB = 2560;
const MIN_MEMORY_MB = 1536;

export interface CallOptions {
  signal?: AbortSignal | undefined;
  timeoutSeconds?: number | undefined;
  /** Called when the call has waited its turn and its work begins. */
  onStart?: (() => void) | undefined;
}

export interface GradeOptions extends CallOptions {
  /** The second round: the text of `obligations`, with its proofs filled in. */
  proofs?: Submission | undefined;
}

export interface ScoreCallOptions extends GradeOptions {
  /** For a gate: if the Lean differs from the Python, its statements are not read, and TE1 is 0. */
  stopIfDiffering?: boolean | undefined;
}

/** For one author, who edits a file and checks it again. Never share one: a process sees all that it is given. */
export interface CheckSession {
  /** What `Grader.check` gives, without repeating the work before the first change. */
  check(submission: Submission, options?: GradeOptions): Promise<CheckResult>;
  /** What the last check was spared. */
  readonly reused: Reused;
  /** Frees its memory, as closing the grader does. */
  close(): Promise<void>;
}

/** Grades Lean files. Calls may overlap: at most `jobs` run at once and the rest wait. Close it when done. */
export class Grader {
  readonly runtime: Runtime;
  readonly jobs: number;
  readonly protocol: Protocol;
  readonly #services: Services;
  readonly #limit: LimitFunction;
  readonly #timeoutSeconds: number;

  static async open(options: GraderOptions = {}): Promise<Grader> {
    const { jobs, timeoutSeconds, memoryMb, protocol } = options;
    requireThat("jobs", jobs, "a whole number from 1", (value) => Number.isInteger(value) && value >= 1);
    requireThat("timeoutSeconds", timeoutSeconds, "above 0", (value) => value > 0);
    requireThat("memoryMb", memoryMb, `at least ${MIN_MEMORY_MB}`, (value) => value >= MIN_MEMORY_MB);
    requireThat("protocol", protocol, "veribench or paper", (value) => ["veribench", "paper"].includes(value));
    return new Grader(await prepareRuntime(options), options);
  }

  private constructor(runtime: Runtime, options: GraderOptions) {
    const memoryMb = options.memoryMb ?? DEFAULT_MEMORY_MB;
    const affordable = Math.max(1, Math.floor(totalmem() / (memoryMb * 1024 * 1024)));
    this.runtime = runtime;
    this.jobs = options.jobs ?? Math.min(availableParallelism(), affordable);
    this.protocol = options.protocol ?? "veribench";
    this.#timeoutSeconds = options.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
    this.#limit = pLimit(this.jobs);
    const cache = options.cache ?? true;
    this.#services = new Services(runtime, { jobs: this.jobs, memoryMb, protocol: this.protocol, cache });
  }

  /** IC1, IC2, each theorem's status, and Lean's diagnostics. */
  check(submission: Submission, options: GradeOptions = {}): Promise<CheckResult> {
    return this.#queue(
      options,
      async (deadline) => (await this.#services.check(submission, options.proofs, deadline)).result,
    );
  }

  openSession(): CheckSession {
    const compiler = new IncrementalCompiler(this.#services.pool);
    return {
      check: (submission, options = {}) =>
        this.#queue(options, async (deadline) => {
          compiler.reused = { commands: 0, declarations: 0 };
          return (await this.#services.check(submission, options.proofs, deadline, compiler)).result;
        }),
      get reused(): Reused {
        return compiler.reused;
      },
      close: () => compiler.close(),
    };
  }

  /** All factors against a task. Without a gold, wrong programs take TE1's place. */
  score(submission: Submission, task: Task, options: ScoreCallOptions = {}): Promise<ScoreResult> {
    return this.#queue(options, async (deadline) => {
      const { score } = await import("./score.ts");
      const purpose = options.stopIfDiffering ? "score if it agrees" : "score";
      return score(this.#services, submission, task, deadline, options.proofs, purpose);
    });
  }

  /** The same `reward` and `verified` as `score` gives, sooner: no wrong programs are run, and there is no TE1. */
  reward(submission: Submission, task: Task, options: GradeOptions = {}): Promise<RewardResult> {
    return this.#queue(options, async (deadline) => {
      const { score, withoutEstimates } = await import("./score.ts");
      return withoutEstimates(await score(this.#services, submission, task, deadline, options.proofs, "reward"));
    });
  }

  /** The goals of a second round. They reveal the gold's statements: show them only once the file is frozen. */
  obligations(submission: Submission, task: Task, options: CallOptions = {}): Promise<Goals> {
    return this.#queue(options, async (deadline) => {
      const { obligations } = await import("./obligations.ts");
      return obligations(this.#services, submission, task, deadline);
    });
  }

  /** The gold's statements, with no implementation and no proof. They are for training, never for a blind agent. */
  specification(task: Task, options: CallOptions = {}): Promise<Specification> {
    return this.#queue(options, async (deadline) => {
      const { specification } = await import("./specification.ts");
      return specification(this.#services, task, deadline);
    });
  }

  /** Whether a task is fit to grade with. `others` are searched for near-copies. */
  audit(task: Task, others: readonly Task[] = [], options: CallOptions = {}): Promise<AuditResult> {
    return this.#queue(options, async (deadline) => {
      const { audit } = await import("./audit/audit.ts");
      return audit(this.#services, task, others, deadline);
    });
  }

  /** The text without its comments, as Lean's parser finds them. Null where Lean did not read the whole file. */
  withoutComments(text: string, options: CallOptions = {}): Promise<string | null> {
    return this.#queue(options, async (deadline) => {
      const { status, comments, missingImport } = await this.#services.compile(
        { file: "", cleanup: [], text },
        deadline,
      );
      return !comments || status === "refused" || missingImport ? null : cut(text, comments);
    });
  }

  close(): Promise<void> {
    return this.#services.pool.close();
  }

  #queue<T>({ signal, timeoutSeconds, onStart }: CallOptions, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    return this.#limit(() => {
      signal?.throwIfAborted();
      onStart?.();
      return work({ timeoutMs: (timeoutSeconds ?? this.#timeoutSeconds) * 1000, signal });
    });
  }
}

function requireThat<T>(name: string, value: T | undefined, expected: string, holds: (value: T) => boolean): void {
  if (value !== undefined && !holds(value)) throw new UsageError(`${name} must be ${expected}, but is ${value}`);
}

/** Each range gives way to the line break and indent that it ends with, which layout depends on, or to a space. */
function cut(text: string, ranges: readonly [number, number][]): string {
  const bytes = Buffer.from(text);
  let kept = "";
  let position = 0;
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    if (end <= position) continue;
    kept += bytes.toString("utf8", position, Math.max(start, position));
    kept += /\n *$/.exec(bytes.toString("utf8", start, end))?.[0] ?? " ";
    position = end;
  }
  return kept + bytes.toString("utf8", position);
}
