import { secondInstructionFor } from "../agent/instruction.ts";
import { GraderFault, UsageError } from "../errors.ts";
import type { CheckSession, GradeOptions, Grader } from "../grade/grader.ts";
import { withoutEstimates } from "../grade/score.ts";
import type { CheckResult, Goals, RewardResult, ScoreResult } from "../grade/types.ts";
import type { Judge } from "../judge/judge.ts";
import { ModelUnusable } from "../model/failure.ts";
import { ownWords, type PublicScore, rewardWithoutGold, unquoted, withoutGold } from "../report/redact.ts";
import { faultResult, faultScore, scoreSubmission } from "../run/score.ts";
import { cleanText } from "../task/decode.ts";
import { makeTask } from "../task/task.ts";
import type { Submission, Task } from "../task/types.ts";
import { gradeShaped } from "../train/shaped.ts";

// What HTTP and MCP share. A fault of ours is an `unscored` result, so that it costs a batch one item.

export type ClientScore = PublicScore & Pick<CheckResult, "proofs">;

export type ClientReward = RewardResult & { shaped?: number | null; noReward?: string };

export interface Grading {
  grader: Grader;
  judge?: Judge | undefined;
  /** Hears each fault in full, which a client does not. */
  onFault?: ((message: string) => void) | undefined;
}

export async function checkForClient(
  { grader, session, onFault }: Grading & { session?: CheckSession },
  submission: Submission,
  signal: AbortSignal,
  proofs?: Submission,
): Promise<CheckResult> {
  try {
    return await (session ?? grader).check(submission, { signal, proofs });
  } catch (error) {
    const fault = faultResult(error, submission, grader);
    onFault?.(`${submission.file}: ${fault.reason}`);
    return fault;
  }
}

export async function scoreForClient(
  grading: Grading,
  submission: Submission,
  task: Task,
  signal: AbortSignal,
  proofs?: Submission,
): Promise<ClientScore> {
  const { grader, judge } = grading;
  try {
    const score = await scoreSubmission(grader, submission, task, { judge, signal, proofs });
    // Whoever may send proofs has been shown the goals.
    return { ...withoutGold(score), ...(score.proofs && { proofs: score.proofs, goals: score.goals }) };
  } catch (error) {
    return withoutGold(unscored(grading, error, submission, task));
  }
}

export async function rewardForClient(
  grading: Grading,
  submission: Submission,
  task: Task,
  { shaped, ...call }: GradeOptions & { shaped?: boolean | undefined },
): Promise<ClientReward> {
  const { grader } = grading;
  try {
    const result = await withSecondTry(() =>
      shaped ? gradeShaped(grader, submission, task, call) : grader.reward(submission, task, call),
    );
    const shown = {
      ...rewardWithoutGold(result),
      ...(result.proofs && { proofs: result.proofs, goals: result.goals }),
    };
    if (result.reward !== null) return shown;
    if (task.gold === null) return { ...shown, noReward: "it has no gold" };
    // With no reward there is no search for TE1 either, so this is quick.
    const { te1, fidelity } = withoutGold(await grader.score(submission, task, call));
    return { ...shown, noReward: te1.reason ?? fidelity.reason };
  } catch (error) {
    const fault = withoutEstimates(unscored(grading, error, submission, task));
    return { ...fault, ...(shaped && { shaped: null }), noReward: fault.reason };
  }
}

/** A probe counts steps, so one that outlasts the clock, like a worker that dies as it starts, has most often met a busy machine. */
async function withSecondTry(grade: () => Promise<RewardResult>): Promise<RewardResult> {
  const first = await grade().catch((error: unknown) => {
    if (!(error instanceof GraderFault)) throw error;
  });
  return first && !first.interrupted ? first : grade();
}

function unscored({ grader, onFault }: Grading, error: unknown, submission: Submission, task: Task): ScoreResult {
  if (error instanceof ModelUnusable || !(error instanceof GraderFault || error instanceof UsageError)) throw error;
  onFault?.(`${submission.file} on ${task.id}: ${error.message}`);
  const reason = task.gold === null ? error.message : ownWords(error.message);
  return faultScore(new GraderFault(reason), submission, grader, task.id);
}

/** A fault is thrown: an answer with no goals would read as a file that needs no second round. */
export async function goalsForClient(
  { grader }: Grading,
  submission: Submission,
  task: Task,
  signal: AbortSignal,
): Promise<Goals & { instruction?: string }> {
  const found = await grader.obligations(submission, task, { signal });
  // Lean's messages about a gold can quote its definitions and proofs, which no goal shows.
  const goals = unquoted({ ...found, withoutGoal: found.withoutGoal.map(unquoted) });
  if (found.goals.length === 0 || !task.python || !("text" in submission)) return goals;
  const round = { frozen: submission.text, lean: found.lean, goals: found.goals.map(({ name }) => name) };
  return { ...goals, instruction: secondInstructionFor(task.python, round, { hasCheck: false }) };
}

/** A task sent as text. It has no path, so its Python sees none of this machine's files. */
export function inlineTask({ python, entries, gold }: { python: string; entries?: string[]; gold?: string }): Task {
  return makeTask({
    id: "local/inline",
    family: null,
    title: "inline",
    python: { source: sourceOf("python", python), entries: entries?.length ? entries : undefined },
    gold: gold === undefined ? null : sourceOf("gold", gold),
    free: [],
  });
}

function sourceOf(field: string, sent: string): string {
  const cleaned = cleanText(sent.toWellFormed());
  if ("reason" in cleaned) throw new UsageError(`${field} ${cleaned.reason}`);
  if (cleaned.text.trim() === "") throw new UsageError(`${field} is empty`);
  return cleaned.text;
}
