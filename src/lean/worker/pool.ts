import { existsSync } from "node:fs";
import { join } from "node:path";
import { GraderFault, UsageError } from "../../errors.ts";
import { hasKernelFixes } from "../installation.ts";
import type { Runtime } from "../types.ts";
import { Zygote } from "./zygote.ts";

/** The overflow (lean4 #14838) takes 2^31 pointers, which are 16 GB. */
const MAX_UNFIXED_MEMORY_MB = 12 * 1024;

/** The name under which a file's declarations travel between jobs. */
export const STORED_FILE = "VeribenchFile.olean";
export const PROOFS_FILE = "VeribenchProofs.olean";

export interface JobSpec {
  imports: readonly string[];
  files?: Readonly<Record<string, Uint8Array>>;
  signal?: AbortSignal | undefined;
}

/** A job that waits for its owner's next request. */
export interface SuspendedJob {
  zygote: Zygote;
  /** What the job was begun with. */
  key: string;
  megabytes: number;
}

export interface PoolLimits {
  /** For each job. */
  memoryMb: number;
  maxIdle: number;
  /** For all suspended jobs together. Default: none is kept. */
  suspendedMb?: number;
}

/** Keeps idle workers by their imports. How many jobs run at once is the caller's business. */
export class WorkerPool {
  readonly #runtime: Runtime;
  readonly #memoryMb: number;
  readonly #maxIdle: number;
  /** Each worker's imports. */
  readonly #all = new Map<Zygote, string>();
  #idle: Zygote[] = [];
  readonly #suspendedMb: number;
  /** By owner, the longest unused first. */
  readonly #suspended = new Map<object, SuspendedJob>();
  #closed = false;

  constructor(runtime: Runtime, { memoryMb, maxIdle, suspendedMb = 0 }: PoolLimits) {
    const { version } = runtime.toolchain;
    if (memoryMb > MAX_UNFIXED_MEMORY_MB && !hasKernelFixes(version)) {
      throw new UsageError(
        `--memory must be at most ${MAX_UNFIXED_MEMORY_MB} with Lean ${version}: with more, a file can overflow ` +
          "a reference count in its kernel and prove False. Lean 4.33.1 has no such limit.",
      );
    }
    this.#runtime = runtime;
    this.#memoryMb = memoryMb;
    this.#maxIdle = maxIdle;
    this.#suspendedMb = suspendedMb;
  }

  /** A worker with a job begun. Hand it back with `release`. */
  async acquire(spec: JobSpec): Promise<Zygote> {
    if (this.#closed) throw new GraderFault("the grader is closed");
    const { imports } = spec;
    const key = imports.join(" ");
    const idle = this.#idle.findLast((zygote) => this.#all.get(zygote) === key);
    this.#idle = this.#idle.filter((zygote) => zygote !== idle);
    const zygote = idle ?? new Zygote(this.#runtime, imports, this.#memoryMb);
    this.#all.set(zygote, key);
    try {
      await zygote.scratch.reset(spec.files ?? {});
      await zygote.begin(spec.signal);
      return zygote;
    } catch (error) {
      await this.#discard(zygote);
      // A worker that died while idle is no one's fault.
      if (idle && !spec.signal?.aborted) return this.acquire(spec);
      throw error;
    }
  }

  /** Ends the job, and returns the file of that name that it left. */
  async release(zygote: Zygote, keep?: string): Promise<Buffer | null> {
    await zygote.end();
    const kept = keep === undefined ? null : await zygote.scratch.read(keep);
    if (!zygote.usable || this.#closed) await this.#discard(zygote);
    else if (this.#idle.push(zygote) > this.#maxIdle) await this.#discard(this.#idle.shift() as Zygote);
    return kept;
  }

  /** In place of `release`: leaves the job running for `owner` alone, who has at most one, while there is room. */
  async suspend(owner: object, job: SuspendedJob): Promise<void> {
    const ending = [this.#take(owner)];
    if (job.megabytes > this.#suspendedMb || this.#closed) ending.push(job.zygote);
    else this.#suspended.set(owner, job);
    let total = [...this.#suspended.values()].reduce((sum, { megabytes }) => sum + megabytes, 0);
    for (const [oldest, { megabytes }] of this.#suspended) {
      if (total <= this.#suspendedMb) break;
      total -= megabytes;
      ending.push(this.#take(oldest));
    }
    await Promise.all(ending.map((zygote) => zygote && this.release(zygote)));
  }

  /** The owner's suspended job, if it is still there and has this key. */
  resume(owner: object, key: string): Zygote | undefined {
    return this.#suspended.get(owner)?.key === key ? this.#take(owner) : undefined;
  }

  async endSuspended(owner: object): Promise<void> {
    const zygote = this.#take(owner);
    if (zygote) await this.release(zygote);
  }

  #take(owner: object): Zygote | undefined {
    const job = this.#suspended.get(owner);
    this.#suspended.delete(owner);
    return job?.zygote;
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#suspended.clear();
    await Promise.all([...this.#all.keys()].map((zygote) => this.#discard(zygote)));
  }

  async #discard(zygote: Zygote): Promise<void> {
    this.#all.delete(zygote);
    await zygote.dispose();
  }

  /** A first guess at which worker a file needs. Lean reads the header itself, and says if it is wrong. */
  guessImports(source: string): string[] {
    const { prefix, searchPath } = this.#runtime.toolchain;
    const folders = [join(prefix, "lib", "lean"), ...searchPath];
    const exists = (name: string): boolean =>
      folders.some((folder) => existsSync(join(folder, `${name.replaceAll(".", "/")}.olean`)));
    const names = [...source.matchAll(/^import (\w+(?:\.\w+)*)/gm)].map((match) => match[1] as string);
    return names.every(exists) ? names.filter((name) => name !== "Init") : [];
  }
}
