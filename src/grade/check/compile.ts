import { type JobSpec, PROOFS_FILE, STORED_FILE, type WorkerPool } from "../../lean/worker/pool.ts";
import { type Deadline, JobStopped, retryingCrash } from "../../lean/worker/zygote.ts";
import type { Diagnostic, Status, Theorem } from "../types.ts";
import { CheckStopped } from "./progress.ts";
import { type Elaboration, freshSteps, type Steps, type TheoremFact } from "./steps.ts";

/** The declarations that the kernel accepted, ready to be probed. In a file with errors, a failed proof is a `sorry`. */
export interface StoredFile {
  /** The `.olean`, in base64. */
  olean: string;
  imports: string[];
  /** Indexes into its declarations, parallel to `Compiled.theorems`. */
  theorems: number[];
  declaredAxioms: number[];
}

/** All that Lean says of one file. */
export interface Compiled {
  status: Exclude<Status, "unscored">;
  reason?: string;
  tests: number;
  theorems: Theorem[];
  diagnostics: Diagnostic[];
  missingImport?: string;
  /** Byte ranges. */
  comments?: [start: number, end: number][];
  stored?: StoredFile;
  /** The process died, so another machine might say otherwise. */
  stopped?: true;
}

export function notCompiled(status: Compiled["status"], reason: string, diagnostics: Diagnostic[] = []): Compiled {
  return { status, reason, tests: 0, theorems: [], diagnostics };
}

/** Elaborates a file in one process and replays it in the kernel in another. A second round is read `after` its file. */
export async function compile(
  pool: WorkerPool,
  source: string,
  deadline: Deadline,
  after?: StoredFile,
): Promise<Compiled> {
  try {
    return await retryingCrash(() => compileWith(freshSteps(pool, deadline), source, after));
  } catch (error) {
    if (!(error instanceof JobStopped)) throw error;
    return whenStopped(error);
  }
}

export function whenStopped(stop: JobStopped): Compiled {
  const diagnostics = stop instanceof CheckStopped ? stop.diagnostics.map(withGoal) : [];
  return { ...notCompiled(stop.cause === "crash" ? "error" : stop.cause, stop.message, diagnostics), stopped: true };
}

/** Throws `JobStopped` if either process ends before it answers. */
export async function compileWith(steps: Steps, source: string, after?: StoredFile): Promise<Compiled> {
  const isProofs = after !== undefined;
  const files: JobSpec["files"] = after ? { [STORED_FILE]: Buffer.from(after.olean, "base64") } : {};
  const output = isProofs ? PROOFS_FILE : STORED_FILE;
  const elaborate = (imports: string[]): ReturnType<Steps["elaborate"]> =>
    steps.elaborate({ imports, files, output }, { source, isProofs });
  let [facts, olean] = await elaborate(after?.imports ?? steps.guessImports(source));
  if (facts.needsOtherImports) [facts, olean] = await elaborate(facts.imports);
  const diagnostics = facts.diagnostics.map(withGoal);
  const failure = failureOf(facts, diagnostics);
  if (failure && !olean) return { ...failure, comments: facts.comments };
  if (!olean) throw new JobStopped("crash", "Lean stored no declarations");
  const { imports } = after ?? facts;
  const { declaredAxioms, tests, comments } = facts;
  const indexes = facts.theorems.map(([index]) => index);
  const replayed = await steps
    .replay({ imports, files, output }, olean, { theorems: indexes, declaredAxioms, isProofs })
    .catch((error: unknown) => {
      if (!(error instanceof JobStopped)) throw error;
      const message = `${error.message}: the kernel was checking the whole file again`;
      throw new CheckStopped(error.cause, message, facts.diagnostics);
    });
  if (replayed.rejection) return { ...(failure ?? notCompiled("error", replayed.rejection, diagnostics)), comments };
  const theorems = replayed.theorems.map((fact, position) => theoremOf(fact, facts.theorems[position]?.[1] ?? 0));
  const stored = { olean: olean.toString("base64"), imports, theorems: indexes, declaredAxioms };
  return { ...(failure ?? { status: "ok" }), tests, theorems, diagnostics, comments, stored };
}

function failureOf({ refusal, missingImport, errors }: Elaboration, diagnostics: Diagnostic[]): Compiled | null {
  if (refusal) {
    const { line, text } = refusal;
    return notCompiled("refused", `line ${line}: ${text}`, [{ severity: "error", line, column: 1, message: text }]);
  }
  if (missingImport) {
    const hint = /^(Mathlib|Batteries|Aesop)\b/.test(missingImport) ? " (grade with --lake-project to use it)" : "";
    const reason = `it imports ${missingImport}, which is not installed${hint}`;
    return { ...notCompiled("error", reason, diagnostics), missingImport };
  }
  const first = diagnostics.find(({ severity }) => severity === "error");
  if (errors === 0) return null;
  const count = errors === 1 ? "1 error," : `${errors} errors, the first`;
  return notCompiled("error", `${count} on line ${first?.line}: ${first?.message.split("\n")[0]}`, diagnostics);
}

function withGoal(diagnostic: Diagnostic): Diagnostic {
  const goals = diagnostic.message.split(/\n\n+/).filter((paragraph) => /^⊢/m.test(paragraph));
  const goal = goals.map((text) => text.replace(/^(unsolved goals|Tactic .*|`grind` failed)\n/, "")).join("\n\n");
  return goal ? { ...diagnostic, goal: goal.split("\n[grind]")[0] as string } : diagnostic;
}

function theoremOf({ name, trust, axiom, holder }: TheoremFact, line: number): Theorem {
  if (trust === "proved") return { name, line, status: trust };
  const what = {
    sorry: "has a `sorry`",
    native: "trusts compiled code (`native_decide` or `bv_decide`)",
    axiom: `uses the axiom \`${axiom}\``,
  }[trust];
  return {
    name,
    line,
    status: trust,
    reason: holder === name ? `it ${what}` : `it rests on \`${holder}\`, which ${what}`,
  };
}
