import { agrees, withOwnState } from "../align/adapter.ts";
import type { Match } from "../align/align.ts";
import type { Built, LeanValue } from "../probe/protocol.ts";
import { callKey, type Example, type Known } from "../values.ts";

/** Undefined where the result type has no room for the answer. */
export type Encoder = (example: Example, actual: Known) => LeanValue | undefined;

/**
 * Writes a wrong answer the way that this definition writes its own: with one of its error values, and a set in its
 * order. Otherwise a statement could kill a mutant for its spelling, and get credit for nothing.
 */
export function encoderFor({ adapter, comparisons }: Match): Encoder {
  const answered = comparisons.flatMap(({ example, answer, verdict }) =>
    verdict === "agrees" && typeof answer === "object" ? [{ example, value: answer.value }] : [],
  );
  const isFailure = (outcome: Known): boolean => outcome.kind === "raise" || outcome.value.t === "none";
  const ownFailure = (kind: Known["kind"]): LeanValue | undefined =>
    answered.find(({ example }) => example.outcome.kind === kind && isFailure(example.outcome))?.value;
  const failures = { raise: ownFailure("raise"), value: ownFailure("value") };
  const type = JSON.stringify(adapter.entry.returns);
  const isUnordered = /"t":"(set|dict)"/.test(type) && !/"t":"(list|tuples|record)"/.test(type);
  const own = new Map(isUnordered ? answered.map(({ example, value }) => [callKey(example), value]) : []);
  const encode = (example: Example, actual: Known): LeanValue | undefined => {
    if (isFailure(actual)) return failures[actual.kind] ?? adapter.encodeOutcome(actual);
    const value = adapter.encodeOutcome(actual);
    return value === undefined || !isUnordered ? value : inOrderOf(own.get(callKey(example)), value);
  };
  return (example, actual) => {
    const value = encode(example, actual);
    // Where one `none` stands for both `None` and an error, the type has no room for the difference.
    if (value !== undefined && isFailure(actual) && agrees(adapter, value, example.outcome)) return undefined;
    return withOwnState(adapter, example.args, value);
  };
}

function isBuilt(value: LeanValue | undefined): value is Built {
  return typeof value === "object" && "tag" in value;
}

function inOrderOf(model: LeanValue | undefined, value: LeanValue): LeanValue {
  if (isBuilt(model) && isBuilt(value))
    return { ...value, fields: value.fields.map((field, index) => inOrderOf(model.fields[index], field)) };
  if (!Array.isArray(model) || !Array.isArray(value) || typeof value[0] === "number") return value;
  const key = (item: LeanValue): string => JSON.stringify(isBuilt(item) ? item.fields[0] : item);
  const places = model.map(key);
  const place = (item: LeanValue): number => (places.includes(key(item)) ? places.indexOf(key(item)) : places.length);
  return value.toSorted((a, b) => place(a) - place(b));
}
