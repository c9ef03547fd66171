import { SEARCH, TRIALS } from "../budgets.ts";
import { growingBatches, spread } from "../lists.ts";
import { withEdges } from "../mutants/edges.ts";
import type { Mutant } from "../mutants/types.ts";
import type { Horizon } from "./horizon.ts";
import { type Casualty, leftOpenAbove, repaired } from "./repair.ts";
import type { Kill, MutantRunner, TrialResult } from "./runner.ts";
import type { Clause, Test } from "./types.ts";

/**
 * - `untried`: the clauses that matter cannot be evaluated on inputs as large as those where it is wrong.
 * - `unknown`: a clause could not be evaluated.
 * - `sampled`: a clause held for the values that were tried.
 *
 * `doubted` are all the clauses of those two kinds.
 */
export type Survival =
  { kind: "killed" | "untried" | "survives" } | { kind: "unknown" | "sampled"; clause: Clause; doubted: Clause[] };

export interface SurvivorSearch {
  runner: MutantRunner;
  horizon: Horizon;
  mutants: readonly Mutant[];
  /** A few that go before those, in a batch of their own. */
  likeliest?: readonly Mutant[] | undefined;
  /** More mutants, made only if those are not enough. With it, mutants that relations between calls kill are repaired. */
  further?: (() => Promise<Mutant[]>) | undefined;
  /** How each mutant was killed. Shared between sets of tests, so that none tries again what is settled. */
  kills?: Map<Mutant, Kill>;
}

/**
 * Clauses that need no guesses go first, then the consequences that spare a search. Those that relate calls go last, so
 * that what they kill has passed the others.
 */
function cost({ clause, isExact }: Test): number {
  if (clause.parents) return 1;
  return (isExact ? 0 : 2 + Number(clause.searchesOpenly)) + 4 * Number(clause.relatesCalls);
}

/** Finds the mutants that pass one set of tests. */
export class Survivors {
  /** The clauses that killed something. */
  readonly useful = new Set<Clause>();
  readonly #search: SurvivorSearch;
  readonly #tests: readonly Test[];
  readonly #kills: Map<Mutant, Kill>;
  readonly #firstLook = new Map<Mutant, Survival>();
  readonly #confirmed = new Map<Mutant, Survival>();
  readonly #batches: Mutant[][] = [];
  readonly #rest: AsyncGenerator<Mutant[]> = this.#sift();

  constructor(search: SurvivorSearch, tests: readonly Test[]) {
    this.#search = search;
    this.#tests = tests.toSorted((a, b) => cost(a) - cost(b));
    this.#kills = search.kills ?? new Map();
  }

  /** The mutants that a first look does not kill, in batches that are made only once, and only when asked for. */
  async *candidates(): AsyncGenerator<Mutant[]> {
    for (let index = 0; ; index++) {
      const batch = this.#batches[index] ?? (await this.#rest.next()).value;
      if (!batch) return;
      this.#batches[index] = batch;
      yield batch;
    }
  }

  /** Among the batches looked at so far. */
  get candidatesSoFar(): Mutant[] {
    return this.#batches.flat();
  }

  /** What a first look made of each mutant so far. */
  get firstLook(): ReadonlyMap<Mutant, Survival> {
    return this.#firstLook;
  }

  /** What the closest look makes of it. */
  async confirm(mutant: Mutant): Promise<Survival> {
    const known = this.#confirmed.get(mutant);
    if (known) return known;
    const [result] = await this.#run([await withEdges(mutant, this.#search.runner.reading.behaviour)], "thorough");
    const survival = this.#survivalOf(mutant, result as TrialResult);
    this.#confirmed.set(mutant, survival);
    return survival;
  }

  async *#sift(): AsyncGenerator<Mutant[]> {
    const { runner, horizon, likeliest = [], mutants, further } = this.#search;
    yield await this.#unkilled(likeliest);
    for (const batch of growingBatches(mutants, ...TRIALS.batches)) yield await this.#unkilled(batch);
    if (!further) return;
    const searched = await further();
    for (const batch of growingBatches(searched, SEARCH.batch, 1)) yield await this.#unkilled(batch);
    const local = [...mutants, ...searched].filter((mutant) => !mutant.elsewhere && horizon.isSmall(mutant));
    let casualties = this.#casualtiesAmong(local);
    const open = leftOpenAbove(casualties);
    for (let depth = 0; depth < SEARCH.repairs.depth && casualties.length > 0; depth++) {
      const latest = await repaired(runner, spread(casualties, SEARCH.repairs.mutants));
      yield await this.#unkilled(latest);
      casualties = this.#casualtiesAmong(latest);
    }
    yield await this.#unkilled(spread(open, SEARCH.batch));
  }

  #casualtiesAmong(mutants: readonly Mutant[]): Casualty[] {
    return mutants.flatMap((mutant) => {
      const { clause, ...kill } = this.#kills.get(mutant) ?? { clause: null };
      return clause?.relatesCalls && "at" in kill && this.useful.has(clause) ? [{ ...kill, mutant, clause }] : [];
    });
  }

  async #unkilled(mutants: readonly Mutant[]): Promise<Mutant[]> {
    const open = mutants.filter((mutant) => !this.#isKilled(mutant));
    const results = await this.#run(open, "normal");
    for (const mutant of mutants) this.#firstLook.set(mutant, { kind: "killed" });
    return open.filter((mutant, index) => {
      const survival = this.#survivalOf(mutant, results[index] as TrialResult);
      this.#firstLook.set(mutant, survival);
      return survival.kind !== "killed" && survival.kind !== "untried";
    });
  }

  #survivalOf(mutant: Mutant, result: TrialResult): Survival {
    if (result.kind === "killed") return { kind: "killed" };
    const { horizon } = this.#search;
    const isSmall = horizon.isSmall(mutant);
    // An open-ended search has its own, measured, idea of small. A clause that kills nothing limits nothing.
    const limits = ({ clause, reach }: Test): boolean =>
      this.useful.has(clause) &&
      (isSmall
        ? result.unsure.includes(clause) && clause.searchesOpenly && reach > 0 && clause.gap === null
        : [...result.unsure, ...(horizon.isTest(mutant) ? [] : result.sampled)].includes(clause) &&
          !horizon.isExempt(mutant));
    if (!horizon.isWrongMethod(mutant) && this.#tests.some(limits)) return { kind: "untried" };
    const doubted = [...new Set([...result.unsure, ...result.sampled])];
    const [clause] = doubted;
    if (!clause) return { kind: "survives" };
    return { kind: result.unsure.length > 0 ? "unknown" : "sampled", clause, doubted };
  }

  #isKilled(mutant: Mutant): boolean {
    const clause = this.#kills.get(mutant)?.clause;
    if (clause && this.#tests.some((test) => test.clause === clause)) this.#credit(clause);
    return clause === null || (clause !== undefined && this.useful.has(clause));
  }

  #credit(clause: Clause): void {
    for (const each of [clause, ...(clause.parents ?? [])]) this.useful.add(each);
  }

  async #run(mutants: readonly Mutant[], depth: "normal" | "thorough"): Promise<TrialResult[]> {
    const { runner } = this.#search;
    const universal = this.#tests.filter(({ clause }) => !clause.existential);
    const results = await runner.run(mutants, universal, depth);
    // Only a mutant that changes every answer can be said to have no witness left.
    for (const test of this.#tests.filter(({ clause }) => clause.existential)) {
      const open = mutants.filter(({ whole }, index) => whole && results[index]?.kind !== "killed");
      for (const [index, result] of (await runner.run(open, [test], depth)).entries()) {
        if (result.kind === "killed") results[mutants.indexOf(open[index] as Mutant)] = result;
      }
    }
    for (const [index, result] of results.entries()) {
      if (result.kind !== "killed") continue;
      this.#kills.set(mutants[index] as Mutant, result);
      if (result.clause) this.#credit(result.clause);
    }
    return results;
  }
}
