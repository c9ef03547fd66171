import { afterAll, beforeAll } from "vitest";
import { Grader } from "../../src/grade/grader.ts";
import { submissionFromText } from "../../src/task/submission.ts";
import { makeTask } from "../../src/task/task.ts";
import type { Task } from "../../src/task/types.ts";

/** One real grader for a test file. */
export function useGrader(options = {}) {
  let grader: Grader;
  beforeAll(async () => {
    grader = await Grader.open({ jobs: 1, ...options });
  });
  afterAll(() => grader.close());
  return {
    grader: () => grader,
    check: (text: string, limits = {}) => grader.check(submissionFromText(text, "test.lean"), limits),
    score: (text: string, task: Task, proofs?: string) =>
      grader.score(submissionFromText(text, "test.lean"), task, {
        proofs: proofs === undefined ? undefined : submissionFromText(proofs, "proofs.lean"),
      }),
    reward: (text: string, task: Task, proofs?: string) =>
      grader.reward(submissionFromText(text, "test.lean"), task, {
        proofs: proofs === undefined ? undefined : submissionFromText(proofs, "proofs.lean"),
      }),
    obligations: (text: string, task: Task) => grader.obligations(submissionFromText(text, "test.lean"), task),
  };
}

export function taskOf(source: string, gold: string | null, more: Partial<Task> = {}) {
  return makeTask({ id: "test/task", family: null, title: "test", python: { source }, gold, free: [], ...more });
}

export function verdictsOf({ te1 }) {
  return Object.fromEntries(te1.obligations.map(({ name, verdict }) => [name, verdict]));
}

export function goalsOf({ goals }) {
  return Object.fromEntries(goals.map(({ obligation, status }) => [obligation, status]));
}

/** A second round's text, with these proofs in place of the named goals' `sorry`. */
export function proving(lean: string, proofs: Record<string, string>) {
  return Object.entries(proofs).reduce(
    (text, [goal, proof]) => text.replace(new RegExp(`(theorem ${goal}'? .*?)sorry`, "s"), (_, head) => head + proof),
    lean,
  );
}

export function asideOf({ te1 }) {
  return te1.setAside.map(({ theorem, kind }) => `${theorem}: ${kind}`);
}
