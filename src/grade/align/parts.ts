import type { PyType, PyValue } from "../../python/types.ts";
import type { Shape } from "../probe/protocol.ts";
import { dictOf, hasRepeatedKey, intValue, setOf } from "../values.ts";

/** A Python value seen as a row or a sequence of others. */
export interface Parts {
  split(value: PyValue): PyValue[] | undefined;
  join(parts: PyValue[]): PyValue | undefined;
}

export function tagged(t: "list" | "tuple"): Parts {
  return { split: (value) => (value.t === t ? value.v : undefined), join: (v) => ({ t, v }) };
}

export function sequenceOf(type: PyType, item: Shape): (Parts & { item: PyType }) | undefined {
  switch (type.t) {
    case "list":
      if (type.class !== "OrderedDict") return { item: type.of, ...tagged("list") };
      return { item: type.of, ...tagged("list"), join: (v) => (hasRepeatedKey(v) ? undefined : { t: "list", v }) };
    case "tuples":
      return { item: type.of, ...tagged("tuple") };
    case "tuple":
      if (new Set(type.of.map((part) => JSON.stringify(part))).size !== 1) return undefined;
      return {
        ...tagged("tuple"),
        item: type.of[0] as PyType,
        join: (v) => (v.length === type.of.length ? { t: "tuple", v } : undefined),
      };
    case "set":
      return { item: type.of, split: (value) => (value.t === "set" ? value.v : undefined), join: setOf };
    case "dict":
      return {
        item: { t: "tuple", of: [type.key, type.value] },
        split: (value) => (value.t === "dict" ? value.v.map((v) => ({ t: "tuple", v })) : undefined),
        join: (pairs) => dictOf(pairs.map((pair) => (pair as { v: PyValue[] }).v as [PyValue, PyValue])),
      };
    case "bytes":
    case "str": {
      // Either may be a sequence of characters or of numbers in Lean.
      const isText = item.form === "char";
      const part = (code: number): PyValue => (isText ? { t: "str", v: String.fromCodePoint(code) } : intValue(code));
      const code = (value: PyValue): number =>
        value.t === "str" ? (value.v.codePointAt(0) as number) : Number((value as { v: string }).v);
      const limit = type.t === "bytes" ? 0xff : 0x10ffff;
      if (!isText && item.form !== "int") return undefined;
      return {
        item: { t: isText ? "str" : "int" },
        split(value) {
          if (value.t === "bytes") return value.v.map(part);
          return value.t === "str" ? [...value.v].map((v) => part(code({ t: "str", v }))) : undefined;
        },
        join(parts) {
          const codes = parts.map(code);
          if (codes.some((n) => n < 0 || n > limit)) return undefined;
          return type.t === "bytes"
            ? { t: "bytes", v: codes }
            : { t: "str", v: codes.map((n) => String.fromCodePoint(n)).join("") };
        },
      };
    }
    default:
      return undefined;
  }
}
