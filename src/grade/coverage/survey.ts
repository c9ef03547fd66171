import type { Call, Case } from "../../python/types.ts";
import { type Adapter, isInScope } from "../align/adapter.ts";
import { compareFurther, followCalls, isFaithful, type Reading } from "../align/reading.ts";
import { SURVEY } from "../budgets.ts";
import { distinctBy, frontAndSpread, indexes, spread } from "../lists.ts";
import { mergeCases } from "../oracle/behaviour.ts";
import type { Twin } from "../oracle/twin.ts";
import { type LeanCall, type LeanValue, type Survey, TRUTH } from "../probe/protocol.ts";
import type { SetAside } from "../types.ts";
import { isExample } from "../values.ts";
import { clauseKey, subsumes } from "./statements.ts";
import type { Clause, Counterexamples, Evidence, Statements, Surveyed } from "./types.ts";

/** A call around which clauses are evaluated: their variables are chosen so that they make it. */
interface Focus {
  call: LeanCall;
  /** Absent for an input that is not valid. */
  valid?: Call;
}

/** Evaluates every clause of the correct behaviour. The file is compared with the Python on the calls that they make. */
export async function surveyStatements(
  reading: Reading,
  statements: Statements,
  twin: Twin | undefined,
): Promise<Surveyed> {
  const { clauses } = statements;
  const named = await namedInputs(reading, clauses);
  await shareWitnesses(reading, twin?.witnesses ?? []);
  const keyOf = (clause: Clause): string => `${clauseKey(clause)} ${clause.existential ? clause.theorem : ""}`;
  const general = clauses
    .filter(({ proved, existential, equates }) => proved && isFaithful(reading.matches) && !existential && !equates)
    .sort((a, b) => a.premises.length - b.premises.length);
  const implying = (clause: Clause): Clause | undefined =>
    general.find(
      (other) =>
        other.premises.length < clause.premises.length &&
        String(other.hooks) === String(clause.hooks) &&
        subsumes(other, clause),
    );
  const distinct = distinctBy(
    clauses.filter((clause) => !implying(clause)).sort((a, b) => Number(a.proved) - Number(b.proved)),
    keyOf,
  );
  const first = await surveyOnce(reading, distinct);
  const asked = await followCalls(reading, spread(first.asked, SURVEY.furtherCalls));
  const corrected = await compareFurther(reading, await reading.behaviour.run(asked));
  const { evidence, exempt } = corrected.length > 0 ? await surveyOnce(reading, distinct) : first;
  const byKey = new Map(distinct.map((clause, index) => [keyOf(clause), evidence[index] as Evidence]));
  const evidenceOf = (clause: Clause): Evidence => {
    const other = implying(clause);
    if (!other) return byKey.get(keyOf(clause)) as Evidence;
    return { ...evidenceOf(other), neverFalse: [], neverTrue: [], isImplied: true };
  };
  return {
    ...statements,
    evidence: new Map(clauses.map((clause) => [clause, evidenceOf(clause)])),
    named,
    exempt,
  };
}

export function withCounterexamples(surveyed: Surveyed, found: Counterexamples): Surveyed {
  const evidence = [...surveyed.evidence].map(([clause, seen]): [Clause, Evidence] => [
    clause,
    { ...seen, counterexample: found.get(clause) ?? seen.counterexample },
  ]);
  return { ...surveyed, evidence: new Map(evidence) };
}

/** The theorems that are false of the correct behaviour, by their position. */
export function falseTheorems({ evidence }: Surveyed, file: SetAside["file"]): Map<number, SetAside> {
  const found = new Map<number, SetAside>();
  for (const [clause, { counterexample }] of evidence) {
    if (counterexample === null || found.has(clause.theorem)) continue;
    const reason = `it is false of the Python's behaviour${counterexample && ` at ${counterexample}`}`;
    found.set(clause.theorem, { file, theorem: clause.name, kind: "false", reason });
  }
  return found;
}

/** Lets a search around one of these calls use the others' arguments. */
export async function shareWitnesses({ probe, matches }: Reading, witnesses: readonly Call[]): Promise<void> {
  const calls = matches
    .flat()
    .flatMap(({ adapter }) =>
      witnesses.flatMap(({ entry, args }) => (entry === adapter.entry.name && adapter.encodeArgs(args)) || []),
    );
  if (calls.length > 0) await probe.ask("witnesses", { calls });
}

/** The inputs in a single example, and the witnesses in a proof of `∃`. They join the reading's cases. */
export async function namedInputs(reading: Reading, clauses: readonly Clause[]): Promise<Call[]> {
  const naming = clauses.filter(({ ground, existential, hooks }) => (ground || existential) && hooks.length > 0);
  if (naming.length === 0) return [];
  const foci = reading.matches.flat().flatMap(({ adapter }) =>
    fociOf(adapter, reading.cases)
      .slice(0, 1)
      .map(({ call }) => call),
  );
  const { surveys } = await reading.probe.ask("survey", {
    foci,
    clauses: naming.map(({ id, hooks }): [number, number[]] => [
      id,
      indexes(foci.length).filter((index) => foci[index]?.definition === hooks[0]),
    ]),
  });
  const named = await reading.behaviour.run(
    await followCalls(
      reading,
      surveys.flatMap(({ asked }) => asked),
    ),
  );
  await compareFurther(reading, named);
  reading.cases = mergeCases(reading.cases, named);
  return named.filter(isExample);
}

async function surveyOnce(
  reading: Reading,
  clauses: readonly Clause[],
): Promise<{ evidence: Evidence[]; asked: LeanCall[]; exempt: Call[] }> {
  const foci = reading.matches.flat().flatMap(({ adapter }) => fociOf(adapter, reading.cases));
  const fociAt = (hooks: readonly number[]): number[] =>
    indexes(foci.length).filter((index) => hooks.length === 0 || hooks.includes(foci[index]?.call.definition ?? -1));
  const picksFor = ({ hooks, ground, equates, proved, hypotheses }: Clause): number[] => {
    const picks = fociAt(equates ? hooks.slice(0, 1) : hooks);
    const needsOneLook = ground || (equates !== null && proved && hypotheses.length === 0);
    return picks.slice(0, needsOneLook ? 1 : hooks.length === 0 ? SURVEY.unrelatedInputs : undefined);
  };
  const picks = clauses.map(picksFor);
  const calls = foci.map(({ call }) => call);
  const { surveys, weights, small } = await reading.probe.ask("survey", {
    foci: calls,
    clauses: clauses.map(({ id }, index): [number, number[]] => [id, picks[index] as number[]]),
  });
  const suspects = clauses.flatMap(({ id, hooks, equates }, index): [number, number[]][] => {
    // A clause with no variables can still be about every input, as `f = copy` is.
    const valid = fociAt(hooks).filter((pick) => foci[pick]?.valid);
    const isSuspect = hooks.length > 0 && !equates && surveys[index]?.counterexample === null;
    return isSuspect ? [[id, frontAndSpread(valid, ...SURVEY.copyInputs)]] : [];
  });
  const likenesses = await reading.probe.ask("copies", { foci: calls, clauses: suspects });
  const exempt: Call[] = [];
  const evidence = clauses.map((clause, index): Evidence => {
    const { truths, counterexample, falsified, held } = surveys[index] as Survey;
    const samples = (picks[index] as number[]).map((pick, position) => ({
      valid: foci[pick]?.valid,
      weight: weights[pick] as number,
      truth: truths[position] as number,
    }));
    const smallOnes = samples.filter(({ weight }) => weight <= small);
    const doubted = clause.existential ? [] : smallOnes.filter(({ truth }) => truth === TRUTH.likelyNo);
    const failing = falsified.flatMap(([, position]) => samples[position]?.valid ?? []);
    const hypotheses = indexes(clause.hypotheses.length);
    const holding = samples.flatMap(
      ({ valid, truth }) => (clause.existential && truth >= TRUTH.likelyYes && valid) || [],
    );
    exempt.push(...failing);
    return {
      counterexample,
      holds: samples.some(({ valid, truth }) => (valid || clause.ground) && truth >= TRUTH.likelyYes),
      witnessed: frontAndSpread(holding.slice(0, SURVEY.witnesses.among), ...SURVEY.witnesses.kept).map(
        ({ entry, args }) => ({ entry, args }),
      ),
      doubt: doubted.length / Math.max(1, smallOnes.length),
      reach: Math.min(small + 1, ...doubted.map(({ weight }) => weight)),
      neverFalse: hypotheses.filter(
        (id) => !clause.hypotheses[id]?.generates && !falsified.some(([other]) => other === id),
      ),
      neverTrue: hypotheses.filter((id) => !held.includes(id)),
      isPartial: failing.length > 0,
      isExact: samples.every(({ valid, truth }) => !valid || truth === TRUTH.yes),
      likeness: likenesses[suspects.findIndex(([id]) => id === clause.id)] ?? "different",
    };
  });
  return { evidence, asked: surveys.flatMap(({ asked }) => asked), exempt };
}

/** Valid inputs come first, so that a hypothesis is first found false on a valid one if on any. */
function fociOf(adapter: Adapter, cases: readonly Case[]): Focus[] {
  const foci = cases.flatMap((item): Focus[] => {
    const call = item.entry === adapter.entry.name ? adapter.encodeArgs(item.args) : undefined;
    if (!call) return [];
    return isExample(item) && isInScope(adapter, item.outcome) ? [{ call, valid: item }] : [{ call }];
  });
  const valid = foci.filter((focus) => focus.valid);
  const { among, sources, count } = SURVEY.invalidInputs;
  // A changed state would be one that no calls lead to.
  const changeable = adapter.method ? [] : spread(valid.slice(0, among), sources);
  const invalid = changeable.flatMap(({ call }) => invalidVariants(adapter, call));
  return [...valid, ...foci.filter((focus) => !focus.valid), ...invalid.slice(0, count).map((call) => ({ call }))];
}

/** Inputs that the Lean types allow and no hidden case can be: a set with a repeat, or a byte of 300. */
function invalidVariants(adapter: Adapter, { definition, args }: LeanCall): LeanCall[] {
  const variants = (value: LeanValue): LeanValue[] => {
    if (typeof value === "string") return ["300", "-1"];
    if (typeof value === "number") return [300];
    const inside = (items: LeanValue[]): LeanValue[][] =>
      items.slice(0, 3).flatMap((item, index) => variants(item).map((other) => items.with(index, other)));
    if (Array.isArray(value)) return [[...value, ...value.slice(0, 1)], ...inside(value).slice(0, 4)];
    return "tag" in value ? inside(value.fields).map((fields) => ({ ...value, fields })) : [];
  };
  const isInvalid = (changed: LeanValue[]): boolean => adapter.decodeArgs(changed) === undefined;
  const changed = args.flatMap((arg, index) => variants(arg).map((other) => args.with(index, other)));
  return changed.filter(isInvalid).map((other) => ({ definition, args: other }));
}
