import type { PyType, PyValue } from "../../python/types.ts";
import type { LeanValue } from "../probe/protocol.ts";
import type { Known } from "../values.ts";

/** One way to read a Python type as a Lean type. Either direction gives undefined for a value with no counterpart. */
export interface ScalarCodec {
  encode(value: PyValue): LeanValue | undefined;
  decode(value: LeanValue): PyValue | undefined;
}

export interface Codec extends ScalarCodec, Described {}

/** What a codec does, as data, so that the same reading can be written as a Lean term. `Part` names another encoding. */
export type Encoding<Part> =
  | { kind: "scalar"; type: PyType }
  /** The state of an object of this class. In a result, it stands beside the answer and is no part of it. */
  | { kind: "state"; type: PyType & { t: "record" } }
  | { kind: "sequence"; type: PyType; item: Part }
  /** By tag. Null for a constructor that stands for no Python value. */
  | { kind: "data"; type: PyType; constructors: (ConstructorUse<Part> | null)[] };

/**
 * A constructor stands for one outcome whatever its fields are, or its fields hold a value of `type`.
 * With `state`, it has two fields: an error, and the state that the error leaves.
 */
export type ConstructorUse<Part> = { constant: Known; hasFields?: boolean; state?: Part } | Row<Part>;

export interface Row<Part> {
  type: PyType;
  fields: FieldUse<Part>[];
}

export interface FieldUse<Part> {
  /** Where it lies in the Python value: `[]` is all of it, and `[1, 0]` the first part of its second part. */
  path: number[];
  /** It holds that part and all that follow, as `(b, c)` does in `(a, (b, c))`. */
  isRest?: true;
  encoding: Part;
}

/** A function, since a type may hold itself. */
export interface Described {
  describe(): Encoding<Described>;
}

/** How a definition takes the Python's arguments and gives its outcome. Numbers are indexes into `encodings`. */
export interface Representation {
  encodings: Encoding<number>[];
  params: Row<number>;
  result: number;
}

export function representationOf(params: Row<Described>, result: Described): Representation {
  const encodings: Encoding<number>[] = [];
  const ids = new Map<Described, number>();
  const row = ({ type, fields }: Row<Described>): Row<number> => ({
    type,
    fields: fields.map((field) => ({ ...field, encoding: idOf(field.encoding) })),
  });
  const numbered = (encoding: Encoding<Described>): Encoding<number> => {
    if (encoding.kind === "scalar" || encoding.kind === "state") return encoding;
    if (encoding.kind === "sequence") return { ...encoding, item: idOf(encoding.item) };
    return { ...encoding, constructors: encoding.constructors.map((use) => use && numberedUse(use)) };
  };
  const numberedUse = (use: ConstructorUse<Described>): ConstructorUse<number> => {
    if ("fields" in use) return row(use);
    const { state, ...rest } = use;
    return state ? { ...rest, state: idOf(state) } : rest;
  };
  const idOf = (part: Described): number => {
    const id = ids.get(part) ?? ids.size;
    if (id === ids.size) {
      ids.set(part, id);
      encodings[id] = numbered(part.describe());
    }
    return id;
  };
  return { encodings, params: row(params), result: idOf(result) };
}

/** The encoding of a type of which only this constructor is used. */
export function onlyConstructor(type: PyType, tag: number, use: ConstructorUse<Described>): Encoding<Described> {
  return { kind: "data", type, constructors: [...Array<null>(tag).fill(null), use] };
}

export function constructorUse(part: Described, tag: number): ConstructorUse<Described> | null {
  const encoding = part.describe();
  return encoding.kind === "data" ? (encoding.constructors[tag] ?? null) : null;
}
