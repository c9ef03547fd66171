import type { Entry } from "../../python/types.ts";
import type { Match } from "../align/align.ts";
import { hasName, haveSameType, prominence } from "../align/names.ts";
import { matchOf, type Reading } from "../align/reading.ts";
import type { Definition } from "../probe/protocol.ts";
import type { Clause, Evidence, RestatementKind, Sort, Surveyed, View } from "./types.ts";

export function definitionsOf(view: View): number[][] {
  return view.map((versions) => versions.map(({ adapter }) => adapter.definition));
}

/**
 * The equalities that tie one version to another:
 * - `proved`: for the kernel, which heeds their hypotheses.
 * - `total`: those of them whose hypotheses every valid input met.
 * - `stated`: for TE1, those too that are not proved, and were not seen to fail.
 */
type Ties = "proved" | "total" | "stated";

/**
 * Per entry function, the definition that is graded, then those that equalities tie to it. It has the entry's name if any
 * has, since that is the one people will run: what is said of a helper says nothing of it.
 */
export function viewOf({ matches, inventory }: Reading, { clauses, evidence }: Surveyed, ties: Ties): View {
  const links = [...evidence].flatMap(([{ equates, proved }, { isPartial, counterexample }]) => {
    const holds = proved || (ties === "stated" && counterexample === null);
    return equates && holds && (ties === "proved" || !isPartial) ? [equates] : [];
  });
  const rank = ({ adapter }: Match): number =>
    prominence(inventory.definitions[adapter.definition] as Definition, adapter.entry);
  const mentions = ({ adapter }: Match): number =>
    clauses.filter(({ hooks, equates }) => !equates && hooks.includes(adapter.definition)).length;
  return matches.map((versions) => {
    const group = versions.toSorted((a, b) => rank(b) - rank(a) || mentions(b) - mentions(a)).slice(0, 1);
    for (const { adapter } of group) {
      const linked = links.filter((pair) => pair.includes(adapter.definition)).flat();
      group.push(...versions.filter((other) => linked.includes(other.adapter.definition) && !group.includes(other)));
    }
    return group;
  });
}

/** A clause that reaches the graded definition only through an equality that is not proved, is not proved of it. */
export function asProvedOfGraded(reading: Reading, surveyed: Surveyed): Surveyed {
  const within = (ties: Ties): number[] => definitionsOf(viewOf(reading, surveyed, ties)).flat();
  const proved = within("total");
  const untied = within("stated").filter((definition) => !proved.includes(definition));
  const clauses = surveyed.clauses.map((clause) =>
    !clause.equates && clause.hooks.some((hook) => untied.includes(hook)) ? { ...clause, proved: false } : clause,
  );
  const evidence = surveyed.clauses.map((old, id) => [clauses[id], surveyed.evidence.get(old)] as [Clause, Evidence]);
  return { ...surveyed, clauses, evidence: new Map(evidence) };
}

/** Why nothing counts, if a caller could get another definition by the entry's name than those that the view ties together. */
export function whyAmbiguous(reading: Reading, view: View, ties: Ties): string | undefined {
  const { inventory } = reading;
  const { definitions, hidingArguments } = inventory;
  const graded = view.flat().map(({ adapter }) => adapter);
  const uncalled = hidingArguments.find(
    (name) =>
      graded.some(({ entry }) => hasName({ name }, entry)) &&
      graded.every(({ definition }) => definitions[definition]?.name !== name),
  );
  if (uncalled)
    return `\`${uncalled}\` has an entry's name, but an argument that only a tactic or an instance fills in`;
  const namesake = definitions.find((_, index) =>
    view.some(
      ([first, ...tied]) =>
        first !== undefined &&
        isRival(reading, index, first) &&
        [first, ...tied].every(({ adapter }) => adapter.definition !== index),
    ),
  );
  const equal = ties === "stated" ? "stated to be equal" : "proved equal";
  return (
    namesake && `\`${namesake.name}\` also has an entry's name, and is not ${equal} to the definition that was graded`
  );
}

/** Whether a caller could take this definition for the graded one. An inner helper of another type has only its name. */
function isRival({ inventory, matches }: Reading, index: number, { adapter: { definition, entry } }: Match): boolean {
  const [other, graded] = [index, definition].map((at) => inventory.definitions[at]) as [Definition, Definition];
  const depth = ({ name }: Definition): number => name.split(".").length;
  const isVersion = matches.flat().some(({ adapter }) => adapter.definition === index && adapter.entry === entry);
  const isOuterMethod = other.owner !== undefined && other.owner === graded.owner && depth(other) < depth(graded);
  return (
    hasName(other, entry) &&
    (haveSameType(other, graded) ||
      isOuterMethod ||
      (isVersion && other.name !== graded.name && prominence(other, entry) >= prominence(graded, entry)))
  );
}

export function sortOf(reading: Reading, statements: Surveyed, view: View, clause: Clause): Sort {
  const entriesOf = (definitions: readonly number[]): Entry[] =>
    view.flat().flatMap(({ adapter }) => (definitions.includes(adapter.definition) ? [adapter.entry] : []));
  const spoken = entriesOf(clause.hooks);
  if (spoken.length === 0 || clause.reachesCode) return "unrelated";
  if (clause.equates) return "equivalence";
  const hasCallee = ({ calls }: Entry): boolean => spoken.some(({ name }) => calls.includes(name));
  const sharing = entriesOf(clause.sharesCode);
  if (sharing.length > 0 && sharing.every(hasCallee)) return "carrier";
  const usesOtherVersion = clause.hooks.some(
    (hook) =>
      entriesOf([hook]).length === 0 &&
      !statements.formulas.has(hook) &&
      spoken.includes(matchOf(reading, hook).adapter.entry),
  );
  // A program that runs another function under test relates the two, and is a copy of neither.
  const copies = isCopy(statements, clause) && !spoken.some(hasCallee);
  return copies || usesOtherVersion || entriesOf(clause.repeatsEquation).length > 0 ? "restatement" : "claim";
}

function isCopy({ evidence }: Surveyed, clause: Clause): boolean {
  const likeness = evidence.get(clause)?.likeness;
  return likeness === "program" || likeness === "expression";
}

export function isAboutMethods(reading: Reading, { hooks }: Clause): boolean {
  return hooks.every((hook) => {
    const { receiver, makes } = matchOf(reading, hook).adapter.entry;
    return receiver !== undefined || makes;
  });
}

/** Only for a clause whose sort is `restatement`. */
export function restatementKind(reading: Reading, statements: Surveyed, clause: Clause): RestatementKind {
  if (statements.evidence.get(clause)?.likeness === "expression" && isAboutMethods(reading, clause))
    return "transition";
  return clause.repeatsEquation.length > 0 && !isCopy(statements, clause) ? "recurrence" : "program";
}
