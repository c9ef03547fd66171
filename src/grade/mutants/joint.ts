import { showCall } from "../../python/show.ts";
import type { Call, Entry, PyValue } from "../../python/types.ts";
import { MUTANTS } from "../budgets.ts";
import type { Behaviour } from "../oracle/behaviour.ts";
import type { Example, Known } from "../values.ts";
import { answerChanges, fitsAnswer } from "./answer-changes.ts";
import { singleInputMutants } from "./changed-answers.ts";
import { changesFor } from "./changes.ts";
import { altered } from "./edits.ts";
import { modestExamples, mutantByRule, mutantByRunning, type Runner } from "./mutant.ts";
import { type AnswerChange, type ChangeKind, type Difference, kindOf, type Mutant } from "./types.ts";

/** Pairs of changes of which the second undoes the first. */
const INVERSES: [ChangeKind, ChangeKind][] = [
  ["reverse", "reverse"],
  ["negate", "negate"],
  ["increment", "decrement"],
  ["append", "dropLast"],
  ["swapFirst", "swapFirst"],
];

/**
 * Mutants in which two entry functions go wrong together, so that a relation between the two still holds.
 * `ties`, where given, are the sets of entries that some statement speaks of; other pairs are then left out.
 */
export async function jointMutants(behaviour: Behaviour, ties?: readonly (readonly string[])[]): Promise<Mutant[]> {
  const { entries } = behaviour.module;
  const mutants: Mutant[] = [];
  for (const first of entries) {
    for (const second of entries.filter((entry) => entry !== first)) {
      if (ties && !ties.some((tie) => tie.includes(first.name) && tie.includes(second.name))) continue;
      mutants.push(...(await undoneByTheOther(behaviour, first, second)), ...sameChange(behaviour, first, second));
      if (second.calls.includes(first.name)) mutants.push(...(await seenByCaller(behaviour, first, second)));
    }
  }
  return mutants;
}

async function undoneByTheOther(behaviour: Behaviour, producer: Entry, consumer: Entry): Promise<Mutant[]> {
  const position = consumer.params.findIndex(({ type }) => fitsAnswer(producer, type));
  const type = consumer.params[position]?.type;
  const changes = type ? changesFor(type, { records: behaviour.module.records, params: [] }) : [];
  const examples = [producer, consumer].flatMap((entry) => modestExamples(behaviour, entry));
  const mutants: Mutant[] = [];
  for (const pair of INVERSES) {
    const [forth, back] = pair.map((kind) => changes.find(({ id }) => id === kind));
    if (!forth || !back) continue;
    const undo = ({ entry, args }: Call): Call =>
      entry === consumer.name
        ? { entry, args: args.with(position, back.apply(args[position] as PyValue, []) ?? (args[position] as PyValue)) }
        : { entry, args };
    const run: Runner = async (calls) =>
      (await behaviour.run(calls.map(undo))).map(({ entry, outcome }) =>
        entry === producer.name && outcome.kind === "value"
          ? { kind: "value", value: forth.apply(outcome.value, []) ?? outcome.value }
          : outcome,
      );
    const description = `\`${producer.name}\` whose answer ${forth.description}, with a \`${consumer.name}\` that makes up for it`;
    mutants.push(...(await mutantByRunning({ description, origin: forth.id, whole: true }, examples, run)));
  }
  return mutants;
}

function sameChange(behaviour: Behaviour, first: Entry, second: Entry): Mutant[] {
  if (first.name > second.name) return [];
  const examples = [first, second].flatMap((entry) => modestExamples(behaviour, entry));
  const theirs = answerChanges(second, behaviour);
  const returnsInput = ({ id }: AnswerChange): boolean => kindOf(id) === "argument";
  return answerChanges(first, behaviour).flatMap((ours) => {
    const same = theirs.find((other) => (returnsInput(ours) ? returnsInput(other) : other.id === ours.id));
    const what = returnsInput(ours) ? "is just its input" : ours.description;
    const description = `\`${first.name}\` and a \`${second.name}\` whose answer always ${what}`;
    const rule = (example: Example): Known | undefined => (example.entry === first.name ? ours : same)?.apply(example);
    return same ? mutantByRule({ description, origin: ours.id, whole: true }, examples, rule) : [];
  });
}

/** One wrong answer of a function, which the function that calls it builds on. */
async function seenByCaller(behaviour: Behaviour, callee: Entry, caller: Entry): Promise<Mutant[]> {
  const mutants: Mutant[] = [];
  const inputs = modestExamples(behaviour, callee).slice(0, MUTANTS.seenByCaller);
  for (const { origin, differences } of singleInputMutants(answerChanges(callee, behaviour), [], inputs)) {
    const [{ example, actual }] = differences as [Difference];
    if (actual.kind !== "value") continue;
    const run = altered(behaviour, { call: { entry: example.entry, args: example.args }, value: actual.value });
    const description = `that is wrong at ${showCall(example)}, which \`${caller.name}\` builds on`;
    const examples = [example, ...modestExamples(behaviour, caller)];
    mutants.push(...(await mutantByRunning({ description, origin }, examples, run)));
  }
  return mutants;
}
