import type { Runtime } from "../lean/types.ts";
import { WorkerPool } from "../lean/worker/pool.ts";
import type { Deadline } from "../lean/worker/zygote.ts";
import { cachePath } from "../support/paths.ts";
import type { Submission } from "../task/types.ts";
import { ResultCache } from "./cache.ts";
import { type Compiled, compile, notCompiled, type StoredFile } from "./check/compile.ts";
import { factorsOf } from "./check/factors.ts";
import type { IncrementalCompiler } from "./check/incremental.ts";
import type { CheckResult, Protocol } from "./types.ts";
import { graderVersion } from "./version.ts";

const MAX_SOURCE_BYTES = 1024 * 1024;

export interface ServicesOptions {
  jobs: number;
  memoryMb: number;
  protocol: Protocol;
  cache: boolean;
}

export interface Checked {
  file: Compiled;
  proofs?: Compiled;
  result: CheckResult;
}

/** What `check`, `score` and `audit` share: the workers, the cache, and the settings that every result records. */
export class Services {
  readonly runtime: Runtime;
  readonly pool: WorkerPool;
  readonly protocol: Protocol;
  readonly #cache: ResultCache;
  readonly #version: string = graderVersion();
  readonly #settings: unknown[];

  constructor(runtime: Runtime, { jobs, memoryMb, protocol, cache }: ServicesOptions) {
    this.runtime = runtime;
    this.protocol = protocol;
    // A score probes two files at once, and files differ in their imports.
    this.pool = new WorkerPool(runtime, { memoryMb, maxIdle: 2 * jobs + 2, suspendedMb: (jobs * memoryMb) / 2 });
    this.#cache = new ResultCache(cache ? cachePath("results") : null);
    this.#settings = [runtime.toolchain.digest, runtime.worker.digest, runtime.sandbox.isolated, memoryMb];
  }

  /** A null key stores nothing. */
  cached<T>(
    key: readonly unknown[] | null,
    compute: () => Promise<T>,
    keep: (value: T) => boolean = () => true,
  ): Promise<T> {
    if (key === null) return compute();
    return this.#cache.get([this.#version, ...this.#settings, ...key], compute, keep);
  }

  /** With `after`, the submission is a second round of that file. */
  async compile(
    submission: Submission,
    deadline: Deadline,
    after?: StoredFile,
    incremental?: IncrementalCompiler,
  ): Promise<Compiled> {
    if (!("text" in submission)) return notCompiled(submission.status, submission.reason);
    const { text } = submission;
    if (Buffer.byteLength(text) > MAX_SOURCE_BYTES) return notCompiled("too-large", "the file is over 1 MB");
    const source = text.toWellFormed();
    return this.cached(
      ["compile", text, after?.olean],
      () => incremental?.compile(source, deadline, after) ?? compile(this.pool, source, deadline, after),
      // Scores read the cache, and must not depend on what was checked before.
      ({ stopped }) => !stopped && !incremental,
    );
  }

  /** The check stage: the file, and its second round if it has one. */
  async check(
    submission: Submission,
    proofs: Submission | undefined,
    deadline: Deadline,
    incremental?: IncrementalCompiler,
  ): Promise<Checked> {
    const file = await (incremental && proofs && "text" in submission
      ? incremental.frozen(submission.text, () => this.compile(submission, deadline))
      : this.compile(submission, deadline, undefined, incremental));
    const result = this.#checkResult(submission, file);
    if (!proofs) return { file, result };
    const second = file.stored
      ? await this.compile(proofs, deadline, file.stored, incremental)
      : notCompiled("error", "the file that it follows does not compile");
    const { status, reason, theorems, diagnostics } = second;
    const checked = { file: proofs.file, status, ...(reason === undefined ? {} : { reason }), theorems, diagnostics };
    return { file, proofs: second, result: { ...result, proofs: checked } };
  }

  #checkResult({ file, cleanup }: Submission, compiled: Compiled): CheckResult {
    const { status, tests, theorems, diagnostics } = compiled;
    const untested = status === "ok" && tests === 0;
    const reason = untested ? "no `example` or `#guard` about one of its definitions passes" : compiled.reason;
    return {
      formatVersion: 1,
      file,
      status,
      ...(reason === undefined ? {} : { reason }),
      ...factorsOf(compiled, this.protocol),
      tests,
      theorems,
      diagnostics,
      cleanup: [...cleanup],
      protocol: this.protocol,
      toolchain: this.runtime.toolchain.version,
      grader: this.#version,
      sandboxed: this.runtime.sandbox.isolated,
    };
  }
}
