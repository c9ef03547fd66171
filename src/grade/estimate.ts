import { equallyGoodReadings, type Reading, type TaskContext } from "./align/reading.ts";
import { basisOf } from "./coverage/basis.ts";
import type { Gold } from "./coverage/gold.ts";
import { planSearch, taskMutants } from "./coverage/plan.ts";
import { premisesOf } from "./coverage/premises.ts";
import { MutantRunner } from "./coverage/runner.ts";
import { surveyStatements, withCounterexamples } from "./coverage/survey.ts";
import { te1Of, uniqueTe1 } from "./coverage/te1.ts";
import type { Surveyed, View } from "./coverage/types.ts";
import { viewsOf } from "./coverage/views.ts";
import { GoldChecker } from "./coverage/violations.ts";
import { killedShare } from "./coverage/without-gold.ts";
import { decideAll } from "./decisions.ts";
import type { Mutant } from "./mutants/types.ts";
import type { GoalResult, Te1 } from "./types.ts";

export interface Coverage {
  te1: Te1;
  /** What TE1 would be without the theorems that are not proved. */
  provedTe1: number;
}

interface Subject {
  reading: Reading;
  /** None where the kernel has left nothing to search for. */
  mutants: readonly Mutant[];
  checker: GoldChecker | undefined;
  goals: readonly GoalResult[];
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
    best = better(best, await coverageAsRead(context, other, again, gold, []));
    if (best.te1.value === 1) break;
  }
  return best;
}

function better(first: Coverage, second: Coverage): Coverage {
  return (second.te1.value ?? 0) > (first.te1.value ?? 0) ? second : first;
}

async function coverageAsRead(
  context: TaskContext,
  reading: Reading,
  surveyed: Surveyed,
  gold: Gold | undefined,
  goals: readonly GoalResult[],
): Promise<Coverage> {
  const isSettled = goals.length > 0 && goals.every(({ status }) => status === "proved");
  const mutants = isSettled ? [] : await taskMutants(reading, surveyed, gold);
  const subject: Subject = { reading, mutants, goals, checker: gold && new GoldChecker(context, gold, reading) };
  try {
    const [first, ...others] = viewsOf(reading, surveyed) as [View, ...View[]];
    let best = await coverageInView(subject, surveyed, first);
    for (const view of others) {
      // The goals were proved of the first view's definitions.
      if (best.te1.value !== 1) best = better(best, await coverageInView({ ...subject, goals: [] }, surveyed, view));
    }
    return best;
  } finally {
    await subject.checker?.close();
  }
}

async function coverageInView(subject: Subject, surveyed: Surveyed, view: View): Promise<Coverage> {
  const { reading, mutants, checker, goals } = subject;
  const gold = checker?.gold.analysis;
  const premises = await premisesOf(reading, surveyed, view, gold);
  if (!gold && goals[0]?.status === "proved") return { te1: uniqueTe1(premises.setAside), provedTe1: 1 };
  const runner = new MutantRunner(reading, view, "kills");
  const search = await planSearch(runner, surveyed, premises, mutants);
  const measure = async (): Promise<Coverage> => {
    if (!checker) {
      const te1 = await killedShare(search, premises);
      return { te1, provedTe1: te1.value ?? 0 };
    }
    const basis = basisOf(reading, surveyed, view, premises, gold);
    const { obligations, byProvedAlone } = await decideAll({ search, checker, premises }, basis, goals);
    const te1 = te1Of(obligations, [...premises.setAside, ...checker.gold.analysis.setAside]);
    return { te1, provedTe1: byProvedAlone / obligations.length };
  };
  const coverage = await measure();
  // A mutant can suggest the values that show a clause false. Then nothing that rested on it stands.
  if (runner.falseClauses.size === 0) return coverage;
  return coverageInView(subject, withCounterexamples(surveyed, runner.falseClauses), view);
}
