import { scsc } from "../grade/scsc.ts";
import type { ScoreResult } from "../grade/types.ts";
import { groupBy } from "../support/group.ts";
import { FAMILIES, type Family } from "../task/types.ts";

export interface Graded {
  task: string;
  family: Family | null;
  /** Null where a fault of ours left nothing to grade. */
  score: ScoreResult | null;
}

export type Figure = "ic1" | "ic2" | "te1" | "d1" | "d2" | "fidelity" | "reward" | "verified" | "compileRate";

const FIGURES = {
  ic1: (score) => score.ic1,
  ic2: (score) => score.ic2,
  te1: (score) => score.te1.value,
  d1: (score) => score.d1,
  d2: (score) => score.d2,
  fidelity: (score) => score.fidelity.value,
  reward: (score) => score.reward,
  verified: (score) => (score.verified === null ? null : Number(score.verified)),
  compileRate: (score) => Number(score.status === "ok"),
} satisfies Record<Figure, (score: ScoreResult) => number | null>;

/** Each figure is a mean over the scored trials that have it, or null if none does. */
export interface Means extends Record<Figure | "skill" | "scsc" | "goldQuality", number | null> {
  /** The trials in the means. */
  n: number;
  unscored: number;
  /** How many of the `n` have no value for a figure. */
  nulls: Partial<Record<Figure, number>>;
  /** The chance that one of k attempts at a task is `verified`, for each k up to the number of attempts. */
  passAtK: Record<string, number>;
  /** Where a judge was asked: its mean over the `n` trials that it scored. */
  judge?: { model: string; value: number | null; n: number };
}

export interface Summary extends Means {
  /** What the headline is over: everything but `industry`, unless there is nothing else. */
  scope: "core" | "industry" | "local";
  /** Reported apart from the headline. */
  industry: Means | null;
  families: (Means & { family: Family })[];
}

export function summarize(graded: readonly Graded[]): Summary {
  const industry = graded.filter(({ family }) => family === "industry");
  const others = graded.filter(({ family }) => family !== "industry");
  const onlyIndustry = others.length === 0 && industry.length > 0;
  const byFamily = groupBy(graded, familyOf);
  const families = [...new Set([...FAMILIES, ...[...byFamily.keys()].sort()])].flatMap((family) => {
    const members = byFamily.get(family);
    return members ? [{ family, ...meansOf(members) }] : [];
  });
  const hasCore = others.some(({ family }) => FAMILIES.some((builtIn) => builtIn === family));
  return {
    ...meansOf(onlyIndustry ? industry : others),
    scope: onlyIndustry ? "industry" : hasCore ? "core" : "local",
    industry: industry.length > 0 ? meansOf(industry) : null,
    families,
  };
}

/** A result with no family, such as an older one of a user's dataset, counts under the first part of its task's id. */
export function familyOf({ family, task }: Pick<Graded, "family" | "task">): Family {
  return family ?? /^([^/]+)\//.exec(task)?.[1] ?? "local";
}

export function meansOf(graded: readonly Graded[]): Means {
  const scored = graded.flatMap(({ task, score }) => (score && score.status !== "unscored" ? [{ task, score }] : []));
  const means = {} as Record<Figure, number | null>;
  const nulls: Means["nulls"] = {};
  for (const figure of Object.keys(FIGURES) as Figure[]) {
    const values = scored.flatMap(({ score }) => FIGURES[figure](score) ?? []);
    means[figure] = mean(values);
    if (values.length < scored.length) nulls[figure] = scored.length - values.length;
  }
  const { ic1, ic2, te1, d1, d2 } = means;
  const hasSkill = ic1 !== null && ic2 !== null && te1 !== null;
  const hasGold = d1 !== null && d2 !== null;
  const scores = scsc({ ic1: ic1 ?? 0, ic2: ic2 ?? 0, te1: te1 ?? 0, d1: d1 ?? 0, d2: d2 ?? 0 });
  return {
    n: scored.length,
    unscored: graded.length - scored.length,
    ...means,
    skill: hasSkill ? scores.skill : null,
    scsc: hasSkill && hasGold ? scores.scsc : null,
    goldQuality: hasGold ? scores.goldQuality : null,
    nulls,
    passAtK: passAtEachK(scored),
    ...judgeMean(scored.map(({ score }) => score)),
  };
}

function judgeMean(scores: readonly ScoreResult[]): Pick<Means, "judge"> {
  const model = scores.find(({ judge }) => judge)?.judge?.model;
  const values = scores.flatMap(({ judge }) => judge?.value ?? []);
  return model === undefined ? {} : { judge: { model, value: mean(values), n: values.length } };
}

export function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The unbiased estimate of Chen et al. (2021): 1 − C(n − c, k) / C(n, k). */
export function passAtK(attempts: number, passes: number, k: number): number {
  let allFail = 1;
  for (let i = 0; i < k; i++) allFail *= Math.max(0, attempts - passes - i) / (attempts - i);
  return 1 - allFail;
}

function passAtEachK(scored: readonly { task: string; score: ScoreResult }[]): Record<string, number> {
  const tallies = new Map<string, { attempts: number; passes: number }>();
  for (const { task, score } of scored) {
    if (score.verified === null) continue;
    const { attempts, passes } = tallies.get(task) ?? { attempts: 0, passes: 0 };
    tallies.set(task, { attempts: attempts + 1, passes: passes + Number(score.verified) });
  }
  const result: Record<string, number> = {};
  for (let k = 1; ; k++) {
    const enough = [...tallies.values()].filter(({ attempts }) => attempts >= k);
    const value = mean(enough.map(({ attempts, passes }) => passAtK(attempts, passes, k)));
    if (value === null) return result;
    result[k] = value;
  }
}
