import { UsageError } from "../errors.ts";
import type { Grader } from "../grade/grader.ts";
import type { Judge } from "../judge/judge.ts";
import type { Ratings, Scale } from "../judge/ratings.ts";
import { type Agreement, agreement } from "../stats/agreement.ts";
import { RESAMPLES } from "../stats/bootstrap.ts";
import { pairWithTask } from "../task/batch.ts";
import type { Dataset } from "../task/dataset.ts";
import { readSubmission } from "../task/submission.ts";
import type { Task } from "../task/types.ts";
import { faultScore, scoreSubmission } from "./score.ts";
import { forEachTrial } from "./work.ts";

export interface Calibration {
  formatVersion: 1;
  scale: Scale;
  seed: number;
  resamples: number;
  skippedLines: number[];
  /** Each is over the files for which it has a value. */
  te1: Agreement;
  judge: (Agreement & { model: string }) | null;
  files: CalibratedFile[];
}

export interface CalibratedFile {
  file: string;
  task: string;
  rating: number;
  te1: number | null;
  judge: number | null;
  /** Why a value is null. */
  reason?: string | undefined;
}

export interface RatedFile {
  path: string;
  task: Task;
  rating: number;
}

/** Finds each row's task, so that a mistake in the table shows before anything is graded or paid for. */
export function withTasks({ rated }: Ratings, dataset: Dataset, only?: Task): RatedFile[] {
  return rated.map(({ line, path, task: taskName, rating }) => {
    const task = only ?? pairWithTask({ taskName, path, read: () => readSubmission(path) }, dataset);
    if ("reason" in task) throw new UsageError(`Line ${line} of the ratings: ${task.reason}`);
    if (task.gold === null) throw new UsageError(`Line ${line} of the ratings: ${task.id} has no gold to cover`);
    return { path, task, rating };
  });
}

/** Scores rated files, and measures how well the default TE1 and the judge follow the ratings. */
export async function calibrate(
  items: readonly RatedFile[],
  { grader, judge, seed = 0 }: { grader: Grader; judge?: Judge | undefined; seed?: number | undefined },
): Promise<Omit<Calibration, "scale" | "skippedLines">> {
  if (grader.protocol === "paper") throw new UsageError("calibrate compares both TE1s, so it takes no protocol");
  const files: CalibratedFile[] = [];
  await forEachTrial([...items.entries()], { grader, concurrency: grader.jobs * 2 }, async ([i, item], signal) => {
    const { path, task, rating } = item;
    const submission = readSubmission(path);
    const score = await scoreSubmission(grader, submission, task, { judge, signal }).catch((error: unknown) =>
      faultScore(error, submission, grader, task.id),
    );
    const values = { te1: score.te1.value, judge: score.judge?.value ?? null };
    const reason = values.te1 === null ? (score.te1.reason ?? score.reason) : undefined;
    const unjudged = values.judge === null ? score.judge?.reason : undefined;
    files[i] = { file: path, task: task.id, rating, ...values, reason: reason ?? unjudged };
  });
  const measure = (key: "te1" | "judge"): Agreement =>
    agreement(
      files.flatMap(({ [key]: measured, rating, task }) =>
        measured === null ? [] : { measured, reference: rating, group: task },
      ),
      { seed },
    );
  const judged = judge ? { model: judge.model, ...measure("judge") } : null;
  return { formatVersion: 1, seed, resamples: RESAMPLES, te1: measure("te1"), judge: judged, files };
}
