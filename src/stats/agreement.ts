import { mean, sampleCorrelation, sampleRankCorrelation } from "simple-statistics";
import { groupBy } from "../support/group.ts";
import { type BootstrapOptions, bootstrap, type Estimate } from "./bootstrap.ts";

export interface Pair {
  measured: number;
  reference: number;
  /** Pairs of one group, such as one task, are not independent, and are resampled together. */
  group: string;
}

export interface Agreement {
  n: number;
  groups: number;
  pearson: Estimate;
  /** Ties get the mean of their ranks. */
  spearman: Estimate;
  /** The mean of measured − reference. */
  bias: Estimate;
}

/** How well a measure follows a reference. The order of the pairs does not matter. */
export function agreement(pairs: readonly Pair[], options: BootstrapOptions = {}): Agreement {
  const sorted = pairs.toSorted((a, b) => a.measured - b.measured || a.reference - b.reference);
  const byGroup = groupBy(sorted, ({ group }) => group);
  const groups = [...byGroup.keys()].sort().map((group) => byGroup.get(group) ?? []);
  const estimate = (statistic: (sample: Pair[]) => number): Estimate =>
    bootstrap(groups, (sample) => statistic(sample.flat()), options);
  return {
    n: pairs.length,
    groups: groups.length,
    pearson: estimate((sample) => correlation(sample, sampleCorrelation)),
    spearman: estimate((sample) => correlation(sample, sampleRankCorrelation)),
    bias: estimate((sample) => mean(sample.map(({ measured, reference }) => measured - reference))),
  };
}

function correlation(pairs: readonly Pair[], of: (x: number[], y: number[]) => number): number {
  // Rounded, so that the last digits of a mean cannot split a tie or make a constant vary.
  const side = (key: "measured" | "reference"): number[] => pairs.map((pair) => Math.round(pair[key] * 1e12) / 1e12);
  const [x, y] = [side("measured"), side("reference")];
  if (pairs.length < 3 || new Set(x).size < 2 || new Set(y).size < 2) return Number.NaN;
  return Math.max(-1, Math.min(1, of(x, y)));
}
