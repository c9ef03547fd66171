import type { PyType } from "../../python/types.ts";
import type { Encoding, Representation } from "../align/encoding.ts";
import type { Distinct, Meaning } from "../probe/goals.ts";

export function distinctOf({ t }: PyType): Distinct | null {
  return t === "set" ? "items" : t === "dict" ? "keys" : null;
}

/** Which Lean values are Python values, and which are the same one. Inside itself, a type is taken as exact. */
export function meaningOf(
  representation: Representation,
  id: number,
  isInput = false,
  enclosing: readonly number[] = [],
): Meaning {
  const encoding = representation.encodings[id] as Encoding<number>;
  if (encoding.kind === "state") return { state: { name: encoding.type.name } };
  if (encoding.kind === "scalar" || enclosing.includes(id)) return "exact";
  const inner = (part: number): Meaning => meaningOf(representation, part, isInput, [...enclosing, id]);
  const { type } = encoding;
  if (encoding.kind === "sequence") {
    const isNumbered = representation.encodings[encoding.item]?.type.t === "int";
    const item = type.t === "bytes" ? "byte" : type.t === "str" && isNumbered ? "codePoint" : inner(encoding.item);
    // An `OrderedDict`'s keys differ, but as an answer it is not the same in another order.
    const hasKeys = isInput && type.t === "list" && type.class === "OrderedDict";
    const [distinct, length] = [
      hasKeys ? ("keys" as const) : distinctOf(type),
      type.t === "tuple" ? type.of.length : null,
    ];
    return item === "exact" && !distinct && length === null ? "exact" : { sequence: { item, distinct, length } };
  }
  const constructors = encoding.constructors.map((use) => {
    if (use && "fields" in use) return use.fields.map((field) => inner(field.encoding));
    if (use?.state !== undefined) return ["ignored" as const, inner(use.state)];
    return use?.hasFields ? null : [];
  });
  return constructors.every((fields) => fields?.every((field) => field === "exact"))
    ? "exact"
    : { data: { constructors } };
}

export function paramMeanings(representation: Representation): Meaning[] {
  return representation.params.fields.map(({ encoding }) => meaningOf(representation, encoding, true));
}
