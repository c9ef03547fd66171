import { type Claim, claimsOf, isRefutation, oneSpaced } from "../../agent/claims.ts";
import type { ScoreResult } from "../../grade/types.ts";
import { openPython } from "../../python/session.ts";
import type { Sandbox } from "../../sandbox/types.ts";
import { siblingModules } from "../../task/siblings.ts";
import type { Submission, Task } from "../../task/types.ts";
import { modulePath } from "./files.ts";

export interface Refutation extends Claim {
  /** Whether the Python holds the words that the description quotes. */
  isQuoted: boolean;
}

/** What is known of one of a user's modules: a line of `verify --json`. */
export interface ModuleReport {
  formatVersion: 1;
  /** The module's path. */
  python: string;
  /** Its Lean file and second round, where they are kept with it. */
  file: string | null;
  proofs: string | null;
  /** Why no Lean can be compared with it, a sentence each. */
  unsupported: string[];
  /** What became of its files, a sentence each. */
  notes: string[];
  /** The proved theorems, other than refutations. */
  proved: Claim[];
  /** The proved counterexamples to its docstrings. There are none unless the Lean agrees with the Python. */
  refuted: Refutation[];
  /** The functions and methods that are neither compared nor tested. The rest of what was left out is in `score`. */
  skipped: { name: string; reason: string }[];
  /** Of `file`, or else of an agent's file that was not saved. */
  score: ScoreResult | null;
}

export function blankReport(task: Task): ModuleReport {
  const nothing = {
    file: null,
    proofs: null,
    unsupported: [],
    notes: [],
    proved: [],
    refuted: [],
    skipped: [],
    score: null,
  };
  return { formatVersion: 1, python: modulePath(task), ...nothing };
}

export function reportOn(task: Task, lean: Submission, score: ScoreResult): ModuleReport {
  const theorems = score.status === "ok" ? score.theorems.filter(({ status }) => status === "proved") : [];
  const claims = claimsOf("text" in lean ? lean.text : "", theorems);
  const refutations = agrees(score) ? claims.filter(isRefutation) : [];
  return {
    ...blankReport(task),
    proved: claims.filter((claim) => !isRefutation(claim)),
    refuted: refutations.map((claim) => ({ ...claim, isQuoted: isQuoted(task, claim) })),
    score,
  };
}

/** These do not bear on a score, but their owner may think that they were checked. */
export async function withSkipped(report: ModuleReport, { python }: Task, sandbox: Sandbox): Promise<ModuleReport> {
  if (!python || !report.score || !agrees(report.score)) return report;
  const session = await openPython(python, sandbox);
  await session.close();
  const untested = session.module.skipped.filter(({ tested }) => !tested);
  return { ...report, skipped: untested.map(({ name, reason }) => ({ name, reason })) };
}

/** No input tells the Lean from the Python, so its theorems can be read as the Python's. */
export function agrees({ fidelity }: ScoreResult): boolean {
  return !!fidelity.value && !fidelity.counterexample && fidelity.alignment.every(({ definition }) => definition);
}

function isQuoted({ python }: Task, { description = "" }: Claim): boolean {
  const quote = /["“]([^"“”]+)["”]/.exec(description)?.[1];
  if (!python || quote === undefined) return false;
  const plain = (text: string): string => oneSpaced(text.toLowerCase().replace(/[`*.,;:]/g, ""));
  return [python, ...siblingModules(python)].some(({ source }) => plain(source).includes(plain(quote)));
}
