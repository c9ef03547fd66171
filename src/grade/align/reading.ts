import type { Deadline } from "../../lean/worker/zygote.ts";
import type { Call, Case } from "../../python/types.ts";
import type { StoredFile } from "../check/compile.ts";
import { type Behaviour, mergeCases } from "../oracle/behaviour.ts";
import { Probe, type ProbeFiles } from "../probe/probe.ts";
import type { Inventory, LeanCall, LeanValue } from "../probe/protocol.ts";
import type { Services } from "../services.ts";
import type { Theorem } from "../types.ts";
import { callKey, isExample } from "../values.ts";
import { withOwnState } from "./adapter.ts";
import { align, type Match } from "./align.ts";
import { type Comparison, compare } from "./compare.ts";
import { withOwners } from "./names.ts";
import type { Replay } from "./replay.ts";

/** What every reading of one task shares. */
export interface TaskContext {
  services: Services;
  behaviour: Behaviour;
  deadline: Deadline;
}

export interface ReadingOptions extends Pick<ProbeFiles, "obligations"> {
  file: StoredFile;
  theorems: readonly Theorem[];
  /** The hidden inputs. Those around the file's own constants are added. */
  cases: readonly Case[];
}

/** One Lean file, open in a probe and aligned with the Python. */
export interface Reading {
  behaviour: Behaviour;
  probe: Probe;
  inventory: Inventory;
  theorems: readonly Theorem[];
  /** Per entry function, the definitions that stand for it. */
  matches: Match[][];
  /** Smallest first. Grows as the file's statements name further inputs. */
  cases: Case[];
}

/** The caller closes `probe`. */
export async function openReading(
  { services, behaviour, deadline }: TaskContext,
  options: ReadingOptions,
): Promise<Reading> {
  const probe = await Probe.open(services.pool, options.file, deadline, options);
  try {
    const inventory = withOwners(await probe.ask("inventory", {}), behaviour.module.entries);
    const cases = mergeCases(options.cases, await behaviour.around(inventory.constants));
    const matches = await align(probe, inventory, behaviour.module, cases, 0);
    const reading = { behaviour, probe, inventory, theorems: options.theorems, matches, cases };
    for (const match of matches.flat()) await correct(probe, match, match.comparisons);
    return reading;
  } catch (error) {
    await probe.close();
    throw error;
  }
}

/** Whether no version was seen to differ from the Python. */
export function isFaithful(matches: readonly Match[][]): boolean {
  return matches.flat().every(({ comparisons }) => comparisons.every(({ verdict }) => verdict !== "differs"));
}

/** The proofs and the search both ask for these. */
const otherAlignments = new WeakMap<Reading, Match[][][]>();

/**
 * The other ways to read the same definitions of a faithful file, in the same probe. Behaviour cannot say which
 * argument is which where a function is symmetric in them.
 */
export async function* equallyGoodReadings(reading: Reading): AsyncGenerator<Reading> {
  const { probe, inventory, behaviour, cases } = reading;
  const definitions = (matches: Match[][]): string =>
    JSON.stringify(matches.map((versions) => versions.map(({ adapter }) => adapter.definition)));
  const count = isFaithful(reading.matches) ? Math.max(...reading.matches.flat().map(({ ties }) => ties)) : 1;
  const known = otherAlignments.get(reading) ?? [];
  otherAlignments.set(reading, known);
  for (let tie = 1; tie < count; tie++) {
    const matches = known[tie] ?? (await align(probe, inventory, behaviour.module, cases, tie));
    known[tie] = matches;
    if (isFaithful(matches) && definitions(matches) === definitions(reading.matches)) yield { ...reading, matches };
  }
}

/** Statements are evaluated of the Python's behaviour, so the probe learns it wherever the file's own code strays. */
async function correct(probe: Probe, { adapter }: Match, comparisons: readonly Comparison[]): Promise<void> {
  const wrong = comparisons.filter(({ verdict }) => verdict !== "agrees").map(({ example }) => example);
  await adapter.method?.replay.follow(wrong);
  const answers = wrong.flatMap(({ args, outcome }): [LeanCall, LeanValue][] => {
    const [call, value] = [adapter.encodeArgs(args), withOwnState(adapter, args, adapter.encodeOutcome(outcome))];
    return call && value !== undefined ? [[call, value]] : [];
  });
  if (answers.length > 0) await probe.ask("correct", { answers });
}

export function matchOf({ matches }: Reading, definition: number): Match {
  return matches.flat().find(({ adapter }) => adapter.definition === definition) as Match;
}

/** Undefined unless the file has a state for some class. */
export function replayOf({ matches }: Reading): Replay | undefined {
  return matches.flat().find(({ adapter }) => adapter.method)?.adapter.method?.replay;
}

/** Like `pythonCalls`, for calls that may take the states that others of them leave. */
export async function followCalls(reading: Reading, calls: readonly LeanCall[]): Promise<Call[]> {
  const known = pythonCalls(reading, calls);
  await replayOf(reading)?.follow(known);
  return pythonCalls(reading, calls).length > known.length ? followCalls(reading, calls) : known;
}

/** The Python calls that these are, where they are any. */
export function pythonCalls(reading: Reading, calls: readonly LeanCall[]): Call[] {
  return calls.flatMap(({ definition, args: encoded }) => {
    const { adapter } = matchOf(reading, definition);
    const args = adapter.decodeArgs(encoded);
    return args ? [{ entry: adapter.entry.name, args }] : [];
  });
}

/** Compares the file with the Python on more inputs. Those on which they differ join the cases, and are returned. */
export async function compareFurther(reading: Reading, more: readonly Case[]): Promise<Case[]> {
  const known = new Set(reading.cases.map(callKey));
  const examples = mergeCases(more.filter((item) => !known.has(callKey(item)))).filter(isExample);
  const differing: Case[] = [];
  for (const match of examples.length > 0 ? reading.matches.flat() : []) {
    const comparisons = await compare(reading.probe, match.adapter, examples);
    await correct(reading.probe, match, comparisons);
    const found = comparisons.filter(({ verdict }) => verdict === "differs");
    match.comparisons.push(...found);
    differing.push(...found.map(({ example }) => ({ ...example, origin: "constant" as const })));
  }
  reading.cases = mergeCases(reading.cases, differing);
  return differing;
}
