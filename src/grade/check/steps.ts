import type { JobSpec, WorkerPool } from "../../lean/worker/pool.ts";
import { type Deadline, JobStopped, type Zygote } from "../../lean/worker/zygote.ts";
import type { Diagnostic, TheoremStatus } from "../types.ts";
import { withProgress } from "./progress.ts";

const ACCEPTED_FILE = "VeribenchAccepted.olean";

export interface Elaboration {
  imports: string[];
  needsOtherImports: boolean;
  missingImport: string | null;
  refusal: { line: number; text: string } | null;
  errors: number;
  diagnostics: Diagnostic[];
  tests: number;
  theorems: [index: number, line: number][];
  declaredAxioms: number[];
  comments: [start: number, end: number][];
  /** How many commands were not elaborated again, and how long they once took. */
  reused: number;
  reusedMs: number;
}

export interface TheoremFact {
  name: string;
  trust: TheoremStatus;
  axiom: string;
  holder: string;
}

export interface Replayed {
  rejection: string | null;
  theorems: TheoremFact[];
  /** How many declarations were not checked again. */
  reused: number;
}

/** What a text is read after, and the name under which its declarations are stored. */
export interface Context extends Required<Pick<JobSpec, "imports" | "files">> {
  output: string;
}

/** The two steps of a check. */
export interface Steps {
  guessImports(source: string): string[];
  /** With the declarations, unless the file is refused or lacks an import. */
  elaborate(context: Context, fields: { source: string; isProofs: boolean }): Promise<[Elaboration, Buffer | null]>;
  replay(context: Context, olean: Buffer, fields: object): Promise<Replayed>;
}

/** Each step in a fork that has seen nothing else. */
export function freshSteps(pool: WorkerPool, deadline: Deadline): Steps {
  return {
    guessImports: (source) => pool.guessImports(source),
    async elaborate(context, fields): ReturnType<Steps["elaborate"]> {
      const zygote = await pool.acquire({ ...context, signal: deadline.signal });
      const facts = await elaborateIn(zygote, { ...fields, reuse: false }, deadline).catch(async (error: unknown) => {
        await pool.release(zygote);
        throw error;
      });
      return [facts, await pool.release(zygote, context.output)];
    },
    replay: (context, olean, fields) => replay(pool, context, { olean }, fields, deadline),
  };
}

export async function elaborateIn(zygote: Zygote, fields: object, deadline: Deadline): Promise<Elaboration> {
  try {
    return await zygote.request<Elaboration>("elaborate", fields, deadline);
  } catch (error) {
    throw error instanceof JobStopped ? await withProgress(error, zygote) : error;
  }
}

/** `accepted` must be declarations that a replay has accepted in this context: the kernel is spared what it shares with them. */
export async function replay(
  pool: WorkerPool,
  { imports, files, output }: Context,
  { olean, accepted }: { olean: Buffer; accepted?: Buffer | undefined },
  fields: object,
  deadline: Deadline,
): Promise<Replayed> {
  const all = { ...files, [output]: olean, ...(accepted && { [ACCEPTED_FILE]: accepted }) };
  const zygote = await pool.acquire({ imports, files: all, signal: deadline.signal });
  try {
    return await zygote.request<Replayed>("replay", { ...fields, hasAccepted: accepted !== undefined }, deadline);
  } finally {
    await pool.release(zygote);
  }
}
