import type { PyValue } from "../../python/types.ts";
import type { Adapter } from "../align/adapter.ts";
import type { Reading } from "../align/reading.ts";
import { distinctBy, spread } from "../lists.ts";
import type { SiteTrace } from "../probe/protocol.ts";
import { callKey, type Example, isExample } from "../values.ts";
import { type Dial, dialsOf } from "./dials.ts";

const SEARCH = {
  /** A branch that is reached may hold another comparison. */
  rounds: 3,
  traced: 300,
  sitesPerRound: 12,
  startsPerSite: 4,
  dialsPerStart: 4,
  steps: 12,
  /** Where a small turn changes nothing, as under a division, the next is this many times as large. */
  widening: 32n,
  limit: 2n ** 400n,
} as const;

interface Traced {
  args: PyValue[];
  sites: SiteTrace[];
}

/** The secant method on one number of an input, to close the gap of one comparison. */
interface Attempt {
  start: SiteTrace;
  dial: Dial<PyValue[]>;
  last: { number: bigint; gap: bigint };
  next: bigint;
}

type Tracer = (rows: readonly PyValue[][]) => Promise<Traced[]>;

/** Valid inputs that turn a comparison the way that none of the examples does: one in the code, or else in `clauses`. */
export async function inputsForBranches(
  reading: Reading,
  adapter: Adapter,
  examples: readonly Example[],
  clauses?: number[],
): Promise<Example[]> {
  const trace = tracerFor(reading, adapter, clauses);
  const rows = spread(examples, SEARCH.traced).map(({ args }) => args);
  const known = await trace(rows);
  const found: Example[] = [];
  const tried = new Set<number>();
  for (let round = 0; round < SEARCH.rounds; round++) {
    const sites = oneSided(known)
      .filter((site) => !tried.has(site))
      .slice(0, SEARCH.sitesPerRound);
    for (const site of sites) tried.add(site);
    const attempts = sites.flatMap((site) => attemptsAt(site, known, reading.behaviour.module.classes ?? []));
    const calls = (await solve(reading, adapter, trace, attempts)).map((args) => ({ entry: adapter.entry.name, args }));
    const valid = (await reading.behaviour.run(distinctBy(calls, callKey))).filter(isExample);
    const validRows = valid.filter(({ outcome }) => outcome.kind === "value").map(({ args }) => args);
    known.push(...(await trace(validRows)));
    found.push(...valid);
  }
  return found;
}

export function tracerFor({ probe }: Reading, adapter: Adapter, clauses?: number[]): Tracer {
  return async (rows) => {
    await adapter.method?.replay.prepare(rows.map((args) => ({ entry: adapter.entry.name, args })));
    const encoded = rows.map((args) => adapter.encodeArgs(args));
    const calls = encoded.filter((call) => call !== undefined);
    const ask = (): Promise<SiteTrace[][]> =>
      clauses ? probe.ask("gaps", { clauses, calls }) : probe.ask("trace", { calls });
    const traces = calls.length > 0 ? await ask() : [];
    let next = 0;
    return rows.map((args, index) => ({ args, sites: encoded[index] ? (traces[next++] as SiteTrace[]) : [] }));
  };
}

function oneSided(known: readonly Traced[]): number[] {
  const all = known.flatMap(({ sites }) => sites);
  const held = new Set(all.filter(({ held }) => held).map(({ site }) => site));
  const failed = new Set(all.filter(({ failed }) => failed).map(({ site }) => site));
  return [...new Set([...held, ...failed])].filter((site) => held.has(site) !== failed.has(site));
}

function magnitude(number: bigint): bigint {
  return number < 0n ? -number : number;
}

/** From the input that came closest, and from small ones. */
function attemptsAt(site: number, known: readonly Traced[], classes: readonly string[]): Attempt[] {
  const starts = known.flatMap(({ args, sites }) =>
    sites.filter((start) => start.site === site).map((start) => ({ args, start, gap: BigInt(start.gap) })),
  );
  const closest = starts.reduce((a, b) => (magnitude(b.gap) < magnitude(a.gap) ? b : a));
  const small = spread(starts.slice(0, Math.max(SEARCH.startsPerSite, starts.length / 3)), SEARCH.startsPerSite - 1);
  return [...new Set([closest, ...small])].flatMap(({ args, start, gap }) =>
    spread(dialsOf(args, classes), SEARCH.dialsPerStart).map((dial) => ({
      start,
      dial,
      last: { number: dial.now, gap },
      next: dial.now + 1n,
    })),
  );
}

/** All attempts step together. Only valid inputs are traced: a proof that the Lean asks for may be taken on trust. */
async function solve(
  reading: Reading,
  adapter: Adapter,
  trace: Tracer,
  attempts: readonly Attempt[],
): Promise<PyValue[][]> {
  const solutions: PyValue[][] = [];
  let open = attempts;
  for (let step = 0; step < SEARCH.steps && open.length > 0; step++) {
    const calls = open.map(({ dial, next }) => ({ entry: adapter.entry.name, args: dial.set(next) }));
    const answered = (await reading.behaviour.run(calls)).map(({ outcome }) => outcome.kind === "value");
    const rows = calls.filter((_, index) => answered[index]).map(({ args }) => args);
    open = open.filter((_, index) => answered[index]);
    const traces = await trace(rows);
    open = open.flatMap((attempt, index): Attempt[] => {
      const { start, dial, last, next: number } = attempt;
      const now = traces[index]?.sites.find(({ site }) => site === start.site);
      if (!now) return [];
      const gap = BigInt(now.gap);
      const turn = number - last.number;
      const move = gap === last.gap ? -turn * SEARCH.widening : (gap * turn) / (gap - last.gap);
      if (move === 0n || now.held !== start.held || now.failed !== start.failed) {
        solutions.push(...[number, number - 1n, number + 1n].map(dial.set));
        return [];
      }
      return magnitude(move) < SEARCH.limit ? [{ ...attempt, last: { number, gap }, next: number - move }] : [];
    });
  }
  return solutions;
}
