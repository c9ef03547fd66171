import type { Freedom } from "../../task/types.ts";
import { AUDIT } from "../budgets.ts";
import type { GoldObligation } from "../coverage/gold.ts";
import { Horizon } from "../coverage/horizon.ts";
import { MutantRunner } from "../coverage/runner.ts";
import { Survivors } from "../coverage/survivors.ts";
import type { Evidence, Test } from "../coverage/types.ts";
import { sortOf } from "../coverage/views.ts";
import { inScope } from "../coverage/without-gold.ts";
import { fidelityOf } from "../fidelity/fidelity.ts";
import { goldSteps } from "../fidelity/large.ts";
import { widenComparison } from "../fidelity/widen.ts";
import { showWrongAnswer, wrongAnswer } from "../mutants/mutant.ts";
import type { Difference, Mutant } from "../mutants/types.ts";
import type { Twin } from "../oracle/twin.ts";
import type { OpenGold } from "../reference/analysis.ts";
import { whyNotUnique } from "../reference/uniqueness.ts";
import type { AuditResult, Finding } from "../types.ts";
import { isExample, sameOutcome } from "../values.ts";
import { preconditionFindings } from "./precondition.ts";

/** What is wrong with a gold that compiles, and how many wrong programs were put to it. */
export async function inspectGold(
  gold: OpenGold,
  free: readonly Freedom[],
): Promise<Pick<AuditResult, "findings" | "wrongPrograms">> {
  const { reading, view, twin, obligations } = gold;
  const findings = [
    ...(await fidelityFindings(gold)),
    ...(await goldSteps(reading, view)).flatMap((it) =>
      typeof it === "string" ? { code: "large-input", message: it } : [],
    ),
    ...(await preconditionFindings(gold)),
    ...statementFindings(gold),
    ...(twin ? await pairFindings(gold, twin) : []),
  ];
  if (view.some((versions) => versions.length === 0)) return { findings, wrongPrograms: 0 };
  const why = await whyNotUnique(gold, obligations);
  // No wrong program meets obligations that leave one function.
  if (why === undefined && findings.length === 0) return { findings, wrongPrograms: 0 };
  const runner = new MutantRunner(reading, view, "kills");
  const weak = await weaknesses(gold, runner, free);
  const untrue = [...runner.falseClauses].map(([{ name }, counterexample]) => ({
    code: "false-theorem",
    message: `\`${name}\`: it is false of the Python's behaviour at ${counterexample}`,
  }));
  findings.push(...(untrue.length > 0 ? untrue : weak));
  // Where an answer is left open, only tests stand between wrong code and full reward.
  if (findings.length === 0 && free.length === 0)
    findings.push({ code: "not-unique", message: `${why}. The obligations are ${listed(obligations)}` });
  return { findings, wrongPrograms: gold.mutants.length };
}

function listed(obligations: readonly GoldObligation[]): string {
  return obligations.map(({ name }) => `\`${name}\``).join(", ");
}

async function fidelityFindings({ reading }: OpenGold): Promise<Finding[]> {
  await widenComparison(reading);
  const { value, reason, counterexample: wrong } = await fidelityOf(reading);
  if (value === 1) return [];
  return [
    {
      code: "unfaithful",
      message: wrong ? `${wrong.call} is ${wrong.python} in Python, but ${wrong.lean} in the gold` : (reason as string),
    },
  ];
}

function statementFindings({ obligations, setAside, statements: { evidence } }: OpenGold): Finding[] {
  const findings = setAside.map(({ theorem, reason }) => ({
    code: "false-theorem",
    message: `\`${theorem}\`: ${reason}`,
  }));
  for (const { name, gap, clause } of obligations.filter((obligation) => obligation.gap !== null)) {
    const { holds, neverTrue } = evidence.get(clause) as Evidence;
    const code = clause.gap === null && holds && neverTrue.length > 0 ? "unsatisfiable-precondition" : "unevaluable";
    findings.push({ code, message: `\`${name}\`: ${gap}` });
  }
  if (obligations.length === 0)
    findings.push({ code: "few-obligations", message: "no wrong program breaks any of the gold's theorems" });
  // Base cases beside a recurrence are part of the same restatement.
  if (
    obligations.some(({ restatement }) => restatement) &&
    obligations.every(({ restatement, clause }) => restatement || clause.ground)
  ) {
    findings.push({
      code: "only-restatements",
      message: `the gold only restates its own code (${listed(obligations)})`,
    });
  }
  return findings;
}

async function pairFindings({ mutants, obligations, runner }: OpenGold, { role }: Twin): Promise<Finding[]> {
  const other = mutants.find(({ origin }) => origin === "twin");
  const finding = (message: string): Finding[] => [{ code: "twin", message }];
  if (!other) return finding("the twins agree on every input that was tried, the vulnerable gold's witnesses included");
  if (other.differences.some(({ example }) => "origin" in example && example.origin === "test")) {
    return finding("the twins differ on an input in their tests, which gives away which is which");
  }
  if (role === "vulnerable") {
    const refutes = obligations.some(({ clause, isBreakable }) => clause.existential && isBreakable);
    return refutes ? [] : finding("the vulnerable gold has no `∃` theorem with a witness that fails on the safe twin");
  }
  const [result] = await runner.run(
    [other],
    obligations.filter(({ clause }) => !clause.existential),
    "thorough",
  );
  return result?.kind === "killed"
    ? []
    : finding("none of the safe gold's properties is refuted on the vulnerable program");
}

/** The mutants that survive the gold, but for those that the task leaves free. */
async function weaknesses(gold: OpenGold, runner: MutantRunner, free: readonly Freedom[]): Promise<Finding[]> {
  const { reading, statements, view } = gold;
  const carriers = statements.clauses.filter((clause) => sortOf(reading, statements, view, clause) === "carrier");
  const tests: Test[] = [
    ...gold.obligations.filter(({ clause }) => !clause.existential),
    ...carriers.map((clause) => ({ clause, reach: (statements.evidence.get(clause) as Evidence).reach })),
  ];
  const horizon = new Horizon(reading.behaviour, []);
  const survivors = new Survivors({ runner, horizon, mutants: inScope(reading, view, gold.mutants) }, tests);
  const findings: Finding[] = [];
  for await (const candidates of survivors.candidates()) {
    const excused = await excusedDifferences(
      gold,
      candidates.flatMap(({ differences }) => differences),
      free,
    );
    for (const mutant of candidates) {
      const at = mutant.differences.find((difference) => !excused.has(difference));
      const survival = at && (await survivors.confirm(mutant));
      if (!at || !survival || survival.kind === "killed" || survival.kind === "untried") continue;
      // On a large input, a gold whose quantifiers are sampled may well reject it for some value that was not tried.
      if (survival.kind === "sampled" && !horizon.isSmall(mutant)) continue;
      findings.push(survivorFinding(gold, mutant, at, survival.kind === "unknown" ? survival.clause.name : undefined));
      if (findings.length === AUDIT.shownSurvivors) return findings;
    }
  }
  return findings;
}

function survivorFinding({ reading }: OpenGold, mutant: Mutant, at: Difference, unsure: string | undefined): Finding {
  const shown = showWrongAnswer(wrongAnswer(mutant, at, reading.behaviour));
  if (unsure)
    return {
      code: "unevaluable",
      message: `\`${unsure}\` could not be evaluated of ${shown}, and nothing else rejects it`,
    };
  return { code: "weak-spec", message: `${shown} satisfies the whole gold` };
}

async function excusedDifferences(
  { reading, twin }: OpenGold,
  differences: readonly Difference[],
  free: readonly Freedom[],
): Promise<Set<Difference>> {
  const excused = new Set<Difference>();
  if (differences.length === 0) return excused;
  const items = differences.map(({ example: { entry, args, outcome }, actual }) => ({
    entry,
    args,
    expected: outcome,
    actual,
  }));
  const twins = (await twin?.behaviour.run(items)) ?? [];
  const verdicts = [
    twins.map(
      (other, index) =>
        !isExample(other) || !sameOutcome(other.outcome, (differences[index] as Difference).example.outcome),
    ),
  ];
  for (const { allows } of free) verdicts.push(await (await reading.behaviour.python()).allows(allows, items));
  for (const [index, difference] of differences.entries()) {
    if (verdicts.some((list) => list[index])) excused.add(difference);
  }
  return excused;
}
