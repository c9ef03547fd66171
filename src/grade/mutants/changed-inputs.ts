import { isDeepStrictEqual } from "node:util";
import type { Entry, PyType, PyValue } from "../../python/types.ts";
import { CHANGES } from "../budgets.ts";
import type { Behaviour } from "../oracle/behaviour.ts";
import { asValue, itemsOf, smallestFirst, withItems } from "../values.ts";
import { fitsAnswer } from "./answer-changes.ts";
import { changesFor } from "./changes.ts";
import { modestExamples, mutantByRule, mutantByRunning } from "./mutant.ts";
import type { Change, ChangeId, Mutant } from "./types.ts";

/** Each undoes itself. */
const INVOLUTIONS: ChangeId[] = ["reverse", "negate", "not"];
/** Each changes nothing the second time. */
const IDEMPOTENT: ChangeId[] = ["sort", "deduplicate", "zero"];
const SHIFTS: ChangeId[] = ["dropLast", "dropFirst", "increment", "decrement"];
/** A program that mistakes one of these for a letter still goes character by character, as its statements may ask. */
const CHARACTER_CLASSES: Record<string, RegExp> = {
  "non-ASCII character": /\P{ASCII}/gu,
  capital: /[A-Z]/g,
  digit: /\d/g,
  "white space": /\s/g,
};

/** The right answer to another input, perhaps changed on the way out. */
interface InputChange {
  description: string;
  input(args: readonly PyValue[]): PyValue[];
  output?: Change | undefined;
}

function changesAmong(ids: readonly ChangeId[], type: PyType, { module }: Behaviour): Change[] {
  return changesFor(type, { records: module.records, params: [] }).filter(({ id }) => ids.includes(id));
}

function changed(change: Change | undefined, value: PyValue): PyValue {
  return change?.apply(value, []) ?? value;
}

/** Reversed at every level, as the last occurrence of a word is the first in the text read backwards. */
function reversed(value: PyValue): PyValue {
  if (value.t === "list") return { ...value, v: value.v.map(reversed).reverse() };
  const items = itemsOf(value);
  if (value.t !== "tuple") return items ? withItems(value, items.toReversed()) : value;
  const parts = value.v.map(reversed);
  return { ...value, v: parts.every((part) => itemsOf(part) && part.t === parts[0]?.t) ? parts.reverse() : parts };
}

function inputChangesOf({ params, returns }: Entry, behaviour: Behaviour): InputChange[] {
  const single = params.slice(0, CHANGES.params).flatMap(({ name, type }, index): InputChange[] => {
    const changes = changesAmong([...INVOLUTIONS, ...IDEMPOTENT, ...SHIFTS], type, behaviour).map((change) => ({
      description: `answers as if \`${name}\` ${change.description}`,
      input: (args: readonly PyValue[]) => args.with(index, changed(change, args[index] as PyValue)),
    }));
    for (const [kind, pattern] of type.t === "str" && !type.choices ? Object.entries(CHARACTER_CLASSES) : []) {
      const misread = (arg: PyValue): PyValue => (arg.t === "str" ? { ...arg, v: arg.v.replace(pattern, "a") } : arg);
      changes.push({
        description: `takes each ${kind} in \`${name}\` for an "a"`,
        input: (args) => args.with(index, misread(args[index] as PyValue)),
      });
    }
    const next = params[index + 1];
    if (!next || !isDeepStrictEqual(next.type, type)) return changes;
    const input = (args: readonly PyValue[]): PyValue[] =>
      args.toSpliced(index, 2, ...args.slice(index, index + 2).reverse());
    return [...changes, { description: `mixes up \`${name}\` and \`${next.name}\``, input }];
  });
  const mirrored = changesAmong(INVOLUTIONS, returns, behaviour).map((output): InputChange => {
    const changes = params.map(({ type }) => changesAmong([output.id], type, behaviour)[0]);
    return {
      description: `works on input that ${output.description}, and changes its answer back`,
      input: (args) => args.map((arg, index) => changed(changes[index], arg)),
      output,
    };
  });
  const backwards: InputChange = {
    description: "works from the other end",
    input: (args) => args.map(reversed),
    output: { id: "reverse/deep", description: "is reversed throughout", apply: reversed },
  };
  return [...single, ...mirrored, backwards];
}

/** Mutants that do no work but to change an argument. */
function changedArguments(entry: Entry, behaviour: Behaviour, subject: string): Mutant[] {
  return entry.params.flatMap(({ name, type }, index) =>
    (fitsAnswer(entry, type) ? changesAmong([...INVOLUTIONS, ...IDEMPOTENT], type, behaviour) : []).flatMap((change) =>
      mutantByRule(
        { description: `${subject} gives back \`${name}\`, which ${change.description}`, origin: "input", whole: true },
        modestExamples(behaviour, entry),
        ({ args }) => asValue(changed(change, args[index] as PyValue)),
      ),
    ),
  );
}

/**
 * Mutants that go wrong at the input. They keep laws that any spoiled answer breaks: a function that reverses its list
 * undoes itself, and one that trims the wrong end changes nothing the second time.
 */
export async function changedInputs(behaviour: Behaviour): Promise<Mutant[]> {
  const { entries } = behaviour.module;
  const mutants: Mutant[] = [];
  for (const entry of entries) {
    const subject = entries.length > 1 ? `\`${entry.name}\` that` : "that";
    const foreign = behaviour.examples(entry.name).filter(({ args }) => /\P{ASCII}/u.test(JSON.stringify(args)));
    const examples = smallestFirst([...new Set([...modestExamples(behaviour, entry), ...foreign.slice(0, 3)])]);
    const inputChanges = inputChangesOf(entry, behaviour);
    await behaviour.run(
      inputChanges.flatMap(({ input }) => examples.map(({ args }) => ({ entry: entry.name, args: input(args) }))),
      true,
    );
    mutants.push(...changedArguments(entry, behaviour, subject));
    for (const { description, input, output } of inputChanges) {
      const heading = { description: `${subject} ${description}`, origin: "input", whole: true } as const;
      const found = await mutantByRunning(heading, examples, async (calls) =>
        (await behaviour.run(calls.map(({ entry, args }) => ({ entry, args: input(args) })))).map(({ outcome }) =>
          // Where the changed input has no answer, the mutant is correct.
          outcome.kind === "value" ? { kind: "value", value: changed(output, outcome.value) } : { kind: "invalid" },
        ),
      );
      mutants.push(...found);
    }
  }
  return mutants;
}
