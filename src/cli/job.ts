import { availableParallelism } from "node:os";
import { Progress } from "../report/progress.ts";
import { jobText } from "../report/table.ts";
import type { JobServices, JobSummary } from "../run/work.ts";
import { type GraderFlags, withGrader } from "./grader.ts";
import { type JudgeFlags, judgeFrom } from "./judge.ts";
import { EXIT_FAULT, note, print } from "./output.ts";

const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };

/** Opens the grader and the judge for trials. */
export async function withJobServices<T>(
  flags: GraderFlags & JudgeFlags,
  work: (services: JobServices) => Promise<T>,
): Promise<T> {
  const judge = await judgeFrom(flags);
  // Agents mostly wait for a model, so there can be more of them than there are cores for Lean.
  const { jobs: concurrency, ...rest } = flags;
  const graderFlags = concurrency !== undefined && concurrency > availableParallelism() ? rest : flags;
  const gradingSettings = { timeout: flags.timeout, memory: flags.memory };
  return withGrader(graderFlags, (grader) => work({ grader, judge, concurrency, gradingSettings }));
}

/** Runs or regrades a job with progress shown, stops cleanly on Ctrl-C, and prints the table. */
export async function superviseJob<Summary extends JobSummary>(
  flags: GraderFlags & JudgeFlags,
  work: (services: JobServices) => Promise<Summary>,
): Promise<Summary | undefined> {
  const stop = new AbortController();
  const progress = new Progress(process.stderr);
  try {
    const summary = await withJobServices(flags, (services) => {
      // A second Ctrl-C finds no listener, and ends the process at once.
      for (const [name, code] of Object.entries(EXIT_CODES)) process.once(name, () => stop.abort(code));
      return work({ ...services, signal: stop.signal, onEvent: (event) => progress.show(event) });
    }).finally(() => progress.close());
    // Of a user's modules, none may have needed a trial.
    const hasTasks = summary.tasks > 0;
    if (hasTasks || flags.json) print(flags, summary, jobText);
    const noneScored = hasTasks && summary.n + (summary.industry?.n ?? 0) === 0;
    if (summary.faults > 0 || noneScored) process.exitCode = EXIT_FAULT;
    return summary;
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    note("Stopped. Finished trials are kept: the same command goes on from here.");
    process.exitCode = stop.signal.reason;
    return undefined;
  }
}
