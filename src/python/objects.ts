import type { Call, Entry, PyModule, PyType, PyValue } from "./types.ts";

// Objects with state. The value of one is its history: see `PyModule.classes`.

export type Recorded = PyValue & { t: "record" };

export function isObjectType({ classes = [] }: PyModule, type: PyType): type is PyType & { t: "record" } {
  return type.t === "record" && classes.includes(type.name);
}

function holdsObjects(module: PyModule, type: PyType, enclosing: readonly string[] = []): boolean {
  const inside = (part: PyType): boolean =>
    holdsObjects(module, part, type.t === "record" ? [...enclosing, type.name] : enclosing);
  if (type.t === "record") {
    const fields = enclosing.includes(type.name) ? [] : (module.records[type.name] ?? []);
    return isObjectType(module, type) || fields.some((field) => inside(field.type));
  }
  if (type.t === "dict") return inside(type.value);
  return "of" in type && [type.of].flat().some(inside);
}

export function usesObjects(module: PyModule, { makes, params }: Entry): boolean {
  return makes !== undefined || params.some(({ type }) => holdsObjects(module, type));
}

/** The class of the object that an entry makes, or else may change. */
export function classOf({ makes, params, receiver }: Entry): string | undefined {
  const type = receiver === undefined ? undefined : params[receiver]?.type;
  return makes ?? (type?.t === "record" ? type.name : undefined);
}

/** All that it does shows only in later calls, unless it raises. */
export function returnsNothing(entry: Entry): boolean {
  return entry.returns.t === "none" && classOf(entry) !== undefined;
}

export function historyOf(object: Recorded): { created: Recorded; calls: Recorded[] } {
  const [created, calls] = object.v as [Recorded, { v: Recorded[] } & PyValue];
  return { created, calls: calls.v };
}

export function objectOf(name: string, created: Recorded, calls: readonly Recorded[]): Recorded {
  return { t: "record", name, v: [created, { t: "list", v: [...calls] }] };
}

/** The object that a call makes, or its receiver afterwards. */
export function objectAfter(entry: Entry, args: readonly PyValue[]): Recorded | undefined {
  const { name, makes, receiver } = entry;
  if (makes !== undefined) return objectOf(makes, { t: "record", name, v: [...args] }, []);
  if (receiver === undefined) return undefined;
  const before = args[receiver] as Recorded;
  const { created, calls } = historyOf(before);
  return objectOf(before.name, created, [...calls, { t: "record", name, v: args.toSpliced(receiver, 1) }]);
}

/** A call from a history, made on `object`. */
export function callOn({ receiver = 0 }: Entry, recorded: Recorded, object: PyValue): Call {
  return { entry: recorded.name, args: recorded.v.toSpliced(receiver, 0, object) };
}

/** The value with each outermost object replaced. */
export function mapObjects(module: PyModule, value: PyValue, replace: (object: Recorded) => PyValue): PyValue {
  if (value.t === "record" && module.classes?.includes(value.name)) return replace(value);
  const inside = (part: PyValue): PyValue => mapObjects(module, part, replace);
  if (value.t === "dict") return { ...value, v: value.v.map(([key, item]): [PyValue, PyValue] => [key, inside(item)]) };
  const isRow = value.t === "list" || value.t === "tuple" || value.t === "record";
  return isRow ? { ...value, v: value.v.map(inside) } : value;
}

export function objectsIn(module: PyModule, values: readonly PyValue[]): Recorded[] {
  const found: Recorded[] = [];
  for (const value of values) mapObjects(module, value, (object) => found[found.push(object) - 1] as Recorded);
  return found;
}
