import { showCall } from "../../python/show.ts";
import type { Reading } from "../align/reading.ts";
import type { ProofBasis } from "../coverage/basis.ts";
import type { Surveyed, Test, View } from "../coverage/types.ts";
import { sortOf } from "../coverage/views.ts";
import { type Uniqueness, uniquenessFrom } from "../proofs/uniqueness.ts";
import { smallestFirst } from "../values.ts";

interface Read {
  reading: Reading;
  statements: Surveyed;
  view: View;
}

/**
 * Why these obligations of a gold are not shown to leave one function on every valid input, if they are not.
 * Restatements count, since a submission has to prove them too.
 */
export async function whyNotUnique(gold: Read, obligations: readonly Test[]): Promise<string | undefined> {
  const { reading, statements, view } = gold;
  const clauses = obligations.map(({ clause }) => clause);
  const basis: ProofBasis = {
    view,
    clauses: statements.clauses.map((clause) => ({
      ...clause,
      sort: clauses.includes(clause) ? "claim" : sortOf(reading, statements, view, clause),
    })),
    claims: clauses.map(({ id }) => id),
    transitions: [],
    obligations: [],
  };
  return reasonOf(reading, await uniquenessFrom(reading, basis));
}

function reasonOf({ behaviour: { module } }: Reading, { goal, outsidePre }: Uniqueness): string | undefined {
  if (goal.gap !== null) return `uniqueness cannot be stated: ${goal.gap}`;
  if (!goal.provedBy) return "no theorem shows that only one function meets the obligations";
  const [input] = smallestFirst(outsidePre);
  const entry = module.entries.find(({ name }) => name === input?.entry);
  return input && `its \`Pre\` is not seen to hold for ${showCall(input, module.records, entry)}, which is valid`;
}
