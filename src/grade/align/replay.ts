import { callOn, historyOf, mapObjects, objectAfter, objectsIn, type Recorded } from "../../python/objects.ts";
import type { Call, Entry, PyModule, PyValue } from "../../python/types.ts";
import type { Answer, LeanCall, LeanValue } from "../probe/protocol.ts";
import type { ArgumentCodec } from "./arguments.ts";
import type { Caller } from "./caller.ts";
import { holding } from "./states.ts";
import type { Transition } from "./transitions.ts";

/** One way to read a definition as a constructor, a method, or a function of objects. */
export interface Operation {
  entry: Entry;
  definition: number;
  args: ArgumentCodec;
  result: Transition;
}

/** Gives a wrong program's result of a call, from the right one. */
export type Override = (call: LeanCall, value: LeanValue) => LeanValue;

/** What a history comes to in Lean. It has no state if it could not be created, or a call in it did not finish. */
export interface Reached {
  state: LeanValue | undefined;
  isUnfinished: boolean;
  /** The last call, where Lean could make it, with its result, and the history before it. */
  last?: { call: LeanCall; value: LeanValue; before: Reached | undefined };
}

/** The shapes of the classes' states, and how they pass from call to call. */
export interface States {
  shapes: readonly number[];
  /**
   * - `values`: as data, which loses nothing.
   * - `lossy`: as data, which loses a hash table's layout. Statements are evaluated on these, and answers come from `handles`.
   * - `handles`: as the objects themselves, so that equal states are not seen to be equal.
   */
  passing: "values" | "lossy" | "handles";
}

interface Node {
  reached: Promise<Reached>;
  next: Map<string, Node>;
}

/** Runs objects' histories through a file's definitions, to find the Lean state of each. */
export class Replay {
  readonly module: PyModule;
  readonly operations: ReadonlyMap<string, Operation>;
  readonly states: States;
  /** The same on the objects themselves, where their values would lose something. */
  readonly exact: Replay | undefined;
  readonly #caller: Caller;
  readonly #override: Override | undefined;
  readonly #roots = new Map<string, Node>();
  readonly #reached = new WeakMap<PyValue, Reached>();
  /** By class and state: the shortest history that was seen to end there. */
  readonly #histories = new Map<string, Recorded>();

  constructor(module: PyModule, operations: readonly Operation[], caller: Caller, states: States, override?: Override) {
    this.states = states;
    const handles: States = { ...states, passing: "handles" };
    this.exact = states.passing === "lossy" ? new Replay(module, operations, caller, handles) : undefined;
    this.module = module;
    this.operations = new Map(operations.map((operation) => [operation.entry.name, operation]));
    this.#caller = caller;
    this.#override = override;
  }

  /** The same definitions, with some results changed. */
  with(override: Override): Replay {
    return new Replay(this.module, [...this.operations.values()], this.#caller, this.states, override);
  }

  /** Finds the states of these calls' objects, so that `encode` can give them. */
  async prepare(calls: readonly Call[]): Promise<void> {
    await Promise.all(calls.flatMap(({ args }) => objectsIn(this.module, args).map((object) => this.reach(object))));
  }

  async reach(object: Recorded): Promise<Reached> {
    const known = this.#reached.get(object);
    if (known) return known;
    const { created, calls } = historyOf(object);
    let node = this.#child(this.#roots, created, undefined, object.name);
    for (const call of calls) node = this.#child(node.next, call, node, object.name);
    const reached = await node.reached;
    this.#reached.set(object, reached);
    const key = object.name + JSON.stringify(reached.state);
    const other = this.#histories.get(key);
    if (!other || historyOf(other).calls.length > calls.length) this.#histories.set(key, object);
    return reached;
  }

  /** What a call leaves: the object that it makes, or its receiver afterwards. */
  async after({ entry, args }: Call): Promise<Reached | undefined> {
    const operation = this.operations.get(entry);
    const object = operation && objectAfter(operation.entry, args);
    return object && this.reach(object);
  }

  /** Also makes the calls, so that the states that they leave are known too. */
  async follow(calls: readonly Call[]): Promise<void> {
    await Promise.all([this.prepare(calls), ...calls.map((call) => this.after(call))]);
  }

  /** The result `value`, with the state that the file's own code leaves after this call. It must have been followed. */
  withOwnState(operation: Operation, args: readonly PyValue[], value: LeanValue): LeanValue | undefined {
    const { entry, result } = operation;
    if (result.stateIn(value) === undefined) return value;
    const call = this.encode(operation, args);
    const own = call && this.#caller.resultOf(call);
    const receiver = entry.makes === undefined ? args[entry.receiver ?? 0] : undefined;
    const state = (own === undefined ? undefined : result.stateIn(own)) ?? (receiver && this.reached(receiver)?.state);
    return state === undefined ? undefined : result.withState(value, state);
  }

  /** The last `count` calls that led to the state in which this call is made, the latest first. */
  callsBefore({ entry, args }: Call, count: number): LeanCall[] {
    const { receiver } = this.operations.get(entry)?.entry ?? {};
    const calls: LeanCall[] = [];
    let reached = receiver === undefined ? undefined : this.reached(args[receiver] as PyValue);
    for (; reached?.last && calls.length < count; reached = reached.last.before) calls.push(reached.last.call);
    return calls;
  }

  /** Undefined for an object that has not been prepared. */
  reached(object: PyValue): Reached | undefined {
    return this.#reached.get(object);
  }

  /** Whether some call in the history of one of its objects did not finish. */
  isUnfinished({ args }: Call): boolean {
    return objectsIn(this.module, args).some((object) => this.reached(object)?.isUnfinished);
  }

  historyAt(name: string, state: LeanValue | undefined): Recorded | undefined {
    return this.#histories.get(name + JSON.stringify(state));
  }

  /** Undefined where an object has no state, or has not been prepared. */
  encode({ definition, args: codec }: Operation, values: readonly PyValue[]): LeanCall | undefined {
    const stateOf = (object: Recorded): PyValue => {
      const state = this.#reached.get(object)?.state;
      return state === undefined ? object : holding(object.name, state);
    };
    const args = codec.encode(values.map((value) => mapObjects(this.module, value, stateOf)));
    return args && { definition, args, ...(this.states.passing === "handles" && { kept: this.states.shapes }) };
  }

  /** The result of a call whose objects are prepared. */
  async run(operation: Operation, args: readonly PyValue[]): Promise<{ call: LeanCall; answer: Answer } | undefined> {
    const call = this.encode(operation, args);
    return call && { call, answer: await this.answer(call) };
  }

  async answers(calls: readonly Call[]): Promise<Answer[]> {
    await this.prepare(calls);
    const made = await Promise.all(
      calls.map(({ entry, args }) => this.run(this.operations.get(entry) as Operation, args)),
    );
    return calls.map((call, index) => made[index]?.answer ?? (this.isUnfinished(call) ? "unfinished" : "excluded"));
  }

  async answer(call: LeanCall): Promise<Answer> {
    const answer = await this.#caller.answer(call);
    return typeof answer === "object" && this.#override ? { value: this.#override(call, answer.value) } : answer;
  }

  #child(nodes: Map<string, Node>, call: Recorded, parent: Node | undefined, name: string): Node {
    const key = JSON.stringify(call);
    const node = nodes.get(key) ?? { reached: this.#step(call, parent, name), next: new Map() };
    nodes.set(key, node);
    return node;
  }

  /** A call that Lean cannot make, or that panics, changes nothing. Whether that is right shows in later calls. */
  async #step(recorded: Recorded, parent: Node | undefined, name: string): Promise<Reached> {
    const before = await parent?.reached;
    const unchanged: Reached = { state: before?.state, isUnfinished: before?.isUnfinished ?? false };
    const operation = this.operations.get(recorded.name);
    if (!operation || (before && before.state === undefined)) return unchanged;
    const others = await Promise.all(objectsIn(this.module, recorded.v).map((object) => this.reach(object)));
    const receiver = before && holding(name, before.state as LeanValue);
    const made = await this.run(operation, receiver ? callOn(operation.entry, recorded, receiver).args : recorded.v);
    if (made?.answer === "unfinished" || others.some(({ isUnfinished }) => isUnfinished))
      return { state: undefined, isUnfinished: true };
    if (typeof made?.answer !== "object") return unchanged;
    const { value } = made.answer;
    const state = operation.result.stateIn(value) ?? before?.state;
    return { state, isUnfinished: false, last: { call: made.call, value, before } };
  }
}
