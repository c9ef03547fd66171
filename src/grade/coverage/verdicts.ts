import { VERDICTS } from "../budgets.ts";
import { withEdges } from "../mutants/edges.ts";
import { showWrongAnswer, wrongAnswer } from "../mutants/mutant.ts";
import type { Mutant } from "../mutants/types.ts";
import type { Obligation } from "../types.ts";
import type { GoldObligation } from "./gold.ts";
import { mutantsAgainst } from "./gold.ts";
import { decidedByKernel, isOneInstance } from "./instances.ts";
import type { SearchPlan } from "./plan.ts";
import { isPremiseFor, type Premises, unwitnessed } from "./premises.ts";
import { type Survival, Survivors } from "./survivors.ts";
import type { Clause } from "./types.ts";
import type { GoldChecker, Violation } from "./violations.ts";

export type Decision = Pick<Obligation, "verdict" | "reason" | "by" | "counterexample">;

export interface VerdictInputs {
  search: SearchPlan;
  checker: GoldChecker;
  premises: Premises;
  /** The obligations that the kernel has confirmed. */
  proved: ReadonlySet<GoldObligation>;
  /** Whether theorems that are not proved count. */
  from: "stated" | "proved";
}

const SECOND_ROUND = "a proof in the second round would settle it";

/** Gives each obligation the search's verdict under one view of the submission. */
export class Verdicts {
  readonly #inputs: VerdictInputs;
  readonly #searches = new Map<string, Survivors>();
  readonly #decisions = new Map<GoldObligation, Decision>();
  #instancesLeft: number = VERDICTS.kernelInstances;

  constructor(inputs: VerdictInputs) {
    this.#inputs = inputs;
  }

  async decide(obligation: GoldObligation): Promise<Decision> {
    const decision = this.#decisions.get(obligation) ?? (await this.#decideAfresh(obligation));
    this.#decisions.set(obligation, decision);
    return decision;
  }

  #mayUse(obligation: GoldObligation, clause: Clause): boolean {
    const { premises, from } = this.#inputs;
    if (clause.parents) return clause.parents.every((parent) => this.#mayUse(obligation, parent));
    // To describe a program is not to find its flaw.
    if (obligation.refutation && !clause.existential && !clause.ground) return false;
    // That a search found no witness is weak evidence, good only against an obligation that is itself an `∃`.
    if (clause.existential && !obligation.clause.existential) return false;
    return (clause.proved || from === "stated") && isPremiseFor(obligation, clause, premises);
  }

  #survivorsFor(obligation: GoldObligation): Survivors {
    const { search, checker } = this.#inputs;
    const tests = search.tests.filter(({ clause }) => this.#mayUse(obligation, clause));
    const { existential } = obligation.clause;
    const key = String([existential, ...tests.map(({ clause }) => clause.id)]);
    const mutants = mutantsAgainst(obligation.clause, search.mutants, checker.gold.source.twin);
    const survivors =
      this.#searches.get(key) ??
      new Survivors({ ...search, mutants, ...(existential && { likeliest: [], further: undefined }) }, tests);
    this.#searches.set(key, survivors);
    return survivors;
  }

  /** The obligations that restatements cover, though these do not count toward `obligation`. What follows from them is covered too. */
  async #coveredByRestatements(obligation: GoldObligation): Promise<GoldObligation[]> {
    const { premises, checker, proved } = this.#inputs;
    const usable = (target: GoldObligation): number =>
      [...premises.restatements.keys()].filter((clause) => this.#mayUse(target, clause)).length;
    const covered: GoldObligation[] = [];
    for (const other of obligation.refutation ? [] : checker.gold.analysis.obligations) {
      if (usable(other) <= usable(obligation) || other.clause.existential) continue;
      if (proved.has(other) || (await this.decide(other)).verdict === "tested") covered.push(other);
    }
    return covered;
  }

  async #decideAfresh(obligation: GoldObligation): Promise<Decision> {
    const { checker, search } = this.#inputs;
    if (!obligation.isBreakable)
      return { verdict: "undecided", reason: `the gold's statement cannot be tested: ${obligation.gap}` };
    const survivors = this.#survivorsFor(obligation);
    const covered = await this.#coveredByRestatements(obligation);
    const { behaviour } = search.runner.reading;
    let [doubt, passedOver]: [string | undefined, number] = [undefined, 0];
    for await (const violation of checker.violations(obligation, survivors.candidates(), covered, search.horizon)) {
      const { mutant, at, certain } = violation;
      // Once there is a doubt, only a mutant that surely survives can change the verdict.
      if (doubt && ++passedOver > VERDICTS.mutantsAfterDoubt) break;
      const mayAskKernel = certain && this.#instancesLeft > 0 && isOneInstance(mutant, survivors.firstLook.get(mutant));
      if (doubt && !mayAskKernel && (!certain || survivors.firstLook.get(mutant)?.kind !== "survives")) continue;
      if (!certain && !this.#suggestsGap(mutant, survivors)) continue;
      let survival = await survivors.confirm(mutant);
      if (mayAskKernel && "doubted" in survival) {
        this.#instancesLeft--;
        survival = await decidedByKernel(search, mutant, survival);
      }
      if (survival.kind === "killed" || survival.kind === "untried") continue;
      if (covered.length > 0 && !(await checker.keeps(covered, await withEdges(mutant, behaviour)))) continue;
      const counterexample = wrongAnswer(mutant, at, behaviour);
      const shown = showWrongAnswer(counterexample);
      const found = await this.#doubtAbout(obligation, violation, survival, shown);
      if (found === undefined) {
        const reason = `${shown} satisfies all your theorems${this.#restatementNote(obligation)}`;
        return { verdict: "missed", reason, counterexample };
      }
      doubt ??= found;
      if (!mayAskKernel) passedOver += VERDICTS.confirmationCost;
    }
    if (doubt) return { verdict: "undecided", reason: `${doubt}; ${SECOND_ROUND}` };
    if (obligation.gap !== null && survivors.candidatesSoFar.length > 0)
      return { verdict: "undecided", reason: `the gold's statement can be tested only in part: ${obligation.gap}` };
    const reason = "your statements reject every wrong program tried that breaks it";
    const useful = [...survivors.useful, ...this.#restatementsFor(covered)].filter(({ parents }) => !parents);
    return { verdict: "tested", reason, by: [...new Set(useful.map(({ name }) => name))] };
  }

  /** A survivor that is too large for the gold tells of a gap only if small ones do not explain why it survives. */
  #suggestsGap(mutant: Mutant, survivors: Survivors): boolean {
    const { horizon } = this.#inputs.search;
    const kind = survivors.firstLook.get(mutant)?.kind;
    return (
      !survivors.candidatesSoFar.some((other) => horizon.isSmall(other)) && (kind === "survives" || kind === "sampled")
    );
  }

  /** Why a mutant that no test kills is still not shown to be a counterexample. */
  async #doubtAbout(
    obligation: GoldObligation,
    { mutant, certain }: Violation,
    survival: Survival,
    shown: string,
  ): Promise<string | undefined> {
    if (survival.kind === "unknown") return `\`${survival.clause.name}\` could not be evaluated of ${shown}`;
    const unseen = unwitnessed(this.#inputs.premises).find((clause) => this.#mayUse(obligation, clause));
    if (unseen) return `\`${unseen.name}\` might cover it, but could not be evaluated at its witness`;
    for (const [clause, why] of this.#inputs.premises.barred) {
      if (!this.#mayUse(obligation, clause) || clause.existential) continue;
      const [result] = await this.#inputs.search.runner.run([mutant], [{ clause, reach: 0 }], "normal");
      if (result?.kind === "killed" || result?.unsure.length || result?.sampled.length)
        return `only \`${clause.name}\` might cover it, but ${why}`;
    }
    if (survival.kind === "sampled")
      return `${shown} satisfies \`${survival.clause.name}\` for the values that were tried, which are not all`;
    return certain ? undefined : `${shown} satisfies all your theorems, on an input too large to evaluate the gold's`;
  }

  #restatementsFor(obligations: readonly GoldObligation[]): Clause[] {
    const all = [...this.#inputs.premises.restatements.keys()];
    return all.filter((clause) => obligations.some((obligation) => this.#mayUse(obligation, clause)));
  }

  #restatementNote(obligation: GoldObligation): string {
    if (obligation.refutation) return " but those that only describe the code";
    const unused = this.#inputs.premises.restatements.size > this.#restatementsFor([obligation]).length;
    return unused ? " but those that restate the code" : "";
  }
}
