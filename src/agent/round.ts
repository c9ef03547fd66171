import type { CheckSession, GradeOptions, Grader } from "../grade/grader.ts";
import type { Goals } from "../grade/types.ts";
import type { PythonProgram, Submission, Task } from "../task/types.ts";
import { type Feedback, withComparison } from "./comparison.ts";
import { describeEntries, entryNames } from "./entries.ts";
import {
  FROZEN_FILE,
  GOALS_FILE,
  INSTRUCTION_FILE,
  instructionFor,
  namespaceFor,
  secondInstructionFor,
  toolchainOptions,
} from "./instruction.ts";
import type { SecondRound, Trial } from "./types.ts";

export type Rounds = 1 | 2;

/** What an agent is set to work on. */
export interface Assignment {
  python: PythonProgram;
  /** The task, only where it is a user's own code: `check` then scores against it. */
  own?: Task | undefined;
  /** With `own`: the Lean that was written for an earlier version of the Python. */
  earlier?: string | undefined;
}

/** All that differs between an agent's two rounds. In both it reads an instruction and writes solution.lean. */
export interface Round {
  /** What the agent is told. */
  given: Pick<Trial, "instruction" | "program" | "secondRound" | "compares" | "gold">;
  /** What the work folder starts with, by name. */
  files: Record<string, string>;
  check(session: CheckSession, submission: Submission, signal: AbortSignal): Promise<Feedback>;
}

export async function firstRound(
  { python, own, earlier }: Assignment,
  grader: Grader,
  hasSecondRound: boolean,
): Promise<Round> {
  const described = await describeEntries(python, grader.runtime.sandbox);
  const program = programOf(python, described.entries);
  const instruction = instructionFor(python, {
    ...toolchainOptions(grader.runtime.toolchain),
    ...described,
    hasSecondRound,
    ...(own && { ownCode: { earlier } }),
  });
  return {
    given: { instruction, program, ...(own && { compares: true }) },
    files: { [INSTRUCTION_FILE]: instruction },
    check: (session, submission, signal) => check(grader, session, submission, own, { signal }),
  };
}

export async function secondRound(
  { python, own }: Assignment,
  grader: Grader,
  frozen: Submission & { text: string },
  { lean, goals }: Goals,
): Promise<Round> {
  const round: SecondRound = { frozen: frozen.text, lean, goals: goals.map(({ name }) => name) };
  const instruction = secondInstructionFor(python, round);
  const program = programOf(python, await entryNames(python, grader.runtime.sandbox));
  return {
    given: { instruction, program, secondRound: round, ...(own && { compares: true }) },
    files: { [INSTRUCTION_FILE]: instruction, [FROZEN_FILE]: frozen.text, [GOALS_FILE]: lean },
    check: (session, proofs, signal) =>
      check(grader, session, { ...frozen, file: FROZEN_FILE, cleanup: [] }, own, { signal, proofs }),
  };
}

async function check(
  grader: Grader,
  session: CheckSession,
  file: Submission,
  own: Task | undefined,
  options: GradeOptions,
): Promise<Feedback> {
  const checked = await session.check(file, options);
  return own ? withComparison(checked, grader, file, own, options) : checked;
}

function programOf(python: PythonProgram, entries: readonly string[] | undefined): Trial["program"] {
  return { source: python.source, entries, namespace: namespaceFor(python) };
}
