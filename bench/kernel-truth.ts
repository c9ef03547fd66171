import { existsSync, readFileSync } from "node:fs";
import type { Grader } from "../src/grade/grader.ts";
import type { Goal, Goals, Verdict } from "../src/grade/types.ts";
import { packagePath } from "../src/support/paths.ts";
import { readSubmission, submissionFromText } from "../src/task/submission.ts";
import type { Submission, Task } from "../src/task/types.ts";

export interface Comparison {
  task: string;
  obligation: string;
  verdict: Verdict;
  truth: "proved" | "refuted" | "unsettled";
}

export function agrees({ verdict, truth }: Comparison): boolean {
  return truth === "proved"
    ? verdict === "proved" || verdict === "tested"
    : truth === "refuted" && verdict === "missed";
}

/** The verdicts on a task's file in `bench/fresh`, beside what its `proofs.lean` establishes. */
export async function compareWithKernel(grader: Grader, task: Task): Promise<Comparison[]> {
  const file = await readSubmission(packagePath("bench/fresh", task.id, "solution.lean"));
  const path = packagePath("bench/fresh", task.id, "proofs.lean");
  const proofs = existsSync(path) ? readFileSync(path, "utf8") : "";
  const { te1, goals = [] } = await grader.score(file, task);
  const refuted = proofs.includes("_refuted") ? await refutedGoals(grader, file, task, proofs) : [];
  const isSettled = goals.every(({ obligation, status }) => status === "proved" || refuted.includes(obligation));
  const answered = isSettled ? goals : (await grader.reward(file, task, { proofs: submissionFromText(proofs) })).goals;
  return te1.obligations.map(({ name, verdict }, index) => ({
    task: task.id,
    obligation: name,
    verdict,
    truth: answered?.[index]?.status === "proved" ? "proved" : refuted.includes(name) ? "refuted" : "unsettled",
  }));
}

/** Those whose `_refuted` theorem denies the goal that the grader prints, with the definitions that it prints. */
async function refutedGoals(grader: Grader, file: Submission, task: Task, proofs: string): Promise<string[]> {
  const round = await grader.obligations(file, task);
  const definitions = round.lean.slice(round.lean.indexOf("\nnamespace "), round.lean.indexOf("\ntheorem "));
  if (!proofs.includes(definitions)) return [];
  const denials = round.goals.map((goal) => denialOf(round, goal)).join("");
  const text = proofs.replace(/^end Round2$/m, (end) => denials + end);
  const { theorems = [] } = (await grader.check(file, { proofs: submissionFromText(text) })).proofs ?? {};
  return round.goals
    .filter((goal) => theorems.some(({ name, status }) => name === `${goal.name}_denied` && status === "proved"))
    .map(({ obligation }) => obligation);
}

function denialOf({ lean }: Goals, goal: Goal): string {
  const name = goal.name.split(".").at(-1);
  const statement = new RegExp(`^theorem ${name} (.*?) := by\\s+sorry`, "ms").exec(lean)?.[1];
  return `theorem ${name}_asked ${statement} := sorry
theorem ${name}_denied : ¬ type_of% @${name}_asked := fun goal => ${name}_refuted (by intros; apply goal <;> assumption)
`;
}
