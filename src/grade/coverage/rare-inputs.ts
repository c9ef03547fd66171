import type { Adapter } from "../align/adapter.ts";
import { compareFurther, type Reading } from "../align/reading.ts";
import { SEARCH } from "../budgets.ts";
import { inputsForBranches, tracerFor } from "../fidelity/branches.ts";
import { spread } from "../lists.ts";
import { type Example, smallestFirst } from "../values.ts";
import type { Clause } from "./types.ts";

/**
 * For each side of a comparison in the clauses that few inputs take, the smallest that does. A hypothesis or a disjunct
 * may exempt those. Where none of `examples` takes a side, an input is solved for.
 */
export async function rareInputs(
  reading: Reading,
  adapter: Adapter,
  clauses: readonly Clause[],
  examples: readonly Example[],
): Promise<Example[]> {
  const ids = clauses.filter(({ hooks }) => hooks.includes(adapter.definition)).map(({ id }) => id);
  if (ids.length === 0 || adapter.method) return [];
  const sample = spread(examples, SEARCH.rare.among);
  const solved = await inputsForBranches(reading, adapter, sample, ids);
  const all = smallestFirst([...sample, ...solved]);
  const traces = await tracerFor(reading, adapter, ids)(all.map(({ args }) => args));
  const takers = new Map<string, Example[]>();
  for (const [index, { sites }] of traces.entries()) {
    for (const { site, held } of sites)
      takers.set(`${site} ${held}`, [...(takers.get(`${site} ${held}`) ?? []), all[index] as Example]);
  }
  const rare = [...takers.values()].filter(
    (some) => some.filter((it) => sample.includes(it)).length <= SEARCH.rare.most,
  );
  const chosen = spread([...new Set(rare.flatMap((some) => some.slice(0, 1)))], SEARCH.rare.count);
  // The clauses' other calls are answered by the file's code, which must not stray there.
  await compareFurther(reading, await reading.behaviour.run(chosen));
  return chosen;
}
