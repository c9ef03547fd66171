import type { PyType } from "../../python/types.ts";
import type { Built, LeanField, LeanValue } from "../probe/protocol.ts";
import { asValue, type Known } from "../values.ts";
import type { CodecFinder } from "./codecs.ts";
import type { Described, FieldUse, Row } from "./encoding.ts";
import { RAISE, type ResultCodec, resultCodecs } from "./results.ts";
import { pairings } from "./scalars.ts";

/** One way to read a method's result: what the Python returns or raises, and the state that the call leaves. */
export interface Transition extends ResultCodec {
  /** Undefined where the result has none, so that the state stays as it was. */
  stateIn(value: LeanValue): LeanValue | undefined;
  withState(value: LeanValue, state: LeanValue): LeanValue;
}

/** The fields of a constructor that lie beside the state. */
interface Reply extends Pick<ResultCodec, "signalsErrors" | "noneIsError"> {
  fields: FieldUse<Described>[];
  encode(outcome: Known): LeanValue[] | undefined;
  decode(values: readonly LeanValue[]): Known | undefined;
}

const NOTHING: Known = { kind: "value", value: { t: "none" } };
/** An outcome alone does not say which state goes with it. `withState` supplies that. */
const NO_STATE: LeanValue = [];

/** The readings of a result that has no state in it. */
export function observations(finder: CodecFinder, returns: PyType, id: number): Transition[] {
  return resultCodecs(finder, returns, id).map((codec) => ({
    ...codec,
    stateIn: () => undefined,
    withState: (value) => value,
  }));
}

/** The readings of a result with a state of this class in it: alone or beside the answer, with errors inside or outside. */
export function transitions(finder: CodecFinder, returns: PyType, id: number, object: PyType): Transition[] {
  const shape = finder.shape(id);
  const always = withState(finder, returns, id, object);
  if (shape.form !== "data") return always;
  const [first, second] = shape.constructors.map(({ fields }) => fields);
  if (shape.type === "EStateM.Result" && first && second) {
    const error = second[0] && finder.filler(second[0].shape);
    const answers = besideState(finder, returns, first, object).filter(({ index }) => index === 1);
    return error === undefined ? [] : answers.map(({ transition }) => orErrorWithState(transition, error));
  }
  const failure = ["Option", "Except"].includes(shape.type) ? finder.filler(id) : undefined;
  if (failure === undefined || !second?.[0]) return always;
  const inner = withState(finder, returns, second[0].shape, object);
  return [...always, ...inner.map((transition) => orFailure(transition, returns, failure))];
}

function withState(finder: CodecFinder, returns: PyType, id: number, object: PyType): Transition[] {
  const [state] = finder.between(object, id);
  if (state) {
    const alone: Transition = {
      signalsErrors: false,
      noneIsError: false,
      encodeOutcome: ({ kind }) => (kind === "value" ? NO_STATE : undefined),
      decodeOutcome: () => NOTHING,
      stateIn: (value) => value,
      withState: (_, next) => next,
      describe: state.describe,
    };
    return returns.t === "none" ? [alone] : [];
  }
  const shape = finder.shape(id);
  const [only, ...others] = shape.form === "data" ? shape.constructors : [];
  if (!only || others.length > 0) return [];
  return besideState(finder, returns, only.fields, object).map(({ transition }) => transition);
}

/** The readings of a first constructor in which the field at `index` is the state. */
function besideState(
  finder: CodecFinder,
  returns: PyType,
  fields: readonly LeanField[],
  object: PyType,
): { index: number; transition: Transition }[] {
  return fields.flatMap(({ shape }, index) =>
    finder.between(object, shape).flatMap((state) =>
      replies(finder, returns, fields.toSpliced(index, 1)).map((reply) => {
        const partsOf = (value: LeanValue): LeanValue[] => (value as Built).fields;
        const row = { type: returns, fields: reply.fields.toSpliced(index, 0, { path: [], encoding: state }) };
        const transition: Transition = {
          signalsErrors: reply.signalsErrors,
          noneIsError: reply.noneIsError,
          encodeOutcome(outcome) {
            const encoded = reply.encode(outcome);
            return encoded && { tag: 0, fields: encoded.toSpliced(index, 0, NO_STATE) };
          },
          decodeOutcome: (value) => reply.decode(partsOf(value).toSpliced(index, 1)),
          stateIn: (value) => partsOf(value)[index],
          withState: (value, next) => ({ tag: 0, fields: partsOf(value).with(index, next) }),
          describe: () => ({ kind: "data", type: returns, constructors: [row] }),
        };
        return { index, transition };
      }),
    ),
  );
}

function replies(finder: CodecFinder, returns: PyType, fields: readonly LeanField[]): Reply[] {
  const [only, ...others] = fields;
  if (only && others.length === 0) {
    return resultCodecs(finder, returns, only.shape).map((codec) => ({
      ...codec,
      fields: [{ path: [], encoding: codec }],
      encode(outcome) {
        const value = codec.encodeOutcome(outcome);
        return value === undefined ? undefined : [value];
      },
      decode: ([value]) => codec.decodeOutcome(value as LeanValue),
    }));
  }
  const parts = finder.fieldsOf(returns);
  if (!parts) return [];
  const orders = pairings(
    parts.fields.map(({ name }) => name),
    fields.map(({ name }) => name),
  );
  return finder.rows(parts.fields, fields, orders).map((row) => ({
    signalsErrors: false,
    noneIsError: false,
    fields: row.fields,
    encode: (outcome) => (outcome.kind === "value" ? row.encode(parts.split(outcome.value) ?? []) : undefined),
    decode(values) {
      const decoded = row.decode(values);
      return asValue(decoded && parts.join(decoded));
    },
  }));
}

/** `Option` or `Except` around all of it: an error leaves the state as it was. */
function orFailure(inner: Transition, returns: PyType, failure: LeanValue): Transition {
  const insideOf = (value: LeanValue): LeanValue | undefined =>
    (value as Built).tag === 1 ? (value as Built).fields[0] : undefined;
  return {
    signalsErrors: true,
    noneIsError: false,
    encodeOutcome(outcome) {
      const value = outcome.kind === "value" ? inner.encodeOutcome(outcome) : undefined;
      return outcome.kind === "raise" ? failure : value === undefined ? undefined : { tag: 1, fields: [value] };
    },
    decodeOutcome(value) {
      const inside = insideOf(value);
      return inside === undefined ? RAISE : inner.decodeOutcome(inside);
    },
    stateIn(value) {
      const inside = insideOf(value);
      return inside === undefined ? undefined : inner.stateIn(inside);
    },
    withState(value, state) {
      const inside = insideOf(value);
      return inside === undefined ? value : { tag: 1, fields: [inner.withState(inside, state)] };
    },
    describe: () => ({
      kind: "data",
      type: returns,
      constructors: [
        { constant: RAISE, hasFields: (failure as Built).fields.length > 0 },
        { type: returns, fields: [{ path: [], encoding: inner }] },
      ],
    }),
  };
}

/** `EStateM`'s result: an answer or an error, and after either the state. */
function orErrorWithState(answer: Transition, error: LeanValue): Transition {
  return {
    signalsErrors: true,
    noneIsError: false,
    encodeOutcome: (outcome) =>
      outcome.kind === "raise" ? { tag: 1, fields: [error, NO_STATE] } : answer.encodeOutcome(outcome),
    decodeOutcome: (value) => ((value as Built).tag === 1 ? RAISE : answer.decodeOutcome(value)),
    stateIn: answer.stateIn,
    withState: (value, state) => ({ ...(value as Built), fields: (value as Built).fields.with(1, state) }),
    describe() {
      const encoding = answer.describe();
      const row = (encoding as typeof encoding & { kind: "data" }).constructors[0] as Row<Described>;
      const state = (row.fields[1] as FieldUse<Described>).encoding;
      return { kind: "data", type: row.type, constructors: [row, { constant: RAISE, hasFields: true, state }] };
    },
  };
}
