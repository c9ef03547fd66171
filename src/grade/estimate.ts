import { equallyGoodReadings, type Reading, type TaskContext } from "./align/reading.ts";
import { basisOf, type ProofBasis } from "./coverage/basis.ts";
import type { Gold } from "./coverage/gold.ts";
import { planSearch, taskMutants } from "./coverage/plan.ts";
import { testedPremisesOf } from "./coverage/premises.ts";
import { MutantRunner } from "./coverage/runner.ts";
import { surveyStatements, withCounterexamples } from "./coverage/survey.ts";
import { nothingCovered, te1Of, uniqueTe1 } from "./coverage/te1.ts";
import type { Surveyed } from "./coverage/types.ts";
import type { VerdictInputs } from "./coverage/verdicts.ts";
import { asProvedOfGraded, viewOf, whyAmbiguous } from "./coverage/views.ts";
import { GoldChecker } from "./coverage/violations.ts";
import { killedShare } from "./coverage/without-gold.ts";
import { decideAll } from "./decisions.ts";
import { uncounted } from "./open.ts";
import type { GoalResult, Te1 } from "./types.ts";

export interface Coverage {
  te1: Te1;
  /** What TE1 would be without the theorems that are not proved. */
  provedTe1: number;
}

/**
 * TE1 of a file's statements. The search looks only at what the kernel has not confirmed in `goals`.
 * Where the file can be read in several ways, the best one counts.
 */
export async function coverageOf(
  context: TaskContext,
  reading: Reading,
  surveyed: Surveyed,
  gold: Gold | undefined,
  goals: readonly GoalResult[],
): Promise<Coverage> {
  let best = await coverageAsRead(context, reading, surveyed, gold, goals);
  if (!gold || best.te1.value === 1) return best;
  for await (const other of equallyGoodReadings(reading)) {
    const again = await surveyStatements(other, surveyed, gold.source.twin);
    const coverage = await coverageAsRead(context, other, again, gold, []);
    if ((coverage.te1.value ?? 0) > (best.te1.value ?? 0)) best = coverage;
    if (best.te1.value === 1) break;
  }
  return best;
}

async function coverageAsRead(
  context: TaskContext,
  reading: Reading,
  stated: Surveyed,
  gold: Gold | undefined,
  goals: readonly GoalResult[],
): Promise<Coverage> {
  const view = viewOf(reading, stated, "stated");
  const surveyed = asProvedOfGraded(reading, stated);
  const ambiguity = whyAmbiguous(reading, view, "stated");
  if (ambiguity) return { te1: nothingCovered(gold, ambiguity), provedTe1: 0 };
  const premises = await testedPremisesOf(reading, surveyed, view, gold?.analysis);
  if (!gold && goals[0]?.status === "proved") return { te1: uniqueTe1(premises.setAside), provedTe1: 1 };
  const isSettled = goals.length > 0 && goals.every(({ status }) => status === "proved");
  const runner = new MutantRunner(reading, view, "kills");
  const mutants = isSettled ? [] : await taskMutants(reading, surveyed, gold);
  const search = await planSearch(runner, surveyed, premises, mutants);
  const coverage = gold
    ? await againstGold(
        context,
        gold,
        { search, premises },
        basisOf(reading, surveyed, view, premises, gold.analysis),
        goals,
      )
    : await killedShare(search, premises).then((te1) => ({ te1, provedTe1: te1.value ?? 0 }));
  // A mutant can suggest the values that show a clause false. Then nothing that rested on it stands.
  if (runner.falseClauses.size === 0) return coverage;
  return coverageAsRead(context, reading, withCounterexamples(surveyed, runner.falseClauses), gold, goals);
}

async function againstGold(
  context: TaskContext,
  gold: Gold,
  { search, premises }: Pick<VerdictInputs, "search" | "premises">,
  basis: ProofBasis,
  goals: readonly GoalResult[],
): Promise<Coverage> {
  const checker = new GoldChecker(context, gold, search.runner.reading);
  try {
    const { obligations, byProvedAlone } = await decideAll({ search, checker, premises }, basis, goals);
    const te1 = te1Of(obligations, [...uncounted(premises, gold), ...gold.analysis.setAside]);
    return { te1, provedTe1: byProvedAlone / obligations.length };
  } finally {
    await checker.close();
  }
}
