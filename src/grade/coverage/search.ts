import type { Call, Entry, PyValue } from "../../python/types.ts";
import { isInScope } from "../align/adapter.ts";
import type { Match } from "../align/align.ts";
import { SEARCH } from "../budgets.ts";
import { distinctBy, frontAndSpread, spread } from "../lists.ts";
import { answerChanges } from "../mutants/answer-changes.ts";
import { closelyTried, singleInputMutants } from "../mutants/changed-answers.ts";
import { differenceAt, mutantByRule, singleInputMutant } from "../mutants/mutant.ts";
import { editsOf, longestSequence, shiftsOf, smallValues } from "../mutants/neighbours.ts";
import type { Mutant } from "../mutants/types.ts";
import { asValue, callKey, type Example, examplesOf, type Known, sameOutcome, stringsIn } from "../values.ts";
import { rareInputs } from "./rare-inputs.ts";
import type { MutantRunner } from "./runner.ts";
import type { Clause } from "./types.ts";

// Wrong answers that are chosen with the file in view: its result types, its constants and its statements' subterms.

const NO_ANSWER: Known = { kind: "raise", error: "an error" };

/** Mutants that fail to answer, for each entry function whose result type has room for that. */
export function unansweringMutants({ reading, view }: MutantRunner): Mutant[] {
  return view.flatMap(([match]) => {
    const failure = match?.adapter.encodeOutcome(NO_ANSWER);
    if (!match || failure === undefined) return [];
    const { name } = match.adapter.entry;
    const examples = reading.behaviour.examples(name);
    // Where `none` stands for the Python's `None` or -1, it is an answer like any other.
    const meant = match.adapter.decodeOutcome(failure);
    if (meant?.kind === "value" && examples.some(({ outcome }) => sameOutcome(outcome, meant))) return [];
    const description = `${view.length > 1 ? `\`${name}\` that` : "that"} never answers`;
    const heading = { description, origin: "noAnswer", whole: true } as const;
    const never = mutantByRule(heading, examples, () => NO_ANSWER);
    return [
      ...never,
      ...never.flatMap(({ differences }) => differences.map((at) => singleInputMutant("noAnswer", at))),
    ];
  });
}

/** Mutants that are wrong just where a hypothesis fails that none of the hidden inputs does. */
export async function exemptedMutants({ reading, view }: MutantRunner, clauses: readonly Clause[]): Promise<Mutant[]> {
  const mutants: Mutant[] = [];
  for (const { adapter } of view.flatMap((versions) => versions.slice(0, 1))) {
    const examples = examplesOf(reading.cases, adapter.entry.name);
    const rare = await rareInputs(reading, adapter, clauses, examples);
    const solved = rare.filter((example) => !examples.some((known) => known === example));
    if (solved.length > 0)
      mutants.push(...singleInputMutants(answerChanges(adapter.entry, reading.behaviour), solved, []));
  }
  return mutants;
}

/** Mutants that are wrong at one input. `special` are the inputs that the statements single out. */
export async function searchedMutants(
  runner: MutantRunner,
  clauses: readonly Clause[],
  special: readonly Call[],
): Promise<Mutant[]> {
  const mutants: Mutant[] = [];
  for (const [match] of runner.view) {
    if (match) mutants.push(...(await searchEntry(runner, match, clauses, special)));
  }
  return distinctBy(mutants, ({ differences: [at] }) => at && callKey(at.example) + JSON.stringify(at.actual));
}

async function searchEntry(
  runner: MutantRunner,
  { adapter }: Match,
  clauses: readonly Clause[],
  special: readonly Call[],
): Promise<Mutant[]> {
  const { behaviour, cases, inventory } = runner.reading;
  const { entry } = adapter;
  const examples = examplesOf(cases, entry.name).filter(({ outcome }) => isInScope(adapter, outcome));
  const specialKeys = new Set(special.map(callKey));
  const singledOut = spread(
    examples.filter((example) => specialKeys.has(callKey(example))),
    SEARCH.specialInputs,
  );
  const rare = await rareInputs(runner.reading, adapter, clauses, examples);
  const usual = [...frontAndSpread(closelyTried(behaviour.examples(entry.name)), ...SEARCH.inputs), ...singledOut];
  const close = [...usual, ...rare];
  const constants = inventory.constants.flatMap((value) => (typeof value === "string" ? [BigInt(value)] : []));
  const points = inventory.constants.flatMap((value) => (typeof value === "string" ? [] : [value].flat())) as number[];
  const alphabetAt = (example: Example): string[] => {
    const given = [...example.args, ...answerOf(example)].flatMap(stringsIn).flatMap((text) => [...text]);
    const named = points.map((point) => String.fromCodePoint(point));
    return [...[...new Set(named)].slice(0, SEARCH.characters), ...[...new Set(given)].slice(0, 2), " "];
  };
  const at = (example: Example, outcomes: readonly (Known | undefined)[]): Mutant[] =>
    outcomes.flatMap((outcome) => differenceAt(example, outcome)).map((found) => singleInputMutant("search", found));
  const suggestions = await runner.suggest(
    clauses,
    close.map((example) => ({ example })),
  );
  return [
    ...close.flatMap((example, index) => {
      const { answers = [], numbers = [] } = suggestions[index] ?? {};
      const telling = [...new Set([...numbers, ...spread(constants, SEARCH.constants)])].filter(
        (k) => k > 2n || k < -2n,
      );
      const shifts = answerOf(example).flatMap((value) => shiftsOf(value, telling).slice(0, SEARCH.shifts));
      return at(example, [...answers, ...shifts.map(asValue)]);
    }),
    ...[...usual.slice(0, SEARCH.inputs[0]), ...rare].flatMap((example) => {
      const context = { records: behaviour.module.records, alphabet: alphabetAt(example).slice(-3) };
      return at(example, smallValues(entry.returns, context, SEARCH.smallValues).map(asValue));
    }),
    ...[...spread(usual, SEARCH.editedInputs), ...rare, ...withLongAnswers(examples, entry)].flatMap((example) => {
      const edits = answerOf(example).flatMap((value) => editsOf(value, alphabetAt(example)).slice(0, SEARCH.edits));
      return at(example, edits.map(asValue));
    }),
  ];
}

function answerOf({ outcome }: Example): PyValue[] {
  return outcome.kind === "value" ? [outcome.value] : [];
}

/** A statement about some positions only is found out where the answer has many. */
function withLongAnswers(examples: readonly Example[], { returns }: Entry): Example[] {
  if (["int", "bool", "float", "enum"].includes(returns.t)) return [];
  const byLength = examples
    .map((example) => ({ example, length: Math.max(0, ...answerOf(example).map(longestSequence)) }))
    .filter(({ length }) => length > SEARCH.smallLength && length <= SEARCH.positions);
  const distinct = distinctBy(byLength, ({ length }) => length).sort((a, b) => a.length - b.length);
  return spread(distinct, SEARCH.longAnswers).map(({ example }) => example);
}
