import type { Probe } from "../probe/probe.ts";
import type { Answer, LeanValue } from "../probe/protocol.ts";
import type { Example } from "../values.ts";
import { type Adapter, agrees, isInScope } from "./adapter.ts";

export interface Comparison {
  example: Example;
  answer: Answer;
  /**
   * Where the Python refuses an input, the file may leave it out by its types or its `Pre`: that is `excused`,
   * or `undecided` if the `Pre` cannot be evaluated.
   */
  verdict: "agrees" | "differs" | "unfinished" | "excused" | "undecided";
}

export function isCounted({ verdict }: Comparison): boolean {
  return verdict !== "excused" && verdict !== "undecided";
}

/** Runs the definition on the examples, which come smallest first. */
export async function compare(probe: Probe, adapter: Adapter, all: readonly Example[]): Promise<Comparison[]> {
  const examples = all.filter(
    ({ entry, outcome }) =>
      entry === adapter.entry.name && (isInScope(adapter, outcome) || (outcome.kind === "raise" && outcome.deliberate)),
  );
  await adapter.method?.replay.prepare(examples);
  // A function that cannot fail is not run outside its `Pre`: if it takes a proof of that, it could crash there.
  const outside = adapter.signalsErrors ? new Map<Example, Comparison>() : await outsidePre(probe, adapter, examples);
  const calls = examples.map((example) => (outside.has(example) ? undefined : adapter.encodeArgs(example.args)));
  const exact = adapter.method?.replay.exact;
  const answers = exact
    ? await exact.answers(examples.filter((_, index) => calls[index]))
    : await probe.ask("call", { calls: calls.filter((call) => call !== undefined) });
  let next = 0;
  const unanswered = (example: Example): Answer =>
    adapter.method?.replay.isUnfinished(example) ? "unfinished" : "excluded";
  const comparisons = await judge(
    probe,
    adapter,
    examples.map((example, index) => ({
      example,
      answer: calls[index] ? (answers[next++] as Answer) : unanswered(example),
    })),
  );
  return comparisons.map((comparison) => outside.get(comparison.example) ?? comparison);
}

/** The refused inputs that the file's `Pre` excludes, or may. It excuses no method, whose object is used on. */
async function outsidePre(
  probe: Probe,
  adapter: Adapter,
  examples: readonly Example[],
): Promise<Map<Example, Comparison>> {
  const refused = examples.filter((example) => isRefusal(adapter, example) && adapter.encodeArgs(example.args));
  if (refused.length === 0 || adapter.method) return new Map();
  const args = refused.map((example) => adapter.encodeArgs(example.args)?.args as LeanValue[]);
  const admitted = await probe.ask("admits", { definition: adapter.definition, args });
  return new Map(
    refused.flatMap((example, index): [Example, Comparison][] => {
      const verdict = admitted[index] === null ? "undecided" : "excused";
      return admitted[index] ? [] : [[example, { example, answer: "excluded", verdict }]];
    }),
  );
}

export async function judge(
  probe: Probe,
  adapter: Adapter,
  answered: readonly Omit<Comparison, "verdict">[],
): Promise<Comparison[]> {
  const comparisons = answered.map(({ example, answer }): Comparison => {
    if (answer === "excluded" && isRefusal(adapter, example)) return { example, answer, verdict: "excused" };
    if (answer === "unfinished") return { example, answer, verdict: "unfinished" };
    const isSame = typeof answer === "object" && agrees(adapter, answer.value, example.outcome);
    return { example, answer, verdict: isSame ? "agrees" : "differs" };
  });
  const wrong = comparisons.filter(({ verdict }) => verdict === "differs" || verdict === "unfinished");
  const examples = adapter.signalsErrors ? wrong.map(({ example }) => example) : [];
  const outside = await outsidePre(probe, adapter, examples);
  return comparisons.map((comparison) => outside.get(comparison.example) ?? comparison);
}

/** An error that was not meant, on an input that the Python's `pre` allows, is behaviour like any other. */
function isRefusal({ entry }: Adapter, { outcome }: Example): boolean {
  return outcome.kind === "raise" && (outcome.deliberate === true || entry.precondition === null);
}
