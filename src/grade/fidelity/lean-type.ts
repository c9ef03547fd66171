import { classOf } from "../../python/objects.ts";
import { className } from "../../python/show-standard.ts";
import { DATE, DECIMAL, FRACTION, isFunction, isTemporal } from "../../python/standard.ts";
import type { Entry, PyType } from "../../python/types.ts";

const SCALARS = { none: "Unit", bool: "Bool", int: "Int", float: "Float", str: "String", bytes: "List UInt8" };

function atom(type: PyType): string {
  const text = leanType(type);
  return text.includes(" ") && !(type.t === "record" && isFunction(type.name)) ? `(${text})` : text;
}

function recordType({ name, arguments: parts = [] }: PyType & { t: "record" }): string {
  if (name === DECIMAL || name === FRACTION) return "Rat";
  if (isTemporal(name)) return name === DATE ? "Date" : "Int";
  return isFunction(name) ? `(${parts.map(leanType).join(" → ")})` : [className(name), ...parts.map(atom)].join(" ");
}

function leanType(type: PyType): string {
  switch (type.t) {
    case "list":
    case "set":
    case "tuples":
      return `List ${atom(type.of)}`;
    case "dict":
      return `List ${atom({ t: "tuple", of: [type.key, type.value] })}`;
    case "tuple":
      return type.of.map((part) => (/[×⊕]/.test(leanType(part)) ? atom(part) : leanType(part))).join(" × ") || "Unit";
    case "union": {
      const present = type.of.filter(({ t }) => t !== "none");
      const inside: PyType = present.length === 1 ? (present[0] as PyType) : { t: "union", of: present };
      if (present.length < type.of.length) return `Option ${atom(inside)}`;
      return present.length > 1 ? present.map(atom).join(" ⊕ ") : leanType(present[0] as PyType);
    }
    case "record":
      return recordType(type);
    case "enum":
      return type.name;
    default:
      return type.t === "unsupported" ? "_" : SCALARS[type.t];
  }
}

/** A method gives the state that it leaves, and then its answer. */
function resultOf(entry: Entry): PyType {
  const name = classOf(entry);
  if (name === undefined || entry.observes) return entry.returns;
  const state: PyType = { t: "record", name };
  return entry.returns.t === "none" ? state : { t: "tuple", of: [state, entry.returns] };
}

/** One of the Lean types that fit. A class or an enumeration is a type of the same name, for the author to declare. */
export function leanSignature(entry: Entry, raises: boolean): string {
  const { params } = entry;
  const returns = resultOf(entry);
  const result = raises ? `Except String ${atom(returns)}` : leanType(returns);
  return [...params.map(({ type }) => leanType(type)), result].join(" → ");
}
