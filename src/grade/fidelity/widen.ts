import type { Match } from "../align/align.ts";
import { compare, judge } from "../align/compare.ts";
import type { Reading } from "../align/reading.ts";
import { distinctBy, spread } from "../lists.ts";
import { observationsAfter } from "../oracle/observations.ts";
import type { LeanCall, LeanValue } from "../probe/protocol.ts";
import { callKey, callSize, type Example, isExample, smallestFirst } from "../values.ts";
import { inputsForBranches } from "./branches.ts";

const OBSERVED_CALLS = 60;

/** Per entry function: its counterpart, then the other versions that a theorem speaks of. */
export function versionsThatCount({ matches, inventory }: Reading): Match[][] {
  return matches.map((versions) =>
    versions.filter(({ adapter }, index) => index === 0 || inventory.definitions[adapter.definition]?.theorems.length),
  );
}

/** Compares the file with the Python beyond the hidden cases. `constants` are the gold's. */
export async function widenComparison(reading: Reading, constants: readonly LeanValue[] = []): Promise<void> {
  const { behaviour, inventory } = reading;
  const further = (await behaviour.further([...inventory.constants, ...constants])).filter(isExample);
  for (const versions of versionsThatCount(reading)) {
    for (const match of versions) {
      await compareAlso(reading, match, further);
      if (match.comparisons.some(({ verdict }) => verdict === "differs")) continue;
      const agreeing = match.comparisons.filter(({ verdict }) => verdict === "agrees").map(({ example }) => example);
      const turning = await inputsForBranches(reading, match.adapter, smallestFirst(agreeing));
      await compareAlso(reading, match, turning);
      await observeAfter(reading, turning);
    }
    if (versions[0]) await retryUnfinished(reading, versions[0]);
  }
}

/** A branch in a method may change the state alone, which shows only in later calls. */
async function observeAfter(reading: Reading, examples: readonly Example[]): Promise<void> {
  const { behaviour, matches } = reading;
  const later = spread(examples, OBSERVED_CALLS).flatMap((example) => observationsAfter(behaviour, example, 1));
  const observed = (await behaviour.run(later)).filter(isExample);
  for (const match of observed.length > 0 ? matches.flat() : []) await compareAlso(reading, match, observed);
}

async function compareAlso({ probe }: Reading, match: Match, examples: readonly Example[]): Promise<void> {
  const known = new Set(match.comparisons.map(({ example }) => callKey(example)));
  const fresh = distinctBy(examples, callKey).filter((example) => !known.has(callKey(example)));
  match.comparisons.push(...(await compare(probe, match.adapter, smallestFirst(fresh))));
}

/** The largest first: if it does not finish with more steps either, the rest cannot make the file faithful. */
export async function retryUnfinished({ probe }: Reading, { adapter, comparisons }: Match): Promise<void> {
  const unfinished = comparisons
    .filter(({ verdict, example }) => verdict === "unfinished" && adapter.encodeArgs(example.args))
    .sort((a, b) => callSize(b.example) - callSize(a.example));
  if (unfinished.length === 0) return;
  const calls = unfinished.map(({ example }) => adapter.encodeArgs(example.args) as LeanCall);
  const answers = await probe.ask("retry", { calls });
  const retried = unfinished.flatMap(({ example }, index) =>
    answers[index] ? [{ example, answer: answers[index] }] : [],
  );
  for (const [index, comparison] of (await judge(probe, adapter, retried)).entries()) {
    Object.assign(unfinished[index] as object, comparison);
  }
}
