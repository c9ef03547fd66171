import type { Call } from "../../python/types.ts";
import { isInScope } from "../align/adapter.ts";
import type { Match } from "../align/align.ts";
import { followCalls, matchOf, pythonCalls, type Reading, replayOf } from "../align/reading.ts";
import { STATES, TRIALS } from "../budgets.ts";
import { distinctBy, frontAndSpread } from "../lists.ts";
import { differenceAt } from "../mutants/mutant.ts";
import type { Difference, Mutant } from "../mutants/types.ts";
import type { LeanCall, MutantAnswers, TrialOutcome } from "../probe/protocol.ts";
import { callKey, type Example, isExample, type Known } from "../values.ts";
import { type Encoder, encoderFor } from "./encode.ts";
import type { Clause, Counterexamples, Test, View } from "./types.ts";

/** How many of a mutant's wrong inputs are looked at, and how hard. */
type Depth = "quick" | "witness" | "normal" | "thorough";

/** With no clause, the file's types have no room for the wrong answer. `involved` are other calls that the clause made. */
export interface Kill {
  kind: "killed";
  clause: Clause | null;
  at: Difference;
  involved: Call[];
}

/** `unsure` could not be evaluated somewhere. `sampled` held only for the values tried. */
export type TrialResult = Kill | { kind: "passed"; unsure: Clause[]; sampled: Clause[] };

/** Values of a statement's subterms: put in the answer's place, and those that are integers. */
export interface Suggestions {
  answers: Known[];
  numbers: bigint[];
}

/**
 * What becomes of a wrong answer that the result type has no room for. The type `kills` the mutant, or the answer `breaks`
 * each clause that needs one there, as it makes the kernel's goal false. Where it is `skipped`, only giving no answer does.
 */
type IllTyped = "kills" | "breaks" | "skipped";

const PASSED: TrialResult = { kind: "passed", unsure: [], sampled: [] };

/** A trial that is under way. */
interface Pending {
  mutant: Mutant;
  /** The answers that the probe has yet to be told. */
  answers: MutantAnswers;
  foci: { call: LeanCall; at: Difference; isUnanswered?: boolean }[];
}

/** Several runners may share a probe, which knows each mutant by a number. */
let mutantsNumbered = 0;

function fociAt(depth: Depth, { differences, whole }: Mutant): Difference[] {
  if (depth === "quick" || depth === "witness") return differences.slice(0, TRIALS[depth]);
  const modest = differences.slice(0, Math.max(TRIALS.smallest, differences.length * TRIALS.modestShare));
  const [first, rest] = TRIALS[depth];
  return frontAndSpread(depth === "thorough" && !whole ? differences : modest, first, rest);
}

/** Puts mutants in place of a view's definitions, and evaluates clauses of them. */
export class MutantRunner {
  readonly reading: Reading;
  readonly view: View;
  readonly #encoders: Map<Match, Encoder>;
  readonly #illTyped: IllTyped;
  readonly #ids = new Map<Mutant, number>();
  readonly #falseClauses = new Map<Clause, string>();

  constructor(reading: Reading, view: View, illTyped: IllTyped) {
    this.reading = reading;
    this.view = view;
    this.#encoders = new Map(view.flat().map((match) => [match, encoderFor(match)]));
    this.#illTyped = illTyped;
  }

  /** The clauses that failed of a mutant where they fail of the correct behaviour too. That kills no mutant. */
  get falseClauses(): Counterexamples {
    return this.#falseClauses;
  }

  /** The first test that each mutant fails, looking no further than it must. An existential test must come alone. */
  async run(mutants: readonly Mutant[], tests: readonly Test[], depth: "normal" | "thorough"): Promise<TrialResult[]> {
    if (tests[0]?.clause.existential) return this.#seekWitness(mutants, tests[0]);
    const results = await this.#runAt(mutants, tests, "quick");
    const needsMore = (mutant: Mutant, index: number): boolean =>
      results[index]?.kind !== "killed" && (depth === "thorough" || mutant.differences.length > TRIALS.quick);
    const closer = await this.#runAt(mutants.filter(needsMore), tests, depth);
    return mutants.map((mutant, index) => (needsMore(mutant, index) ? closer.shift() : results[index]) as TrialResult);
  }

  /** What the clauses' subterms come to at each input. Their other calls are answered by `mutant`, which has been run. */
  async suggest(
    clauses: readonly Clause[],
    queries: readonly { example: Example; mutant?: Mutant }[],
  ): Promise<Suggestions[]> {
    const asked = queries.flatMap(({ example, mutant }, index) =>
      this.view.flat().flatMap(({ adapter }) => {
        const isSpokenOf = clauses.some(({ hooks }) => hooks.includes(adapter.definition));
        const call = isSpokenOf && adapter.entry.name === example.entry && adapter.encodeArgs(example.args);
        return call ? [{ index, adapter, call, mutant: (mutant && this.#ids.get(mutant)) ?? 0 }] : [];
      }),
    );
    const found = await this.reading.probe.ask("suggest", {
      clauses: clauses.map(({ id }) => id),
      queries: asked.map(({ mutant, call }) => [mutant, call]),
    });
    const all = queries.map((): Suggestions => ({ answers: [], numbers: [] }));
    for (const [position, { index, adapter }] of asked.entries()) {
      const { answers = [], numbers = [] } = found[position] ?? {};
      all[index]?.answers.push(...answers.flatMap((value) => adapter.decodeOutcome(value) ?? []));
      all[index]?.numbers.push(...numbers.map(BigInt));
    }
    return all;
  }

  /** Where no input gives a witness but some are too large to tell, the smallest ones decide. */
  async #seekWitness(mutants: readonly Mutant[], test: Test): Promise<TrialResult[]> {
    const results = await this.#runAt(mutants, [test], "witness");
    const open = mutants.filter((_, index) => results[index]?.kind === "passed" && results[index].unsure.length > 0);
    const closer = await this.#runAt(
      open,
      [{ ...test, witnessed: test.witnessed?.slice(0, TRIALS.smallest) }],
      "quick",
    );
    return mutants.map((mutant, index) => (closer[open.indexOf(mutant)] ?? results[index]) as TrialResult);
  }

  /** Each round tells the probe the mutants' answers that the round before found missing. */
  async #runAt(mutants: readonly Mutant[], tests: readonly Test[], depth: Depth): Promise<TrialResult[]> {
    const { reading } = this;
    const replay = replayOf(reading);
    await replay?.follow(mutants.flatMap((mutant) => fociAt(depth, mutant).map(({ example }) => example)));
    const trials = await Promise.all(
      mutants.map((mutant) =>
        replay && mutant.inStates ? this.#startInStates(mutant, mutant.inStates) : this.#start(mutant, tests, depth),
      ),
    );
    const clauses = tests.map(({ clause, reach }): [number, number] => [clause.id, reach]);
    for (let round = 1; ; round++) {
      const open = trials.flatMap((trial, index) => ("kind" in trial ? [] : [{ ...trial, index }]));
      if (open.length === 0) return trials as TrialResult[];
      const outcomes = await reading.probe.ask("try", {
        mutants: open.map(({ answers }) => answers),
        trials: open.map(({ mutant, answers, foci }) => ({
          mutant: answers.mutant,
          clauses,
          foci: foci.map(({ call }) => call),
          thorough: depth === "thorough",
          whole: mutant.whole ?? false,
          unanswered: foci.flatMap(({ isUnanswered }, index) => (isUnanswered ? [index] : [])),
        })),
      });
      const missing = outcomes.map((outcome) => (round < TRIALS.rounds ? outcome.missing : []));
      const asked = open.flatMap(({ mutant }, position) =>
        replay && mutant.inStates ? [] : (missing[position] ?? []),
      );
      await reading.behaviour.run(await followCalls(reading, asked));
      for (const [position, trial] of open.entries()) {
        trials[trial.index] = missing[position]?.length
          ? await this.#answer(trial, missing[position])
          : this.#resultOf(trial, outcomes[position] as TrialOutcome, tests);
      }
    }
  }

  #resultOf({ foci }: Pending, outcome: TrialOutcome, tests: readonly Test[]): TrialResult {
    const { rejection, falseAnyway, unsure, sampled } = outcome;
    const clauseOf = (id: number): Clause => (tests.find(({ clause }) => clause.id === id) as Test).clause;
    if (!rejection) return { kind: "passed", unsure: unsure.map(clauseOf), sampled: sampled.map(clauseOf) };
    const clause = clauseOf(rejection[0]);
    const involved = clause.relatesCalls ? pythonCalls(this.reading, outcome.involved) : [];
    if (falseAnyway === null) return { kind: "killed", clause, at: foci[rejection[1]]?.at as Difference, involved };
    if (!this.#falseClauses.has(clause)) this.#falseClauses.set(clause, falseAnyway);
    return PASSED;
  }

  #idOf(mutant: Mutant): number {
    const id = this.#ids.get(mutant) ?? ++mutantsNumbered;
    this.#ids.set(mutant, id);
    return id;
  }

  #earlierFoci(example: Example, at: Difference): Pending["foci"] {
    return (replayOf(this.reading)?.callsBefore(example, STATES.earlierCalls) ?? []).map((call) => ({ call, at }));
  }

  #startInStates(
    mutant: Mutant,
    { foci, everywhere }: NonNullable<Mutant["inStates"]>,
  ): Promise<Pending | TrialResult> {
    const at = mutant.differences[0] as Difference;
    const trial: Pending = {
      mutant,
      answers: { mutant: this.#idOf(mutant), everywhere, wrong: [], right: [] },
      foci: foci.flatMap(({ call, example }) => [{ call, at }, ...this.#earlierFoci(example, at)]),
    };
    return this.#answer(
      trial,
      foci.map(({ call }) => call),
    );
  }

  #start(mutant: Mutant, tests: readonly Test[], depth: Depth): Pending | TrialResult {
    const id = this.#idOf(mutant);
    const versions = [...this.#encoders];
    const everywhere = versions.flatMap(([{ adapter }]) =>
      mutant.elsewhere?.entries.includes(adapter.entry.name) ? [adapter.definition] : [],
    );
    const trial: Pending = { mutant, answers: { mutant: id, everywhere, wrong: [], right: [] }, foci: [] };
    // An `∃` needs no answer at any one input.
    const mustAnswer = mutant.origin === "noAnswer" || (this.#illTyped === "breaks" && !tests[0]?.clause.existential);
    let isReached = false;
    for (const at of fociAt(depth, mutant)) {
      for (const [{ adapter }, encode] of versions) {
        const { entry, args, outcome } = at.example;
        const call = entry === adapter.entry.name && isInScope(adapter, outcome) ? adapter.encodeArgs(args) : undefined;
        if (!call) continue;
        isReached = true;
        const value = encode(at.example, at.actual);
        if (value === undefined && this.#illTyped === "kills")
          return { kind: "killed", clause: null, at, involved: [] };
        const isUnanswered = value === undefined && mustAnswer;
        if (value !== undefined) trial.answers.wrong.push([call, value]);
        if (mutant.isOpenAbove) trial.answers.openAbove ??= call;
        if (
          (value !== undefined || isUnanswered) &&
          tests.some(({ clause }) => clause.hooks.includes(adapter.definition))
        )
          trial.foci.push({ call, at, isUnanswered }, ...this.#earlierFoci(at.example, at));
      }
    }
    // The file's types have no room for any input on which the mutant is wrong.
    if (!isReached) return PASSED;
    for (const { entry, args } of tests[0]?.witnessed ?? []) {
      for (const [{ adapter }] of versions) {
        const call = entry === adapter.entry.name ? adapter.encodeArgs(args) : undefined;
        if (call) trial.foci.push({ call, at: mutant.differences[0] as Difference });
      }
    }
    return trial.foci.length === 0 ? PASSED : trial;
  }

  /** The trial, with the mutant's answers to further calls. On an input that is not valid, every mutant is right. */
  async #answer(trial: Pending, missing: readonly LeanCall[]): Promise<Pending | TrialResult> {
    const { reading } = this;
    const answers: MutantAnswers = { ...trial.answers, wrong: [], right: [] };
    const spoiled = replayOf(reading) && trial.mutant.inStates?.replay;
    if (spoiled) {
      for (const [index, answer] of (await Promise.all(missing.map((call) => spoiled.answer(call)))).entries()) {
        if (typeof answer === "object") answers.wrong.push([missing[index] as LeanCall, answer.value]);
        else answers.right.push(missing[index] as LeanCall);
      }
      return { ...trial, answers };
    }
    const calls = missing.map((call) => pythonCalls(reading, [call])[0]);
    const cases = await reading.behaviour.run(calls.filter((call) => call !== undefined));
    const examples = distinctBy(cases, callKey).filter(isExample);
    const outcomes = (await trial.mutant.elsewhere?.answer(examples)) ?? [];
    const differences = new Map(
      examples.map((example, index) => [callKey(example), differenceAt(example, outcomes[index])[0]]),
    );
    for (const [index, call] of missing.entries()) {
      const match = matchOf(reading, call.definition);
      const found = calls[index] && differences.get(callKey(calls[index]));
      const at = found && isInScope(match.adapter, found.example.outcome) ? found : undefined;
      const value = at && this.#encoders.get(match)?.(at.example, at.actual);
      if (at && value === undefined && this.#illTyped === "kills")
        return { kind: "killed", clause: null, at, involved: [] };
      if (value === undefined) answers.right.push(call);
      else answers.wrong.push([call, value]);
    }
    return { ...trial, answers };
  }
}
