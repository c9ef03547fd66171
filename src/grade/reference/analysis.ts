import type { Call } from "../../python/types.ts";
import type { Reading, TaskContext } from "../align/reading.ts";
import { TRIALS } from "../budgets.ts";
import type { GoldAnalysis, GoldObligation, GoldSource } from "../coverage/gold.ts";
import { mutantsAgainst, openGold } from "../coverage/gold.ts";
import { MutantRunner } from "../coverage/runner.ts";
import { readStatements, subsumes } from "../coverage/statements.ts";
import { falseTheorems, namedInputs, surveyStatements, withCounterexamples } from "../coverage/survey.ts";
import type { Clause, Evidence, RestatementKind, Surveyed, Test, View } from "../coverage/types.ts";
import { definitionsOf, isAboutMethods, restatementKind, sortOf, viewOf } from "../coverage/views.ts";
import { goldSteps } from "../fidelity/large.ts";
import { distinctBy, growingBatches } from "../lists.ts";
import { mutantsOf } from "../mutants/mutants.ts";
import type { Mutant } from "../mutants/types.ts";
import type { Twin } from "../oracle/twin.ts";
import { exportRequest } from "../proofs/request.ts";
import type { SetAside } from "../types.ts";
import { callKey } from "../values.ts";
import { whyNotUnique } from "./uniqueness.ts";

/** A gold in an open probe, with the mutants to put to it. */
interface SurveyedGold {
  reading: Reading;
  statements: Surveyed;
  view: View;
  runner: MutantRunner;
  mutants: Mutant[];
  twin: Twin | undefined;
}

export interface OpenGold extends SurveyedGold {
  obligations: GoldObligation[];
  setAside: SetAside[];
}

/** The witnesses and examples in a gold's theorems. */
export async function inputsNamedBy(context: TaskContext, source: GoldSource): Promise<Call[]> {
  const reading = await openGold(context, source);
  try {
    return bareCalls(await namedInputs(reading, (await readStatements(reading)).clauses));
  } finally {
    await reading.probe.close();
  }
}

function bareCalls(calls: readonly Call[]): Call[] {
  return distinctBy(calls, callKey).map(({ entry, args }) => ({ entry, args }));
}

/** Finds a gold's obligations, and gives them to `use` while its probe is open. */
export async function withGold<T>(
  context: TaskContext,
  source: GoldSource,
  use: (gold: OpenGold) => Promise<T>,
): Promise<T> {
  const reading = await openGold(context, source);
  try {
    const { twin } = source;
    const statements = await surveyStatements(reading, await readStatements(reading), twin);
    const view = viewOf(reading, statements, "total");
    const mutants = await mutantsOf(
      context.behaviour,
      reading.cases,
      [...statements.named, ...statements.exempt],
      twin,
    );
    const runner = new MutantRunner(reading, view, "skipped");
    const gold: SurveyedGold = { reading, statements, view, runner, mutants, twin };
    return await use({ ...gold, ...(await obligationsOf(gold)) });
  } finally {
    await reading.probe.close();
  }
}

/** The gold as plain data. This closes its probe. */
export async function analysisOf(
  { reading, statements, view, obligations, setAside }: OpenGold,
  source: string,
): Promise<GoldAnalysis> {
  const definitions = definitionsOf(view);
  const largeSteps = await goldSteps(reading, view);
  await reading.probe.ask("export", exportRequest(reading, view, obligations, source));
  const standard = new Set(reading.behaviour.cases.map(callKey));
  return {
    obligations,
    setAside,
    view: definitions,
    request: statements.request,
    representations: view.map(([match]) => match?.adapter.representation() ?? null),
    sizeLimits: obligations.flatMap(({ clause }) =>
      (statements.evidence.get(clause) as Evidence).neverFalse.flatMap((id) => clause.hypotheses[id]?.sizeLimit ?? []),
    ),
    cases: reading.cases.filter((item) => !standard.has(callKey(item))),
    constants: reading.inventory.constants,
    special: bareCalls([...statements.named, ...statements.exempt]),
    largeSteps,
    exported: await reading.probe.close(),
  };
}

async function obligationsOf(gold: SurveyedGold): Promise<Pick<OpenGold, "obligations" | "setAside">> {
  const { reading, statements, view, runner } = gold;
  const knownFalse = falseTheorems(statements, "gold");
  const candidates = statements.clauses.filter(
    (clause) =>
      !knownFalse.has(clause.theorem) && ["claim", "restatement"].includes(sortOf(reading, statements, view, clause)),
  );
  const clauses = merged(candidates);
  const found: GoldObligation[] = [];
  for (const clause of clauses.filter((it) => !it.statesUniqueness)) found.push(...(await asObligation(gold, clause)));
  // A property can have the form of a uniqueness theorem. Those are taken, simplest first, until one function is left.
  const alike = clauses.filter(({ statesUniqueness, gap }) => statesUniqueness && gap === null);
  for (const clause of alike.sort((a, b) => a.premises.length - b.premises.length)) {
    if ((await whyNotUnique(gold, found)) === undefined) break;
    found.push(...(await asObligation(gold, clause)));
  }
  found.sort((a, b) => a.clause.id - b.clause.id);
  const untrue = falseTheorems(withCounterexamples(statements, runner.falseClauses), "gold");
  return {
    obligations: named(found.filter(({ clause }) => !untrue.has(clause.theorem))),
    setAside: [...untrue.values()],
  };
}

/** Of clauses with one conclusion, one whose hypotheses include another's adds nothing. A theorem of its own wins a tie. */
function merged(clauses: readonly Clause[]): Clause[] {
  const siblings = (clause: Clause): number => clauses.filter(({ theorem }) => theorem === clause.theorem).length;
  const preferred = clauses.toSorted((a, b) => a.premises.length - b.premises.length || siblings(a) - siblings(b));
  return clauses.filter((clause) => preferred.find((kept) => subsumes(kept, clause)) === clause);
}

/** Nothing, for a clause that can be evaluated and that no mutant breaks. */
async function asObligation(gold: SurveyedGold, clause: Clause): Promise<GoldObligation[]> {
  const { reach, witnessed, holds, neverTrue } = gold.statements.evidence.get(clause) as Evidence;
  const test: Test = { clause, reach, witnessed };
  const mutants = holds ? mutantsAgainst(clause, gold.mutants, gold.twin) : [];
  let [isBreakable, isAlwaysSure] = [false, true];
  for (const batch of growingBatches(mutants, ...TRIALS.goldBatches)) {
    const results = await gold.runner.run(batch, [test], "normal");
    isBreakable = results.some(({ kind }) => kind === "killed");
    if (isBreakable) break;
    isAlwaysSure &&= results.every((result) => result.kind === "killed" || result.unsure.length === 0);
  }
  const unmet = clause.hypotheses[neverTrue[0] ?? -1];
  const whyNot = (): string | null => {
    if (!holds)
      return clause.existential ? "no witness for it was found" : "it could not be evaluated on any valid input";
    if (unmet) return `no input that was tried meets its hypothesis \`${unmet.text}\``;
    return isAlwaysSure ? null : "it could not be evaluated of the wrong programs";
  };
  const gap = clause.gap ?? (isBreakable ? null : whyNot());
  if (!isBreakable && gap === null) return [];
  const restatement = sortOf(gold.reading, gold.statements, gold.view, clause) === "restatement";
  const isVacuous = !isBreakable && holds && unmet !== undefined;
  const refutation = clause.existential && gold.twin?.role === "vulnerable";
  const admits: RestatementKind[] = [
    ...(restatement ? [restatementKind(gold.reading, gold.statements, clause)] : []),
    ...(clause.recurrence ? (["recurrence"] as const) : []),
    // The gold's loop may pass for vocabulary where a file's, written a little differently, does not.
    ...(clause.givesAnswerByLoop ? (["program"] as const) : []),
    // It speaks of histories alone, so only a method's equations can say what the file's own state means.
    ...(isAboutMethods(gold.reading, clause) ? (["transition"] as const) : []),
  ];
  return [{ ...test, name: "", restatement, admits, refutation, gap, isBreakable, isVacuous }];
}

function named(obligations: readonly GoldObligation[]): GoldObligation[] {
  return obligations.map((obligation) => {
    const siblings = obligations.filter(({ clause }) => clause.theorem === obligation.clause.theorem);
    const name = obligation.clause.name.split(".").at(-1) as string;
    return { ...obligation, name: siblings.length > 1 ? `${name}.${siblings.indexOf(obligation) + 1}` : name };
  });
}
