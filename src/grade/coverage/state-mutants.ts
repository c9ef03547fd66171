import { historyOf, objectAfter, objectOf, type Recorded } from "../../python/objects.ts";
import { showCall } from "../../python/show.ts";
import type { Call } from "../../python/types.ts";
import { type Reading, replayOf } from "../align/reading.ts";
import type { Operation, Override, Replay } from "../align/replay.ts";
import { STATES } from "../budgets.ts";
import { distinctBy, frontAndSpread } from "../lists.ts";
import { differenceAt } from "../mutants/mutant.ts";
import type { Mutant } from "../mutants/types.ts";
import { observationsAfter } from "../oracle/observations.ts";
import type { LeanCall, LeanValue } from "../probe/protocol.ts";
import { callKey, type Example, isExample, type Known, smallestFirst } from "../values.ts";

// Mutants of a class whose methods give the right answer and leave the wrong state. They are written in the file's own
// states, and what they answer to a history is found by running it.

/** A call that the file makes as the Python does. */
interface Point {
  example: Example;
  call: LeanCall;
  value: LeanValue;
  before: LeanValue | undefined;
  after: LeanValue;
}

const keyOf = (value: unknown): string => JSON.stringify(value);

export async function stateMutants(reading: Reading): Promise<Mutant[]> {
  const replay = replayOf(reading);
  if (!replay) return [];
  const mutants: Mutant[] = [];
  for (const operation of replay.operations.values()) {
    const points = await pointsOf(reading, replay, operation);
    const changing = points.filter(({ before, after }) => keyOf(before) !== keyOf(after));
    const keeping = points.filter((point) => !changing.includes(point));
    const chosen = [
      ...frontAndSpread(changing, ...STATES.changingCalls),
      ...frontAndSpread(keeping, ...STATES.otherCalls),
    ];
    const spoiled = await Promise.all(chosen.map((point) => spoiledAt(reading, replay, operation, point, points)));
    mutants.push(...(await forgetting(reading, replay, operation, changing)), ...spoiled.flat());
  }
  return mutants;
}

/** Smallest first, and one for each state and arguments. */
async function pointsOf({ behaviour }: Reading, replay: Replay, { entry, result }: Operation): Promise<Point[]> {
  const examples = behaviour.examples(entry.name);
  const reached = await Promise.all(examples.map((example) => replay.after(example)));
  const points = examples.flatMap((example, index): Point[] => {
    const { call, value, before } = reached[index]?.last ?? {};
    const after = value === undefined ? undefined : result.stateIn(value);
    return call && value !== undefined && after !== undefined
      ? [{ example, call, value, before: before?.state, after }]
      : [];
  });
  return distinctBy(points, ({ call }) => keyOf(call));
}

/** Other histories, near the one that the call leaves. */
function otherHistories(operation: Operation, { example }: Point, points: readonly Point[]): [string, Recorded][] {
  const { entry } = operation;
  const object = objectAfter(entry, example.args) as Recorded;
  const { created, calls } = historyOf(object);
  const having = (changed: readonly Recorded[]): Recorded => objectOf(object.name, created, changed);
  const otherArguments = distinctBy(points, ({ call, before }) => keyOf(call.args.filter((arg) => arg !== before)))
    .slice(0, STATES.otherArguments)
    .map(({ example: { args } }): [string, Recorded] => {
      const { receiver, makes } = entry;
      const own = receiver === undefined || makes ? args : args.with(receiver, example.args[receiver] as Recorded);
      return ["acts as if it had other arguments", objectAfter(entry, own) as Recorded];
    });
  if (calls.length === 0) return otherArguments;
  return [
    ["leaves the state as it was", having(calls.slice(0, -1))],
    ["acts twice", having([...calls, ...calls.slice(-1)])],
    ["forgets all earlier calls", having(calls.slice(-1))],
    ["forgets the first call", having(calls.slice(1))],
    ["acts before the call that precedes it", having([...calls.slice(0, -2), ...calls.slice(-2).reverse()])],
    ...otherArguments,
  ];
}

/** The mutants that leave another reachable state after this one call. */
async function spoiledAt(
  reading: Reading,
  replay: Replay,
  operation: Operation,
  point: Point,
  points: readonly Point[],
): Promise<Mutant[]> {
  const others = await Promise.all(
    otherHistories(operation, point, points).map(async ([how, object]) => ({ how, ...(await replay.reach(object)) })),
  );
  const wrong = distinctBy(others, ({ state }) => keyOf(state)).filter(
    ({ state }) => keyOf(state) !== keyOf(point.after),
  );
  const where = showCall(point.example, reading.behaviour.module.records).replaceAll("\n", "; ");
  const mutants = wrong.map(({ how, state }) => {
    if (state === undefined) return [];
    const value = operation.result.withState(point.value, state);
    const override: Override = (call, own) => (keyOf(call) === keyOf(point.call) ? value : own);
    const heading = { description: `\`${operation.entry.name}\` that ${how} at the end of \`${where}\`` };
    return mutantWith(reading, replay, heading, override, [point]);
  });
  return (await Promise.all(mutants)).flat();
}

/** The mutant whose method never changes the state. */
function forgetting(
  reading: Reading,
  replay: Replay,
  operation: Operation,
  points: readonly Point[],
): Promise<Mutant[]> | [] {
  const { entry, definition, result } = operation;
  const [first] = points;
  const position = first?.call.args.findIndex((arg) => keyOf(arg) === keyOf(first.before)) ?? -1;
  if (position < 0) return [];
  const override: Override = (call, own) =>
    call.definition === definition ? result.withState(own, call.args[position] as LeanValue) : own;
  const heading = { description: `\`${entry.name}\` that never changes the state`, whole: true } as const;
  return mutantWith(reading, replay, heading, override, frontAndSpread(points, ...STATES.changingCalls));
}

/** None if no call that was tried after the `points` shows it to be wrong. */
async function mutantWith(
  reading: Reading,
  replay: Replay,
  heading: Pick<Mutant, "description" | "whole">,
  override: Override,
  points: readonly Point[],
): Promise<Mutant[]> {
  const { behaviour } = reading;
  const spoiled = replay.with(override);
  const elsewhere = answersOf(reading, spoiled);
  const foci = points.map(({ call, example }) => ({ call, example }));
  const everywhere = heading.whole ? points.slice(0, 1).map(({ call }) => call.definition) : [];
  for (const depth of STATES.observationDepths) {
    const later = distinctBy(
      points.flatMap(({ example }) => observationsAfter(behaviour, example, depth)),
      callKey,
    );
    // The Python is asked only where the two Lean programs part.
    const [own, changed] = await Promise.all([answersOf(reading, replay).answer(later), elsewhere.answer(later)]);
    const parting = later.filter((_, index) => keyOf(own[index]) !== keyOf(changed[index]));
    const examples = smallestFirst((await behaviour.run(parting)).filter(isExample));
    const differences = examples.flatMap((example) =>
      differenceAt(example, changed[later.findIndex(({ args }) => args === example.args)]),
    );
    if (differences.length > 0)
      return [{ ...heading, origin: "state", differences, elsewhere, inStates: { replay: spoiled, foci, everywhere } }];
  }
  return [];
}

/** What a class answers to each history. */
function answersOf(
  { matches }: Reading,
  replay: Replay,
): { entries: string[]; answer(calls: readonly Call[]): Promise<(Known | undefined)[]> } {
  const answer = async ({ entry, args }: Call): Promise<Known | undefined> => {
    const operation = replay.operations.get(entry);
    const made = operation && (await replay.run(operation, args));
    return typeof made?.answer === "object" ? operation?.result.decodeOutcome(made.answer.value) : undefined;
  };
  return {
    entries: matches.flat().flatMap(({ adapter }) => (adapter.method ? [adapter.entry.name] : [])),
    async answer(calls) {
      await replay.prepare(calls);
      return Promise.all(calls.map(answer));
    },
  };
}

/**
 * A wrong answer in one state is wrong after every history that leaves that state. A gold sees histories, so it must be
 * told of them all, or it would object to what the mutant does not do.
 */
export function overAllHistories(reading: Reading, mutant: Mutant): Mutant {
  const replay = replayOf(reading);
  if (!replay || mutant.elsewhere) return mutant;
  const keyAt = ({ entry, args }: Call): string => {
    const operation = replay.operations.get(entry);
    return operation ? keyOf(replay.encode(operation, args) ?? callKey({ entry, args })) : callKey({ entry, args });
  };
  const answer = async (examples: readonly Example[]): Promise<(Known | undefined)[]> => {
    await replay.prepare([...examples, ...mutant.differences.map(({ example }) => example)]);
    const wrong = new Map(mutant.differences.map(({ example, actual }) => [keyAt(example), actual]));
    return examples.map((example) => wrong.get(keyAt(example)));
  };
  return { ...mutant, elsewhere: { entries: mutant.differences.map(({ example }) => example.entry), answer } };
}
