import { GraderFault, UsageError } from "../errors.ts";
import type { GradeOptions, Grader } from "../grade/grader.ts";
import type { CheckResult, Fidelity, GoalResult, Protocol, Te1 } from "../grade/types.ts";
import type { Submission, Task } from "../task/types.ts";

/** What running a file against a user's own Python has shown. The fields are those of its score. */
export interface Comparison {
  verified: boolean | null;
  fidelity: Fidelity;
  te1: Te1;
  goals: GoalResult[];
  /** The uniqueness goal as Lean, while it is open. */
  lean?: string;
}

/** What `check` tells an agent. Only on a user's own code is that more than Lean's word on the file. */
export interface Feedback extends CheckResult {
  /** For a file that compiles and has a test. */
  comparison?: Comparison | { fault: string };
}

/** There is no gold to hide and no benchmark to keep blind. The paper's protocol is always blind. */
export function isOwnCode({ family, gold }: Pick<Task, "family" | "gold">, protocol: Protocol): boolean {
  return family === null && gold === null && protocol !== "paper";
}

export function comparisonIn({ comparison }: Feedback): Comparison | undefined {
  return comparison && "fidelity" in comparison ? comparison : undefined;
}

/** A file with errors is only checked, so that the loop of mending proofs stays quick. */
export async function withComparison(
  check: CheckResult,
  grader: Grader,
  submission: Submission,
  task: Task,
  options: GradeOptions,
): Promise<Feedback> {
  const { proofs } = check;
  if (check.ic1 !== 1 || proofs?.theorems.some(({ status }) => status !== "proved")) return check;
  try {
    const {
      verified,
      fidelity,
      te1,
      goals = [],
    } = await grader.score(submission, task, { ...options, stopIfDiffering: true });
    const isOpen = !proofs && goals.some(({ status }) => status === "open");
    const lean = isOpen ? (await grader.obligations(submission, task, options)).lean : "";
    return { ...check, comparison: { verified, fidelity, te1, goals, ...(lean && { lean }) } };
  } catch (error) {
    if (!(error instanceof GraderFault || error instanceof UsageError)) throw error;
    return { ...check, comparison: { fault: error.message } };
  }
}
