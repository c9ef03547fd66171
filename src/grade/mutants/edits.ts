import type { Alteration, Case } from "../../python/types.ts";
import type { Behaviour } from "../oracle/behaviour.ts";
import type { Example } from "../values.ts";
import { answersFrom, differenceAt, type Runner } from "./mutant.ts";
import type { Mutant } from "./types.ts";

export function altered(behaviour: Behaviour, alteration: Alteration): Runner {
  return async (calls) => (await behaviour.python()).run(calls, alteration);
}

/** One small edit to the Python's source each. */
export function sourceEdits(behaviour: Behaviour): Mutant[] {
  return behaviour.edits.map(({ edit, description, entries, differences }) => ({
    description: `in which ${description}`,
    origin: "edit",
    whole: true,
    differences: differences
      .toSorted(([a], [b]) => a - b)
      .flatMap(([index, outcome]) => differenceAt(behaviour.cases[index] as Case & Example, outcome)),
    elsewhere: answersFrom(entries, altered(behaviour, { edit })),
  }));
}
