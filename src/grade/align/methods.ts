import { classOf, mapObjects, objectsIn, returnsNothing, usesObjects } from "../../python/objects.ts";
import type { Entry, PyModule, PyValue } from "../../python/types.ts";
import { frontAndSpread, product, spread } from "../lists.ts";
import type { Probe } from "../probe/probe.ts";
import type { Definition, Inventory } from "../probe/protocol.ts";
import type { Example } from "../values.ts";
import type { Adapter } from "./adapter.ts";
import { argumentCodecs, paramsOf } from "./arguments.ts";
import { Caller } from "./caller.ts";
import { type Comparison, compare } from "./compare.ts";
import { representationOf } from "./encoding.ts";
import { hasName } from "./names.ts";
import { type Operation, Replay, type States } from "./replay.ts";
import { shapesWithin } from "./shapes.ts";
import { heldBy, StateCodecFinder } from "./states.ts";
import { observations, transitions } from "./transitions.ts";

// Finds the definitions that stand for constructors and methods. What one does shows only through the others, so they
// are chosen together.

const SEARCH = {
  /** Types tried as one class's state, and as all the classes' together. */
  stateTypes: 3,
  combinations: 4,
  readingsPerEntry: 24,
  rounds: 3,
  /** Inputs on which readings are ranked: of those that failed, the first and a spread, and a spread of all. */
  failing: [12, 12],
  others: 24,
} as const;

interface Subject {
  probe: Probe;
  caller: Caller;
  inventory: Inventory;
  module: PyModule;
  entries: readonly Entry[];
  examples: readonly Example[];
  strings: readonly string[];
}

/** A reading of the entries that use objects, and how each fared. */
type Methods = { adapter: Adapter; comparisons: Comparison[] }[];

/** Empty if the file makes no state for any class. */
export async function alignMethods(
  probe: Probe,
  inventory: Inventory,
  module: PyModule,
  examples: readonly Example[],
  strings: readonly string[],
): Promise<Methods> {
  const entries = module.entries.filter((entry) => usesObjects(module, entry));
  const own = examples.filter((example) => entries.some(({ name }) => name === example.entry));
  const subject: Subject = { probe, caller: new Caller(probe), inventory, module, entries, examples: own, strings };
  const columns = (module.classes ?? []).map((name) =>
    stateTypes(subject, name).map((shape): [string, number] => [name, shape]),
  );
  const present = columns.filter((column) => column.length > 0);
  let best: { methods: Methods; rank: number[] } | undefined;
  for (const states of present.length > 0 ? product(present, SEARCH.combinations) : []) {
    const finder = new StateCodecFinder(inventory.shapes, module, strings, new Map(states));
    const shapes = states.map(([, shape]) => shape);
    const isLossy = shapesWithin(inventory.shapes, shapes).some(({ type }) => type.startsWith("Std."));
    const methods = await bestReading(
      { ...subject, states: { shapes, passing: isLossy ? "lossy" : "values" } },
      entries.map((entry) => operationsFor(subject, finder, entry)).filter((found) => found.length > 0),
    );
    const adapters = methods.map(({ adapter }) => adapter);
    const named = adapters.filter((adapter) => isNamed(inventory, adapter)).length;
    const rank = [named, adapters.length, -failuresOf(methods).length];
    if (!best || (rank.map((value, index) => value - (best?.rank[index] ?? 0)).find(Boolean) ?? 0) > 0)
      best = { methods, rank };
    if (named === entries.length) break;
  }
  return best?.methods ?? [];
}

function isNamed({ definitions }: Inventory, { definition, entry }: Pick<Adapter, "definition" | "entry">): boolean {
  return hasName(definitions[definition] as Definition, entry);
}

/** The types that some definition makes as the class's constructor does, those that its methods' namesakes take first. */
function stateTypes(subject: Subject, name: string): number[] {
  const { inventory, module, entries, strings } = subject;
  const own = entries.filter((entry) => classOf(entry) === name);
  const results = inventory.definitions.flatMap(({ result }) => {
    const shape = inventory.shapes[result];
    const isFallible = shape?.form === "data" && ["Option", "Except"].includes(shape.type);
    return [result, ...(isFallible ? (shape.constructors[1]?.fields ?? []).map((field) => field.shape) : [])];
  });
  const votes = (shape: number): number =>
    inventory.definitions
      .filter(({ params }) => params.some((param) => param.shape === shape))
      .reduce((sum, definition) => sum + (own.some((entry) => hasName(definition, entry)) ? 1000 : 1), 0);
  const canBeMade = (shape: number): boolean => {
    const finder = new StateCodecFinder(inventory.shapes, module, strings, new Map([[name, shape]]));
    const makers = own.filter(({ makes }) => makes !== undefined);
    // A maker that takes an object of another class cannot be tried yet.
    const isOpen = ({ params }: Entry): boolean =>
      params.some(({ type }) => type.t === "record" && type.name !== name && module.classes?.includes(type.name));
    return makers.some((entry) => isOpen(entry) || operationsFor(subject, finder, entry).length > 0);
  };
  return [...new Set(results)]
    .sort((a, b) => votes(b) - votes(a))
    .filter(canBeMade)
    .slice(0, SEARCH.stateTypes);
}

/** The readings of an entry, likeliest first. A definition with its name and a fitting type leaves no other. */
function operationsFor({ inventory }: Subject, finder: StateCodecFinder, entry: Entry): Operation[] {
  const name = classOf(entry);
  const all = inventory.definitions.flatMap((definition, index) => {
    const results = [
      ...(name === undefined ? [] : transitions(finder, entry.returns, definition.result, { t: "record", name })),
      ...(entry.makes === undefined ? observations(finder, entry.returns, definition.result) : []),
    ];
    return (results.length > 0 ? argumentCodecs(finder, entry.params, definition) : []).flatMap((args) =>
      results.map((result) => ({ entry, definition: index, args, result })),
    );
  });
  const named = all.filter((operation) => isNamed(inventory, operation));
  const isSpokenOf = ({ definition }: Operation): number =>
    Number(!!inventory.definitions[definition]?.theorems.length);
  return (named.length > 0 ? named : all)
    .sort((a, b) => isSpokenOf(b) - isSpokenOf(a))
    .slice(0, SEARCH.readingsPerEntry);
}

/** Changes one entry's reading at a time, while that mends disagreements. */
async function bestReading(subject: Subject & { states: States }, columns: readonly Operation[][]): Promise<Methods> {
  const { inventory, examples } = subject;
  const taken = new Set(columns.flatMap(([first]) => (first && isNamed(inventory, first) ? [first.definition] : [])));
  const options = columns
    .map((column) => column.filter((operation) => isNamed(inventory, operation) || !taken.has(operation.definition)))
    .filter((column) => column.length > 0);
  let chosen = options.map(([first]) => first as Operation);
  let best = await tryReading(subject, chosen, examples);
  for (let round = 0; round < SEARCH.rounds && failuresOf(best).length > 0; round++) {
    const failing = frontAndSpread(failuresOf(best), ...SEARCH.failing);
    const sample = [...new Set([...failing, ...spread(examples, SEARCH.others)])];
    const start = chosen;
    let fewest = failuresOf(await tryReading(subject, chosen, sample)).length;
    for (const [position, column] of options.entries()) {
      for (const operation of column.filter((other) => other !== chosen[position])) {
        if (fewest === 0) break;
        const changed = chosen.with(position, operation);
        const failures = failuresOf(await tryReading(subject, changed, sample)).length;
        if (failures < fewest) [chosen, fewest] = [changed, failures];
      }
    }
    // The sample is mostly failures, so a reading that is right there by chance may be far worse on the whole.
    const whole = chosen === start ? best : await tryReading(subject, chosen, examples);
    if (failuresOf(whole).length >= failuresOf(best).length) {
      chosen = start;
      break;
    }
    best = whole;
  }
  const isFirstUse = ({ definition }: Operation, position: number): boolean =>
    chosen.findIndex((other) => other.definition === definition) === position;
  return chosen.every(isFirstUse) ? best : tryReading(subject, chosen.filter(isFirstUse), examples);
}

async function tryReading(
  { probe, caller, module, states }: Subject & { states: States },
  operations: readonly Operation[],
  examples: readonly Example[],
): Promise<Methods> {
  const replay = new Replay(module, operations, caller, states);
  await replay.prepare(examples);
  const matches: Methods = [];
  for (const adapter of operations.map((operation) => adapterOf(replay, operation))) {
    matches.push({ adapter, comparisons: await compare(probe, adapter, examples) });
  }
  return matches;
}

/** Those of entries that answer come first: a method that returns nothing is hardly ever seen to fail. */
function failuresOf(matches: Methods): Example[] {
  return matches
    .toSorted((a, b) => Number(returnsNothing(a.adapter.entry)) - Number(returnsNothing(b.adapter.entry)))
    .flatMap(({ comparisons }) => comparisons)
    .flatMap(({ example, verdict }) => (verdict === "differs" || verdict === "unfinished" ? [example] : []));
}

/** An object is encoded as the state that its history leaves, and a state decoded as a history that leaves it. */
function adapterOf(replay: Replay, operation: Operation): Adapter {
  const { entry, definition, args: codec, result } = operation;
  const { module } = replay;
  return {
    ...result,
    entry,
    definition,
    order: codec.order,
    encodeArgs: (args) => replay.encode(operation, args),
    decodeArgs(encoded) {
      const historyFor = (held: PyValue & { name: string }): PyValue =>
        replay.historyAt(held.name, heldBy(held)) ?? held;
      const args = codec.decode(encoded)?.map((value) => mapObjects(module, value, historyFor));
      return args && objectsIn(module, args).every((object) => heldBy(object) === undefined) ? args : undefined;
    },
    representation: () => representationOf(paramsOf(entry, codec), result),
    method: { replay, operation },
  };
}
