import { isDeepStrictEqual } from "node:util";
import { equallyGoodReadings, type Reading, type TaskContext } from "../align/reading.ts";
import type { StoredFile } from "../check/compile.ts";
import { basisOf, type ProofBasis } from "../coverage/basis.ts";
import type { Gold, GoldObligation } from "../coverage/gold.ts";
import { premisesOf } from "../coverage/premises.ts";
import type { Surveyed } from "../coverage/types.ts";
import { viewOf, whyAmbiguous } from "../coverage/views.ts";
import type { GoalOutcome } from "../probe/goals.ts";
import { Probe } from "../probe/probe.ts";
import type { ClauseFacts, Inventory } from "../probe/protocol.ts";
import type { GoalResult } from "../types.ts";
import { whyUncallable } from "./assumed.ts";
import { together, uniquenessOfEach } from "./each-entry.ts";
import { noteOnPremises } from "./premises.ts";
import { refutesFlaw } from "./refutation.ts";
import { roundRequest } from "./request.ts";

export const UNIQUENESS = "uniqueness";

/** What to do with the goals that the grader cannot prove alone. */
export type SecondRound = "none" | "print" | "check";

export interface ProofSubject {
  context: TaskContext;
  file: StoredFile;
  gold: Gold | undefined;
  secondRound: SecondRound;
  /** A second round's declarations, in base64. */
  proofs?: string | undefined;
}

export interface Proofs {
  /** One for each of the gold's obligations, in order; without a gold, one for uniqueness. */
  goals: GoalResult[];
  /** The open goals as Lean, if they were to be printed. */
  text: string;
  /** Per entry function, the definition that the goals are about. */
  definitions: number[];
}

const READ_OTHERWISE = "the file's definitions or theorems read differently without its compiled code";

const NO_REFUTATION = "it says that the program has a flaw, and no proved theorem of the file shows an input with it";

/**
 * Which goals the kernel accepts from the file's proved theorems. Behaviour cannot say which argument is which where a
 * function is symmetric in them, so the goals are those of the reading in which the grader proves most by itself.
 */
export async function proofsOf(subject: ProofSubject, reading: Reading, surveyed: Surveyed): Promise<Proofs> {
  const { context, file, gold, proofs: answers } = subject;
  const unaided = ({ goals }: Proofs): number => goals.filter(({ prover }) => prover === "grader").length;
  // The file's code could take over a process that runs it, so the kernel is asked in one that runs none.
  const options = { obligations: gold?.analysis.exported, proofs: answers, runsCode: false };
  const probe = await Probe.open(context.services.pool, file, context.deadline, options);
  try {
    if (!(await readsAlike(probe, reading, surveyed))) return withoutGoals(gold, READ_OTHERWISE);
    let best = await proofsAsRead(probe, subject, reading, surveyed);
    if (!gold || unaided(best) === best.goals.length) return best;
    for await (const other of equallyGoodReadings(reading)) {
      const proofs = await proofsAsRead(probe, subject, other, surveyed);
      if (unaided(proofs) > unaided(best)) best = proofs;
    }
    return best;
  } finally {
    await probe.close();
  }
}

/** Definitions and clauses pass between the two probes by position, so both must have found the same ones. */
async function readsAlike(probe: Probe, { inventory }: Reading, surveyed: Surveyed): Promise<boolean> {
  const signatures = ({ definitions, shapes }: Inventory): unknown[] => [
    definitions.map(({ name, chosen, params, result }) => [name, chosen, params, result]),
    shapes,
  ];
  if (!isDeepStrictEqual(signatures(await probe.ask("inventory", {})), signatures(inventory))) return false;
  const { clauses } = await probe.ask("prepare", surveyed.request);
  const identities = (all: readonly ClauseFacts[]): unknown[] =>
    all.map(({ theorem, hooks, conclusion, premises }) => [theorem, hooks, conclusion, premises]);
  return isDeepStrictEqual(identities(clauses), identities(surveyed.clauses));
}

export function withoutGoals(gold: Gold | undefined, reason: string): Proofs {
  const names = gold?.analysis.obligations.map(({ name }) => name) ?? [UNIQUENESS];
  return { goals: names.map((obligation) => ({ obligation, status: "no-goal", reason })), text: "", definitions: [] };
}

async function proofsAsRead(
  probe: Probe,
  { gold, secondRound }: ProofSubject,
  reading: Reading,
  surveyed: Surveyed,
): Promise<Proofs> {
  const view = viewOf(reading, surveyed, "proved");
  const reason =
    whyAmbiguous(reading, viewOf(reading, surveyed, "total"), "total") ??
    whyUncallable(reading, view, gold !== undefined);
  if (reason !== undefined) return withoutGoals(gold, reason);
  const premises = premisesOf(reading, surveyed, view, gold?.analysis);
  const basis = basisOf(reading, surveyed, view, premises, gold?.analysis);
  const all = gold?.analysis.obligations ?? [];
  const refutes =
    all.some(({ refutation }) => refutation) && (await refutesFlaw(reading, view, premises, surveyed, gold));
  const obligations = all.filter(({ refutation }) => refutes || !refutation);
  const request = roundRequest(reading, basis, gold ? { gold: gold.analysis, obligations } : UNIQUENESS, true);
  const { goals, text, leftOut } = await probe.ask("round", {
    ...request,
    readsProofs: secondRound === "check",
    prints: secondRound === "print",
    root: gold?.namespace ?? request.root,
  });
  const resultFor = (obligation: GoldObligation): GoalResult => {
    const outcome = goals[obligations.indexOf(obligation)];
    return outcome
      ? goalResult(reading, obligation.name, outcome)
      : { obligation: obligation.name, status: "no-goal", reason: NO_REFUTATION };
  };
  return {
    goals: gold ? all.map(resultFor) : [await uniquenessResult(probe, reading, basis, goals[0] as GoalOutcome)],
    text: text && noteOnPremises(reading, premises, leftOut) + text,
    definitions: request.entries.flatMap(({ versions }) => versions.slice(0, 1)),
  };
}

/** Where the goal for all the entries is not proved, each is tried apart. */
async function uniquenessResult(
  probe: Probe,
  reading: Reading,
  basis: ProofBasis,
  joint: GoalOutcome,
): Promise<GoalResult> {
  const { entries } = reading.behaviour.module;
  const parts =
    goalResult(reading, UNIQUENESS, joint).status === "proved"
      ? basis.view.map((versions) => (versions.length > 0 ? joint : undefined))
      : await uniquenessOfEach(probe, reading, basis);
  const results = entries.map(({ name }, index) => ({ name, proved: parts[index] !== undefined }));
  const isProvedApart = parts.every((part) => part !== undefined && part !== joint);
  const outcome = isProvedApart ? together(joint, parts as GoalOutcome[]) : joint;
  return { ...goalResult(reading, UNIQUENESS, outcome), entries: results };
}

/** For TE1, which also takes statements that are not proved: the theorems that imply each of the `open` obligations. */
export async function impliedByStatements(
  reading: Reading,
  basis: ProofBasis,
  { analysis: gold }: Gold,
  { open, settled }: Record<"open" | "settled", readonly GoldObligation[]>,
): Promise<Map<GoldObligation, string[]>> {
  const obligations = [...settled, ...open.filter(({ refutation }) => !refutation)];
  if (obligations.length === settled.length || basis.clauses.every(({ proved }) => proved)) return new Map();
  const request = roundRequest(reading, basis, { gold, obligations }, false);
  const { goals } = await reading.probe.ask("round", { ...request, settled: settled.map((_, position) => position) });
  return new Map(
    open.flatMap((obligation): [GoldObligation, string[]][] => {
      const used = goals[obligations.indexOf(obligation)]?.provedBy;
      return used ? [[obligation, namesOf(reading, used)]] : [];
    }),
  );
}

function namesOf({ theorems }: Reading, positions: readonly number[]): string[] {
  return positions.toSorted((a, b) => a - b).flatMap((position) => theorems[position]?.name ?? []);
}

function goalResult(reading: Reading, obligation: string, outcome: GoalOutcome): GoalResult {
  const { name, provedBy, isAnswered, gap, objection, assumes } = outcome;
  if (gap !== null) return { obligation, status: "no-goal", reason: gap };
  const goal = { obligation, name, ...(assumes ? { assumes } : {}) };
  if (provedBy) return { ...goal, status: "proved", prover: "grader", by: namesOf(reading, provedBy) };
  if (isAnswered) return { ...goal, status: "proved", prover: "second-round" };
  return { ...goal, status: "open", ...(objection === null ? {} : { reason: objection }) };
}
