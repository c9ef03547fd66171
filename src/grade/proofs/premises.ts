import type { Reading } from "../align/reading.ts";
import type { ProofBasis } from "../coverage/basis.ts";
import type { Premises } from "../coverage/premises.ts";
import { clauseKey } from "../coverage/statements.ts";
import { distinctBy } from "../lists.ts";
import type { PremiseRequest } from "../probe/goals.ts";

type Clause = ProofBasis["clauses"][number];

export interface SelectedPremises {
  /** Per entry function, the definitions to replace by unknowns. The goals are about the first. */
  versions: number[][];
  premises: PremiseRequest[];
  /** Per obligation of the basis, the groups of restatements that it may assume. */
  groups: number[][];
}

/** Groups the clauses that may be assumed by their theorems. With `provedOnly`, they all hold of the implementation. */
export function selectPremises(basis: ProofBasis, provedOnly: boolean): SelectedPremises {
  const stated = basis.clauses.filter(({ proved }) => proved || !provedOnly);
  // The basis names one of each set of equal clauses, and a theorem is kept whole only if all its own are allowed.
  const like = (ids: readonly number[]): Clause[] => {
    const keys = new Set(ids.map((id) => clauseKey(basis.clauses[id] as Clause)));
    return stated.filter((clause) => keys.has(clauseKey(clause)) && clause.sort !== "equivalence");
  };
  const claims = like(basis.claims).filter(({ sort }) => sort !== "restatement");
  const allowed = basis.obligations.map(({ premises }) => like(premises));
  const restatements = [...new Set(allowed.flat())].filter((clause) => !claims.includes(clause));
  const usersOf = (clause: Clause): string => String(allowed.map((clauses) => clauses.includes(clause)));
  const groups = distinctBy(restatements, usersOf).map((first) =>
    restatements.filter((clause) => usersOf(clause) === usersOf(first)),
  );
  const isMentioned = (definition: number): boolean =>
    [...claims, ...restatements].some(({ hooks }) => hooks.includes(definition));
  const versions = basis.view.map((matches) => {
    const all = matches.map(({ adapter }) => adapter.definition);
    return all.slice(1).some(isMentioned) ? all : all.slice(0, 1);
  });
  // What is said of another version reaches the first through the equalities between them.
  const unknowns = versions.flat();
  const equalities = stated.filter(
    ({ sort, proved, hooks }) => sort === "equivalence" && proved && hooks.every((hook) => unknowns.includes(hook)),
  );
  const transitions = like(basis.transitions);
  const byTheorem = (usable: readonly Clause[], group: number | null): PremiseRequest[] =>
    distinctBy(usable, ({ theorem }) => theorem).flatMap(({ theorem }) => {
      const all = stated.filter((clause) => clause.theorem === theorem && clause.hooks.length > 0);
      const isWhole = all.every((clause) => usable.includes(clause));
      const clauses = usable.filter((clause) => clause.theorem === theorem).map(({ id }) => id);
      const repeatsMethod = transitions.some(({ id }) => clauses.includes(id));
      return [{ theorem, clauses, isWhole, group, repeatsMethod }];
    });
  return {
    versions,
    premises: [...byTheorem([...claims, ...equalities], null), ...groups.flatMap(byTheorem)],
    groups: allowed.map((clauses) =>
      groups.flatMap((group, index) => (clauses.includes(group[0] as Clause) ? [index] : [])),
    ),
  };
}

/** A Lean comment on the theorems that an author may look for in `Stated` in vain. `leftOut` are by position. */
export function noteOnPremises(
  { theorems }: Reading,
  { setAside, barred }: Premises,
  leftOut: readonly [number, string][],
): string {
  const unread = [...barred.keys()].filter(({ isUnread }) => isUnread).map(({ name }) => name);
  const absent = setAside.filter(
    ({ kind, theorem }) => kind === "restatement" || (kind === "unevaluable" && unread.includes(theorem)),
  );
  const lines = [
    ...absent.map(({ theorem, reason }) => `${theorem}: ${reason}`),
    ...leftOut.map(([position, why]) => `${theorems[position]?.name}: ${why}`),
  ];
  const heading = lines.length > 0 ? ["These theorems, or parts of them, are not in `Stated`:"] : [];
  return [...heading, ...lines].map((line) => `-- ${line.replaceAll(/\s+/g, " ")}\n`).join("");
}
