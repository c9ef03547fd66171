import type { Reading } from "../align/reading.ts";
import { indexes } from "../lists.ts";
import type { ClauseFacts } from "../probe/protocol.ts";
import type { Statements } from "./types.ts";

/** Has the probe cut the file's theorems into clauses. A probe does so only once. */
export async function readStatements({ probe, matches, theorems }: Reading): Promise<Statements> {
  const isProved = (position: number): boolean => theorems[position]?.status === "proved";
  const wanted = indexes(theorems.length);
  const request: Statements["request"] = {
    tested: matches.flatMap((found, entry) =>
      found.map(({ adapter }): [number, number] => [adapter.definition, entry]),
    ),
    theorems: wanted,
    unproved: wanted.filter((position) => !isProved(position)),
  };
  const { clauses, versions } = await probe.ask("prepare", request);
  return {
    request,
    clauses: clauses.map((facts, id) => ({
      ...facts,
      id,
      name: theorems[facts.theorem]?.name ?? "",
      proved: isProved(facts.theorem),
    })),
    formulas: new Set(versions.filter(({ formula }) => formula).map(({ definition }) => definition)),
  };
}

/** Clauses with the same key say the same of the same definitions. */
export function clauseKey({ conclusion, premises, hooks }: ClauseFacts): string {
  return JSON.stringify([conclusion, premises, hooks]);
}

/** Whether the other has its conclusion, under its hypotheses and perhaps more. */
export function subsumes({ conclusion, premises }: ClauseFacts, other: ClauseFacts): boolean {
  return conclusion === other.conclusion && premises.every((premise) => other.premises.includes(premise));
}
