import { isStandard } from "../../python/standard.ts";
import type { PyModule, PyType, PyValue } from "../../python/types.ts";
import { standardSample } from "./standard-changes.ts";

/** The smallest value of a type, or a second one that differs from it. */
export function sampleOf(type: PyType, records: PyModule["records"], other = false, depth = 0): PyValue | undefined {
  const inner = (part: PyType): PyValue | undefined =>
    depth > 4 ? undefined : sampleOf(part, records, other, depth + 1);
  const row = (parts: readonly PyType[]): PyValue[] | undefined => {
    const values = parts.map(inner);
    return values.includes(undefined) ? undefined : (values as PyValue[]);
  };
  switch (type.t) {
    case "none":
      return { t: "none" };
    case "bool":
      return { t: "bool", v: other };
    case "int":
      return { t: "int", v: type.choices?.at(other ? -1 : 0) ?? (other ? "7" : "0") };
    case "float":
      return { t: type.t, v: other ? "7" : "0" };
    case "str":
      return { t: "str", v: type.choices?.at(other ? -1 : 0) ?? (other ? "q" : "") };
    case "bytes":
      return { t: "bytes", v: other ? [7] : [] };
    case "list":
    case "set":
    case "tuples":
      return { t: type.t === "tuples" ? "tuple" : type.t, v: (other && row([type.of])) || [] };
    case "dict": {
      const pair = other && row([type.key, type.value]);
      return { t: "dict", v: pair ? [pair as [PyValue, PyValue]] : [] };
    }
    case "enum":
      return { t: "enum", name: type.name, v: type.members.at(other ? -1 : 0) ?? "" };
    case "tuple": {
      const v = row(type.of);
      return v && { t: "tuple", v };
    }
    case "record": {
      if (isStandard(type.name)) return standardSample(type.name, other);
      const v = row((records[type.name] ?? []).map((field) => field.type));
      return v && { t: "record", name: type.name, v };
    }
    case "union":
      return type.of.some(({ t }) => t === "none") && depth > (other ? 1 : 0)
        ? { t: "none" }
        : inner(type.of.find(({ t }) => t !== "none") as PyType);
    default:
      return undefined;
  }
}
