import { usesObjects } from "../../python/objects.ts";
import type { Entry } from "../../python/types.ts";
import type { Reading } from "../align/reading.ts";
import type { ProofBasis } from "../coverage/basis.ts";
import { definitionsOf } from "../coverage/views.ts";
import { distinctBy, indexes } from "../lists.ts";
import type { GoalOutcome } from "../probe/goals.ts";
import type { Probe } from "../probe/probe.ts";
import { roundRequest } from "./request.ts";

// Uniqueness, entry by entry. Entries are given by their places in the module.

/** The entries that each proved claim speaks of. */
function claimedEntries({ view, clauses, claims }: ProofBasis): Map<number, number[]> {
  const definitions = definitionsOf(view);
  const spoken = (hooks: readonly number[]): number[] =>
    indexes(view.length).filter((entry) => definitions[entry]?.some((it) => hooks.includes(it)));
  return new Map(
    clauses.filter(({ id, proved }) => proved && claims.includes(id)).map((it) => [it.id, spoken(it.hooks)]),
  );
}

/** `start`, with every entry that a chain of `ties` leads to. */
function tiedTo(start: readonly number[], ties: readonly (readonly number[])[]): number[] {
  const group = new Set(start);
  for (const entry of group) for (const other of ties.filter((tie) => tie.includes(entry)).flat()) group.add(other);
  return [...group].sort((a, b) => a - b);
}

/**
 * For each entry, the kernel's proof that its own claims leave one function, or else that those of the entries that
 * they tie it to do. Each proof has a budget of its own. Entries on objects share their states, and are only taken together.
 */
export async function uniquenessOfEach(
  probe: Probe,
  reading: Reading,
  basis: ProofBasis,
): Promise<(GoalOutcome | undefined)[]> {
  const { module } = reading.behaviour;
  const { entries } = module;
  const all = indexes(entries.length);
  const claimed = claimedEntries(basis);
  const states = [all.filter((index) => usesObjects(module, entries[index] as Entry))];
  const groups = [states, [...states, ...claimed.values()]].flatMap((ties) => all.map((it) => tiedTo([it], ties)));
  const proofs: (GoalOutcome | undefined)[] = all.map(() => undefined);
  for (const group of distinctBy(groups, String)) {
    const claims = [...claimed].flatMap(([id, spoken]) => (spoken.every((it) => group.includes(it)) ? id : []));
    const isSpokenOf = claims.some((id) => claimed.get(id)?.length);
    // The caller has asked about all of them together.
    if (group.length === all.length || !isSpokenOf || group.every((entry) => proofs[entry])) continue;
    const view = basis.view.map((versions, entry) => (group.includes(entry) ? versions : []));
    const { goals } = await probe.ask("round", roundRequest(reading, { ...basis, view, claims }, "uniqueness", true));
    for (const entry of goals[0]?.provedBy ? group : []) proofs[entry] ??= view[entry]?.length ? goals[0] : undefined;
  }
  return proofs;
}

/** Proofs of each entry's uniqueness, as one of all of them. */
export function together(joint: GoalOutcome, parts: readonly GoalOutcome[]): GoalOutcome {
  return {
    ...joint,
    gap: null,
    objection: null,
    provedBy: [...new Set(parts.flatMap(({ provedBy }) => provedBy ?? []))],
    assumes: [...new Set(parts.map(({ assumes }) => assumes).filter(Boolean))].join("; "),
  };
}
