import type { PyType, PyValue } from "../../python/types.ts";
import { indexes, permutations } from "../lists.ts";
import type { Built, Shape } from "../probe/protocol.ts";
import type { ScalarCodec } from "./encoding.ts";
import { numberCodec } from "./numbers.ts";

const MAX_PERMUTED = 4;

export function plainName(name: string): string {
  return name.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, "");
}

/** Where each of `theirs` stands in `ours`. It is -1 for one that is not there, or that is spelt like another. */
export function positionsByName(ours: readonly string[], theirs: readonly string[]): number[] {
  const positions = theirs.map((name) => ours.map(plainName).indexOf(plainName(name)));
  return positions.map((at) => (positions.indexOf(at) === positions.lastIndexOf(at) ? at : -1));
}

/** The orders that leave each known position as it is. */
export function ordersKeeping(positions: number[], orders: readonly number[][]): number[][] {
  if (!positions.includes(-1)) return [positions];
  return orders.filter((order) => positions.every((at, index) => at < 0 || order[index] === at));
}

/** Ways to pair two lists of names: by name where they match, and the rest in any order, the given one first. */
export function pairings(ours: readonly string[], theirs: readonly string[]): number[][] {
  if (ours.length !== theirs.length) return [];
  const orders = ours.length <= MAX_PERMUTED ? permutations(ours.length) : [indexes(ours.length)];
  return ordersKeeping(positionsByName(ours, theirs), orders);
}

const characterCodec: ScalarCodec = {
  encode: (value) => (value.t === "str" && [...value.v].length === 1 ? value.v.codePointAt(0) : undefined),
  decode: (value) => ({ t: "str", v: String.fromCodePoint(value as number) }),
};

/** `values[tag]` is what each constructor stands for. */
function enumerationCodec(values: readonly (PyValue | undefined)[]): ScalarCodec {
  const keys = values.map((value) => JSON.stringify(value));
  return {
    encode(value) {
      const tag = keys.indexOf(JSON.stringify(value));
      return tag < 0 ? undefined : { tag, fields: [] };
    },
    decode: (value) => values[(value as Built).tag],
  };
}

function enumerationCodecs(type: PyType, names: string[], strings: readonly string[]): ScalarCodec[] {
  const over = (members: string[], value: (member: string) => PyValue): ScalarCodec[] =>
    pairings(members, names).map((order) => enumerationCodec(order.map((index) => value(members[index] as string))));
  if (type.t === "none") return names.length === 1 ? [enumerationCodec([{ t: "none" }])] : [];
  if (type.t === "enum") return over(type.members, (v) => ({ t: "enum", name: type.name, v }));
  if ((type.t === "str" || type.t === "int") && type.choices) return over(type.choices, (v) => ({ t: type.t, v }));
  if (type.t !== "str") return [];
  const spelled = names.map((name) => strings.find((text) => plainName(text) === plainName(name)));
  if (spelled.every((text) => text === undefined)) return [];
  return [enumerationCodec(spelled.map((v) => (v === undefined ? undefined : { t: "str", v })))];
}

/** Codecs for types with no parts. `strings` are those that the Python was seen to use. */
export function scalarCodecs(type: PyType, shape: Shape, strings: readonly string[]): ScalarCodec[] {
  const number = numberCodec(type, shape);
  if (number) return [number];
  if (shape.form === "char") return type.t === "str" ? [characterCodec] : [];
  if (shape.form !== "data" || shape.constructors.some(({ fields }) => fields.length > 0)) return [];
  if (shape.type === "Bool") {
    return type.t === "bool" ? [enumerationCodec([false, true].map((v) => ({ t: "bool", v })))] : [];
  }
  const names = shape.constructors.map(({ name }) => name);
  return enumerationCodecs(type, names, strings);
}
