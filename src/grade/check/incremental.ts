import { GraderFault } from "../../errors.ts";
import type { WorkerPool } from "../../lean/worker/pool.ts";
import { type Deadline, JobStopped } from "../../lean/worker/zygote.ts";
import { sha256 } from "../../support/hash.ts";
import { type Compiled, compile, compileWith, type StoredFile, whenStopped } from "./compile.ts";
import { type Context, type Elaboration, elaborateIn, type Replayed, replay, type Steps } from "./steps.ts";

/** What a suspended job is taken to hold, at the least: only Linux tells. */
const MIN_JOB_MB = 128;
/** Larger declarations are not kept between checks. Those of 500 lines take about 3 MB. */
const MAX_ACCEPTED_BYTES = 32 * 1024 * 1024;

/** What a check did not have to elaborate, and to replay in the kernel. */
export interface Reused {
  commands: number;
  declarations: number;
}

/** With the time that its reused commands once took, the file is over the limit. */
class MayTimeOut extends Error {}

/**
 * Compiles one author's versions of a file. Each gives what a fresh compile gives, and repeats only the work after
 * the first change. The result has no `stored` declarations, so nothing can be scored from it.
 */
export class IncrementalCompiler {
  reused: Reused = { commands: 0, declarations: 0 };
  readonly #pool: WorkerPool;
  #accepted: { key: string; olean: Buffer } | undefined;
  #frozen: { text: string; compiled: Compiled } | undefined;
  #closed = false;

  constructor(pool: WorkerPool) {
    this.#pool = pool;
  }

  async compile(source: string, deadline: Deadline, after?: StoredFile): Promise<Compiled> {
    const steps: Steps = {
      guessImports: (text) => this.#pool.guessImports(text),
      elaborate: (context, fields) => this.#elaborate(context, fields, deadline),
      replay: (context, olean, fields) => this.#replay(context, olean, fields, deadline),
    };
    const { stored: _, ...compiled } = await compileWith(steps, source, after).catch((error: unknown) => {
      if (!(error instanceof JobStopped || error instanceof GraderFault || error instanceof MayTimeOut)) throw error;
      this.reused = { commands: 0, declarations: 0 };
      if (error instanceof JobStopped && error.cause === "timeout") return whenStopped(error);
      // What was kept may be the cause, as when memory runs out, so a fresh process decides.
      return compile(this.#pool, source, deadline, after);
    });
    return compiled;
  }

  /** The file that a second round follows, which is compiled once and in the ordinary way. */
  async frozen(text: string, compileFresh: () => Promise<Compiled>): Promise<Compiled> {
    if (this.#frozen?.text === text) return this.#frozen.compiled;
    const compiled = await compileFresh();
    if (!compiled.stopped) this.#frozen = { text, compiled };
    return compiled;
  }

  /** Frees what is kept. */
  close(): Promise<void> {
    this.#closed = true;
    this.#accepted = undefined;
    this.#frozen = undefined;
    return this.#pool.endSuspended(this);
  }

  async #elaborate(context: Context, fields: object, deadline: Deadline): Promise<[Elaboration, Buffer | null]> {
    const pool = this.#pool;
    const key = keyOf(context);
    const zygote = pool.resume(this, key) ?? (await pool.acquire({ ...context, signal: deadline.signal }));
    let megabytes: number | undefined;
    try {
      const started = performance.now();
      const facts = await elaborateIn(zygote, { ...fields, reuse: true }, deadline);
      if (facts.reusedMs + performance.now() - started > deadline.timeoutMs) {
        throw new MayTimeOut();
      }
      this.reused.commands = facts.reused;
      const olean = await zygote.scratch.take(context.output);
      // A process that has met something refused is not used again.
      if (olean) megabytes = Math.max(MIN_JOB_MB, await zygote.request<number>("memory", {}, deadline));
      return [facts, olean];
    } finally {
      if (megabytes && !this.#closed) await pool.suspend(this, { zygote, key, megabytes });
      else await pool.release(zygote);
    }
  }

  async #replay(context: Context, olean: Buffer, fields: object, deadline: Deadline): Promise<Replayed> {
    const key = keyOf(context);
    const accepted = this.#accepted?.key === key ? this.#accepted.olean : undefined;
    const replayed = await replay(this.#pool, context, { olean, accepted }, fields, deadline);
    this.reused.declarations = replayed.reused;
    if (!replayed.rejection && olean.length <= MAX_ACCEPTED_BYTES && !this.#closed) this.#accepted = { key, olean };
    return replayed;
  }
}

function keyOf({ imports, files }: Context): string {
  return JSON.stringify([imports, Object.values(files).map(sha256)]);
}
