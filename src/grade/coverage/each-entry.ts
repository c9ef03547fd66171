import type { Entry } from "../../python/types.ts";
import type { GoalResult, Te1 } from "../types.ts";
import type { GoldAnalysis } from "./gold.ts";

/** Adds each entry's TE1: its share of the gold's obligations, or without a gold 1 where it is unique. */
export function withEntries(
  te1: Te1,
  entries: readonly Entry[],
  gold: GoldAnalysis | undefined,
  goals: readonly GoalResult[],
): Te1 {
  const covered = (entry: number): number | null => {
    const own = te1.obligations.filter((_, index) =>
      gold?.obligations[index]?.clause.hooks.some((hook) => gold.view[entry]?.includes(hook)),
    );
    const count = own.filter(({ verdict }) => verdict === "proved" || verdict === "tested").length;
    return own.length === 0 ? null : count / own.length;
  };
  const rejected = (entry: number): number | null =>
    goals[0]?.entries?.[entry]?.proved ? 1 : (te1.entries?.[entry]?.value ?? null);
  return { ...te1, entries: entries.map(({ name }, index) => ({ name, value: (gold ? covered : rejected)(index) })) };
}
