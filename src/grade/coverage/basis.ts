import type { Reading } from "../align/reading.ts";
import type { GoldAnalysis, GoldObligation } from "./gold.ts";
import { isPremiseFor, type Premises } from "./premises.ts";
import type { Clause, Sort, Surveyed, View } from "./types.ts";
import { sortOf } from "./views.ts";

/** What a proof of the obligations may start from. It outlives the probe. */
export interface ProofBasis {
  /** Per entry function, the definitions read as the unknown function, each with its adapter. */
  view: View;
  /** Every clause, at the index of its id. */
  clauses: (Clause & { sort: Sort })[];
  /** The ids of those that are not restatements, and so may show uniqueness. Unproved ones are among them. */
  claims: number[];
  /** The ids of those that repeat a method's body. They count toward a class's gold, but the proof is left to the author. */
  transitions: number[];
  /** Per obligation, the ids of the clauses that may be its premises, proved or not. */
  obligations: { obligation: GoldObligation; premises: number[] }[];
}

export function basisOf(
  reading: Reading,
  statements: Surveyed,
  view: View,
  premises: Premises,
  gold: GoldAnalysis | undefined,
): ProofBasis {
  const idsOf = (wanted: (clause: Clause) => boolean): number[] =>
    premises.assumable.filter(wanted).map(({ id }) => id);
  return {
    view,
    clauses: statements.clauses.map((clause) => ({ ...clause, sort: sortOf(reading, statements, view, clause) })),
    claims: idsOf((clause) => !premises.restatements.has(clause)),
    transitions: idsOf((clause) => premises.restatements.get(clause) === "transition"),
    obligations: (gold?.obligations ?? []).map((obligation) => ({
      obligation,
      premises: idsOf((clause) => isPremiseFor(obligation, clause, premises)),
    })),
  };
}
