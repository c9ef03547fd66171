import { GraderFault } from "../../errors.ts";
import { PROOFS_FILE, STORED_FILE, type WorkerPool } from "../../lean/worker/pool.ts";
import { type Deadline, JobStopped, type Zygote } from "../../lean/worker/zygote.ts";
import type { StoredFile } from "../check/compile.ts";
import type { Operations } from "./protocol.ts";

const OBLIGATIONS_FILE = "obligations.olean";

/** In base64: what a gold's probe exported, and a second round's declarations. */
export interface ProbeFiles {
  obligations?: string | undefined;
  proofs?: string | undefined;
}

interface ProbeOptions extends ProbeFiles {
  /** With false it loads the declarations alone, and none of the file's compiled code, syntax or macros. */
  runsCode?: boolean;
}

/** A process that has imported one stored file, and can run its code and evaluate its statements. */
export class Probe {
  readonly #pool: WorkerPool;
  readonly #zygote: Zygote;
  readonly #deadline: Deadline;
  #closing: Promise<Buffer | null> | undefined;

  static async open(
    pool: WorkerPool,
    file: StoredFile,
    deadline: Deadline,
    options: ProbeOptions = {},
  ): Promise<Probe> {
    const { obligations, proofs, runsCode = true } = options;
    const files: Record<string, Buffer> = { [STORED_FILE]: Buffer.from(file.olean, "base64") };
    if (obligations !== undefined) files[OBLIGATIONS_FILE] = Buffer.from(obligations, "base64");
    if (proofs !== undefined) files[PROOFS_FILE] = Buffer.from(proofs, "base64");
    const probe = new Probe(
      pool,
      await pool.acquire({ imports: file.imports, files, signal: deadline.signal }),
      deadline,
    );
    try {
      await probe.ask("open", { theorems: file.theorems, declaredAxioms: file.declaredAxioms, runsCode });
      return probe;
    } catch (error) {
      await probe.close();
      throw error;
    }
  }

  private constructor(pool: WorkerPool, zygote: Zygote, deadline: Deadline) {
    this.#pool = pool;
    this.#zygote = zygote;
    this.#deadline = deadline;
  }

  /** Throws `JobStopped` for any failure: a file that breaks its own probe must not leave the means as our fault. */
  async ask<Op extends keyof Operations>(op: Op, fields: Operations[Op][0]): Promise<Operations[Op][1]> {
    try {
      return await this.#zygote.request(op, fields, this.#deadline);
    } catch (error) {
      throw error instanceof GraderFault ? new JobStopped("crash", error.message) : error;
    }
  }

  /** Returns the exported obligations, if any. */
  async close(): Promise<string | undefined> {
    this.#closing ??= this.#pool.release(this.#zygote, OBLIGATIONS_FILE);
    return (await this.#closing)?.toString("base64");
  }
}
