import { historyOf, objectOf, type Recorded } from "./objects.ts";
import { compareValues } from "./order.ts";
import { isHistory } from "./show-history.ts";
import { sizeOf } from "./size.ts";
import { checked } from "./standard.ts";
import type { PyModule, PyType, PyValue } from "./types.ts";

type Records = PyModule["records"];

/** Beyond this length, only whole stretches are removed. */
const SHORT = 24;

/** Values of the same type that are strictly smaller by `sizeOf`, the smallest first. */
export function shrinks(value: PyValue, type: PyType, records: Records): PyValue[] {
  const limit = sizeOf(value);
  const distinct = new Map(candidates(value, type, records).map((one) => [JSON.stringify(one), one]));
  return [...distinct.values()]
    .map((candidate) => ({ candidate, size: sizeOf(candidate) }))
    .filter(({ size }) => size < limit)
    .sort((a, b) => a.size - b.size)
    .map(({ candidate }) => candidate);
}

function candidates(value: PyValue, type: PyType, records: Records): PyValue[] {
  if (type.t === "union") {
    const own = type.of.find((option) => holds(option, value));
    const none: PyValue[] = type.of.some((option) => option.t === "none") ? [{ t: "none" }] : [];
    return [...none, ...(own ? candidates(value, own, records) : []), ...subtrees(value, type)];
  }
  const inner = (part: PyValue, partType: PyType | undefined): PyValue[] =>
    partType ? candidates(part, partType, records) : [];
  switch (value.t) {
    case "none":
    case "enum":
      return [];
    case "bool":
      return [{ t: "bool", v: false }];
    case "int": {
      const choices = type.t === "int" ? type.choices : undefined;
      return (choices ?? smallerIntegers(BigInt(value.v))).map((n) => ({ t: "int", v: String(n) }));
    }
    case "float": {
      const x = Number(value.v);
      return [0, 1, Math.trunc(x), Math.trunc(x / 2), -x].map((n) => ({ t: "float", v: String(n) }));
    }
    case "str": {
      const choices = type.t === "str" ? type.choices : undefined;
      return (choices ?? shorter([...value.v]).map((chars) => chars.join(""))).map((v) => ({ t: "str", v }));
    }
    case "bytes":
      return shorter(value.v).map((v) => ({ t: "bytes", v }));
    case "record": {
      if (isHistory(value, records)) return smallerHistories(value, records);
      const changed = oneChanged(value.v, (field, i) => inner(field, records[value.name]?.[i]?.type));
      return [...subtrees(value, type), ...changed.flatMap((v) => checked({ ...value, v }) ?? [])];
    }
    case "dict": {
      if (type.t !== "dict") return [];
      const changed = oneChanged(value.v, ([key, held]): [PyValue, PyValue][] => [
        ...inner(key, type.key).map((k): [PyValue, PyValue] => [k, held]),
        ...inner(held, type.value).map((v): [PyValue, PyValue] => [key, v]),
      ]);
      return [...shorter(value.v), ...changed].map((v) => ({ t: "dict", v: canonical(v, ([key]) => key) }));
    }
    default: {
      if (type.t === "tuple")
        return oneChanged(value.v, (item, i) => inner(item, type.of[i])).map((v) => ({ ...value, v }));
      if (type.t !== "list" && type.t !== "set" && type.t !== "tuples") return [];
      const changed = value.v.length <= SHORT ? oneChanged(value.v, (item) => inner(item, type.of)) : [];
      const rows = [...shorter(value.v), ...changed];
      return rows.map((v) => ({ t: value.t, v: value.t === "set" ? canonical(v, (item) => item) : v }));
    }
  }
}

/** Without runs of calls or all of one method's, and with a few smaller values for each argument. */
function smallerHistories(value: Recorded, records: Records): PyValue[] {
  const { created, calls } = historyOf(value);
  const withSmallerArgument = (call: Recorded): Recorded[] =>
    oneChanged(call.v, (arg, i) => {
      const options = shrinks(arg, records[call.name]?.[i]?.type as PyType, records);
      return isHistory(arg, records) ? options : options.filter((_, at) => at < 2 || at === options.length - 1);
    }).map((v) => ({ ...call, v }));
  const rows = [
    ...shorter(calls),
    ...[...new Set(calls.map(({ name }) => name))].map((name) => calls.filter((call) => call.name !== name)),
    ...(calls.length <= SHORT ? oneChanged(calls, withSmallerArgument) : []),
  ];
  return [
    ...rows.map((row) => objectOf(value.name, created, row)),
    ...withSmallerArgument(created).map((first) => objectOf(value.name, first, calls)),
  ];
}

function holds(type: PyType, value: PyValue): boolean {
  if (type.t === "union") return type.of.some((option) => holds(option, value));
  if (type.t === "record") return value.t === "record" && value.name === type.name;
  return value.t === (type.t === "tuples" ? "tuple" : type.t);
}

/** A tree's children, where they can stand in its place. */
function subtrees(value: PyValue, type: PyType): PyValue[] {
  if (value.t !== "record") return [];
  const parts = value.v.flatMap((field) => (field.t === "list" || field.t === "tuple" ? field.v : [field]));
  return parts.filter((part) => part.t === "record" && holds(type, part));
}

function smallerIntegers(n: bigint): bigint[] {
  const found = [0n, 1n, 2n, -1n, -n, n / 2n ** 32n, n / 256n, n / 10n, n < 0n ? n + 1n : n - 1n];
  for (let step = n / 2n; step !== 0n && found.length < 17; step /= 2n) found.push(n - step);
  return found;
}

/** Without each half, each quarter and so on, down to single items in a short list. */
function shorter<T>(items: readonly T[]): T[][] {
  const found: T[][] = [[], items.slice(1), items.slice(0, -1)];
  for (let width = items.length >> 1; width > 0 && items.length / width <= SHORT; width >>= 1) {
    for (let start = 0; start < items.length; start += width) found.push(items.toSpliced(start, width));
  }
  return found;
}

function oneChanged<T>(items: readonly T[], change: (item: T, index: number) => T[]): T[][] {
  return items.slice(0, SHORT).flatMap((item, i) => change(item, i).map((changed) => items.with(i, changed)));
}

function canonical<T>(items: T[], key: (item: T) => PyValue): T[] {
  const distinct = new Map(items.map((item) => [JSON.stringify(key(item)), item]));
  return [...distinct.values()].sort((a, b) => compareValues(key(a), key(b)));
}
