// The same Lean type can hold a Python value in several ways: an `Int` may count a date's days from any day.

import type { PyType } from "../../python/types.ts";
import { type Codec, type Encoding, type Representation, representationOf } from "./encoding.ts";
import type { Count, View } from "./views.ts";

type Measured<Part> = Encoding<Part> & { unit?: string; count?: Count | undefined };

export function countOf<Part>(encoding: Encoding<Part>): Count | undefined {
  return (encoding as Measured<Part>).count;
}

export function withUnit<Part>(encoding: Encoding<Part>, unit: string): Measured<Part> {
  return { ...encoding, unit };
}

/** `codec` is for the view's plainer type. */
export function throughView(type: PyType & { t: "record" }, view: View, codec: Codec): Codec {
  return {
    encode(value) {
      const plain = view.to(value);
      return plain && codec.encode(plain);
    },
    decode(value) {
      const plain = codec.decode(value);
      return plain && view.from(plain);
    },
    describe: () => ({ ...withUnit({ ...codec.describe(), type }, view.unit), count: view.count }),
  };
}

/** By the name of each Python type that is not held as its own fields. */
function unitsOf(encodings: readonly Measured<number>[]): Map<string, Set<string>> {
  const units = new Map<string, Set<string>>();
  for (const { kind, type, unit } of encodings) {
    if (type.t !== "record" || (unit === undefined && kind !== "scalar")) continue;
    units.set(type.name, (units.get(type.name) ?? new Set<string>()).add(unit ?? "number"));
  }
  return units;
}

export function hasOneUnitEach(codecs: readonly Codec[]): boolean {
  const fields = codecs.map((encoding, index) => ({ path: [index], encoding }));
  const all = representationOf({ type: { t: "tuple", of: [] }, fields }, codecs[0] as Codec);
  return [...unitsOf(all.encodings).values()].every(({ size }) => size === 1);
}

/** Whether goals can take one file's values to another's. A count goes to any other. */
export function areConvertible(a: Representation, b: Representation): boolean {
  const unitsIn = ({ encodings }: Representation): Map<string, Set<string>> =>
    unitsOf(encodings.map((one) => (countOf(one) ? withUnit(one, "count") : one)));
  const [ours, theirs] = [unitsIn(a), unitsIn(b)];
  return [...ours.keys(), ...theirs.keys()].every(
    (name) =>
      ours.has(name) &&
      theirs.has(name) &&
      new Set([...(ours.get(name) ?? []), ...(theirs.get(name) ?? [])]).size === 1,
  );
}
