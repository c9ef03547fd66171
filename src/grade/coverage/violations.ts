import { compareFurther, matchOf, type Reading, type TaskContext } from "../align/reading.ts";
import type { Difference, Mutant } from "../mutants/types.ts";
import { callSize } from "../values.ts";
import type { Gold, GoldObligation } from "./gold.ts";
import { openGold } from "./gold.ts";
import type { Horizon } from "./horizon.ts";
import { MutantRunner, type TrialResult } from "./runner.ts";
import { overAllHistories } from "./state-mutants.ts";
import { shareWitnesses } from "./survey.ts";

/** A mutant that breaks an obligation, and where. If not `certain`, the obligation cannot be evaluated there. */
export interface Violation {
  mutant: Mutant;
  at: Difference;
  certain: boolean;
}

/** Asks the gold which mutants break an obligation. It opens the gold only if some mutant gets that far. */
export class GoldChecker {
  readonly gold: Gold;
  readonly #context: TaskContext;
  readonly #submission: Reading;
  readonly #known = new Map<GoldObligation, Map<Mutant, TrialResult>>();
  #runner: Promise<MutantRunner> | undefined;
  #reading: Reading | undefined;

  constructor(context: TaskContext, gold: Gold, submission: Reading) {
    this.gold = gold;
    this.#context = context;
    this.#submission = submission;
  }

  /** The mutants that break it and none of `kept`, and then those on inputs too large to tell. */
  async *violations(
    obligation: GoldObligation,
    batches: AsyncIterable<Mutant[]>,
    kept: readonly GoldObligation[],
    horizon: Horizon,
  ): AsyncGenerator<Violation> {
    const uncertain: Violation[] = [];
    for await (const batch of batches) {
      let mutants = batch;
      for (const other of kept) {
        const results = await this.#try(other, mutants, horizon);
        mutants = mutants.filter((_, index) => holds(results[index] as TrialResult));
      }
      const certain: Violation[] = [];
      for (const [index, result] of (await this.#try(obligation, mutants, horizon)).entries()) {
        const mutant = mutants[index] as Mutant;
        if (result.kind === "killed") certain.push({ mutant, at: result.at, certain: true });
        else if (!holds(result) && !obligation.clause.existential && !horizon.isSmall(mutant))
          uncertain.push({ mutant, at: mutant.differences[0] as Difference, certain: false });
      }
      yield* certain.sort((a, b) => callSize(a.at.example) - callSize(b.at.example));
    }
    yield* uncertain;
  }

  /** Whether the closest look finds these obligations to hold of the mutant. */
  async keeps(obligations: readonly GoldObligation[], mutant: Mutant): Promise<boolean> {
    this.#runner ??= this.#open();
    return (
      await (await this.#runner).run([overAllHistories(this.#submission, mutant)], obligations, "thorough")
    ).every(holds);
  }

  async close(): Promise<void> {
    await this.#reading?.probe.close();
  }

  async #open(): Promise<MutantRunner> {
    const { source, analysis } = this.gold;
    const reading = await openGold(this.#context, source);
    this.#reading = reading;
    await reading.probe.ask("prepare", analysis.request);
    await compareFurther(reading, this.#submission.cases);
    await shareWitnesses(reading, source.twin?.witnesses ?? []);
    const view = analysis.view.map((versions) => versions.map((index) => matchOf(reading, index)));
    return new MutantRunner(reading, view, "breaks");
  }

  async #try(obligation: GoldObligation, mutants: readonly Mutant[], horizon: Horizon): Promise<TrialResult[]> {
    const known = this.#known.get(obligation) ?? new Map<Mutant, TrialResult>();
    this.#known.set(obligation, known);
    for (const isSmall of [true, false]) {
      const fresh = mutants.filter((mutant) => !known.has(mutant) && horizon.isSmall(mutant) === isSmall);
      if (fresh.length === 0) continue;
      this.#runner ??= this.#open();
      // A wrong answer on a larger input may have a witness that the gold's search is too short to find.
      const test = isSmall ? obligation : { ...obligation, reach: 0 };
      const asked = fresh.map((mutant) => overAllHistories(this.#submission, mutant));
      const results = await (await this.#runner).run(asked, [test], "normal");
      for (const [index, mutant] of fresh.entries()) known.set(mutant, results[index] as TrialResult);
    }
    return mutants.map((mutant) => known.get(mutant) as TrialResult);
  }
}

function holds(result: TrialResult): boolean {
  return result.kind === "passed" && result.unsure.length === 0;
}
