import { GraderFault, messageOf, UsageError } from "../../errors.ts";
import type { Grader } from "../../grade/grader.ts";
import { errorCode } from "../../support/files.ts";
import { shortName } from "../../task/lean-text.ts";
import type { Submission, Task } from "../../task/types.ts";
import { faultScore } from "../score.ts";
import type { JobFolder } from "../store.ts";
import type { TrialResult } from "../trial.ts";
import { proofsPath, readSaved, type SavedFiles, withoutStamp, writeSaved } from "./files.ts";
import { agrees, blankReport, type ModuleReport, reportOn } from "./report.ts";

/** A user's module, and where its Lean is kept. */
export interface OwnModule {
  task: Task;
  path: string;
}

export interface Saved extends SavedFiles {
  report: ModuleReport;
}

export interface ScoreServices {
  grader: Grader;
  signal?: AbortSignal | undefined;
}

/** One attempt of a job. `path` is where its file lies there. */
interface Candidate {
  path: string;
  lean: Submission;
  proofs: Submission | undefined;
  report: ModuleReport;
}

/** Scores a module's saved files against the Python as it is now. */
export async function scoreSaved({ task, path }: OwnModule, { grader, signal }: ScoreServices): Promise<Saved> {
  const files = readSaved(path, task);
  const { lean, proofs } = files;
  if (!lean) return { ...files, report: blankReport(task) };
  const score = await grader.score(lean, task, { proofs, signal, stopIfDiffering: true }).catch((error: unknown) => {
    // One module that cannot be loaded must not hide the others.
    const cause = error instanceof UsageError ? new GraderFault(error.message) : error;
    return faultScore(cause, lean, grader, task.id);
  });
  return { ...files, report: { ...reportOn(task, lean, score), file: path, proofs: proofs?.file ?? null } };
}

/** What an agent should start from: a file that was written for other Python, or by hand. */
export function earlierLean({ lean, isCurrent, isEdited }: SavedFiles): string | undefined {
  return lean && "text" in lean && (isEdited || !isCurrent) ? withoutStamp(lean.text) : undefined;
}

/** Saves the best of a job's attempts at a module, unless that would lose something. Reports on what is then there. */
export async function keepBest(
  module: OwnModule,
  job: { folder: JobFolder; results: readonly TrialResult[] },
  services: ScoreServices,
): Promise<ModuleReport> {
  const results = job.results.filter(({ task }) => task === module.task.id);
  const [best] = (await candidatesOf(module.task, job.folder, results)).sort((a, b) => compare(b.report, a.report));
  // Read now, since the user may have edited them while the agent worked.
  const files = readSaved(module.path, module.task);
  if (best && files.isCurrent && isSame(files.lean, best.lean) && isSame(files.proofs, best.proofs))
    return savedAt(module.path, best);
  const saved = await scoreSaved(module, services);
  const unsaved = (note: string): ModuleReport => ({ ...(saved.lean || !best ? saved : best).report, notes: [note] });
  if (!best) return unsaved(`This run has no file for it: ${results[0]?.fault?.message ?? "it was not scored"}.`);
  if (!("text" in best.lean))
    return unsaved(`The agent left no file: ${results[0]?.agent?.reason ?? best.lean.reason}.`);
  if (best.report.score?.status !== "ok") return unsaved(`The agent's file does not compile: ${best.path}`);
  // Scoring takes a while too, so they are read once more.
  const objection = whyKept(module, { ...saved, ...readSaved(module.path, module.task) }, best.report);
  if (objection) return unsaved(`${objection} This run's file is ${verdictOf(best.report)}: ${best.path}`);

  const proofs = best.proofs && "text" in best.proofs ? best.proofs.text : undefined;
  try {
    await writeSaved(module.path, module.task, best.lean.text, proofs);
  } catch (error) {
    if (!errorCode(error)) throw error;
    const remedy = "Give --lean-files a folder that can be written to, and repeat the command.";
    return unsaved(`${best.path} could not be saved (${messageOf(error)}). ${remedy}`);
  }
  return { ...savedAt(module.path, best), notes: saved.lean ? replacedNotes(saved.report, best.report) : [] };
}

function savedAt(file: string, { report, proofs }: Candidate): ModuleReport {
  return {
    ...report,
    file,
    proofs: proofs ? proofsPath(file) : null,
    score: report.score && { ...report.score, file },
  };
}

async function candidatesOf(task: Task, folder: JobFolder, results: readonly TrialResult[]): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const result of results) {
    const work = await folder.readAttempt(result);
    if (!work || !result.score) continue;
    const path = folder.trialPath(result, result.score.file);
    const needsProofs = result.score.goals?.some(({ prover }) => prover === "second-round");
    const { proofs: _, ...withoutProofs } = result.score;
    const report = reportOn(task, work.submission, { ...(needsProofs ? result.score : withoutProofs), file: path });
    candidates.push({ path, lean: work.submission, proofs: needsProofs ? work.second?.submission : undefined, report });
  }
  return candidates;
}

function whyKept({ path }: OwnModule, saved: Saved, offered: ModuleReport): string | undefined {
  const { score } = saved.report;
  const files = [saved.lean, saved.proofs].flatMap((it) => it?.file ?? []).join(" and ");
  if (saved.isEdited) return `Kept, as it was edited by hand: to replace it, delete ${files} and repeat the command.`;
  if (!score) return undefined;
  if (score.status === "unscored" || score.interrupted) return `Kept, as ${path} could not be scored just now.`;
  if (score.status === "ok" && !(offered.score && agrees(offered.score)))
    return "Kept, as the new Lean differs from the Python.";
  const gain = compare(offered, saved.report);
  // An equally good file may speak of what has changed in the Python, such as a docstring.
  return gain > 0 || (gain === 0 && !saved.isCurrent) ? undefined : "Kept, as it is at least as good.";
}

/** Above 0 if the first is the better file. */
function compare(first: ModuleReport, second: ModuleReport): number {
  const [ours, theirs] = [meritsOf(first), meritsOf(second)];
  return ours.map((merit, i) => merit - (theirs[i] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

/** The weightiest first. */
function meritsOf({ score, refuted }: ModuleReport): number[] {
  if (!score) return [];
  const { verified, status, ic1, ic2, te1, fidelity } = score;
  const findings = refuted.filter(({ isQuoted }) => isQuoted).length;
  const isTrue = status === "ok" && agrees(score);
  return [verified, isTrue, status === "ok", ic1, te1.value, ic2, fidelity.value, findings].map(Number);
}

function isSame(saved: Submission | undefined, offered: Submission | undefined): boolean {
  const textOf = (file: Submission | undefined): string | undefined =>
    file && ("text" in file ? withoutStamp(file.text) : file.reason);
  return textOf(saved) === textOf(offered);
}

/** A property that goes missing is a change of the specification, which its owner should hear of. */
function replacedNotes(old: ModuleReport, now: ModuleReport): string[] {
  const kept = new Set(now.proved.map(({ name }) => shortName(name)));
  const lost = old.proved.filter(({ name, description }) => description && !kept.has(shortName(name)));
  const names = lost.map(({ name }) => `\`${shortName(name)}\``).join(", ");
  return [`It replaces an earlier file${names && `, and no longer proves ${names}`}.`];
}

function verdictOf({ score }: ModuleReport): string {
  return score?.verified ? "verified" : "not verified";
}
