import { checked, isStandard } from "../../python/standard.ts";
import type { PyModule, PyType, PyValue } from "../../python/types.ts";
import { SEARCH } from "../budgets.ts";
import { indexes, product, spread, takingTurns } from "../lists.ts";
import { dictOf, intValue, setOf } from "../values.ts";
import { sampleOf } from "./samples.ts";
import { standardChanges } from "./standard-changes.ts";

/** A value seen as its parts. `rebuild` gives undefined where the type has no such value, as for a set with a repeat. */
interface Parts {
  items: PyValue[];
  isResizable: boolean;
  rebuild(items: PyValue[]): PyValue | undefined;
}

const textOf = (item: PyValue): string => (item as { v: string }).v;

export function partsOf(value: PyValue): Parts | undefined {
  const sequence = (items: PyValue[], rebuild: Parts["rebuild"]): Parts => ({ items, isResizable: true, rebuild });
  switch (value.t) {
    case "str":
      return sequence(
        [...value.v].map((v) => ({ t: "str", v })),
        (items) => ({ t: "str", v: items.map(textOf).join("") }),
      );
    case "bytes":
      return sequence(value.v.map(intValue), (items) => ({
        t: "bytes",
        v: items.map((item) => Number(BigInt.asUintN(8, BigInt(textOf(item))))),
      }));
    case "list":
      return sequence(value.v, (v) => ({ t: "list", v }));
    case "set":
      return sequence(value.v, setOf);
    case "dict":
      return sequence(
        value.v.map((v) => ({ t: "tuple", v })),
        (items) => dictOf(items.map((item) => (item as { v: PyValue[] }).v as [PyValue, PyValue])),
      );
    case "tuple":
      return { items: value.v, isResizable: false, rebuild: (v) => ({ ...value, v }) };
    case "record":
      return { items: value.v, isResizable: false, rebuild: (v) => checked({ ...value, v }) };
    default:
      return undefined;
  }
}

/** The most items in any one sequence of the value. */
export function longestSequence(value: PyValue): number {
  const items = partsOf(value)?.items ?? [];
  return Math.max(items.length, ...(value.t === "str" ? [] : items.slice(0, SEARCH.positions).map(longestSequence)));
}

function characterEdits(character: PyValue, alphabet: readonly string[]): PyValue[] {
  const next = textOf(character) < "~" ? String.fromCharCode(textOf(character).charCodeAt(0) + 1) : "a";
  return [next, ...alphabet].map((v) => ({ t: "str", v }));
}

/** The value with one edit at any one place. Every place has its first edit before any has its second. */
export function editsOf(value: PyValue, alphabet: readonly string[]): PyValue[] {
  if (value.t === "int") return [intValue(BigInt(value.v) + 1n), intValue(BigInt(value.v) - 1n)];
  if (value.t === "bool") return [{ t: "bool", v: !value.v }];
  if (value.t === "float") return [{ t: "float", v: String(Number(value.v) * 1.001 + 0.001) }];
  if (value.t === "record" && isStandard(value.name))
    return standardChanges(value.name).flatMap((change) => change.apply(value, []) ?? []);
  const parts = partsOf(value);
  if (!parts) return [];
  const { items, isResizable, rebuild } = parts;
  const columns = spread(indexes(items.length), SEARCH.positions).map((index) => {
    const [item, next] = [items[index] as PyValue, items[index + 1]];
    const inner = value.t === "str" ? characterEdits(item, alphabet) : editsOf(item, alphabet);
    const replaced = inner.slice(0, SEARCH.edits).map((other) => items.with(index, other));
    if (!isResizable) return replaced;
    const inserted = [item, ...inner.slice(value.t === "str" ? 1 : 0, SEARCH.insertions)];
    return takingTurns([
      replaced,
      [items.toSpliced(index, 1), ...(next ? [items.toSpliced(index, 2, next, item)] : [])],
      inserted.map((other) => items.toSpliced(index, 0, other)),
    ]);
  });
  return takingTurns(columns).flatMap((edited) => rebuild(edited) ?? []);
}

/**
 * The value with one of its integers moved by one of `numbers`. Sums keep a congruence. `k`, `k - n` and `k / n` are the
 * other root of an equation that has `k` as a factor's constant or as a coefficient.
 */
export function shiftsOf(value: PyValue, numbers: readonly bigint[]): PyValue[] {
  if (value.t === "int") {
    const n = BigInt(value.v);
    const moves = (k: bigint): bigint[] => [
      n + k,
      n - k,
      k,
      k - n,
      n * k,
      ...(n !== 0n && k % n === 0n ? [k / n] : []),
    ];
    return takingTurns(numbers.map(moves)).map(intValue);
  }
  const parts = value.t === "str" ? undefined : partsOf(value);
  if (!parts) return [];
  const { items, isResizable, rebuild } = parts;
  const places = isResizable ? spread(indexes(items.length), 2) : indexes(items.length);
  const columns = places.map((index) =>
    shiftsOf(items[index] as PyValue, numbers).flatMap((other) => rebuild(items.with(index, other)) ?? []),
  );
  return takingTurns(columns);
}

/** Up to `limit` of a type's smallest values. Text is spelt from `alphabet`. */
export function smallValues(
  type: PyType,
  context: { records: PyModule["records"]; alphabet: readonly string[] },
  limit: number,
): PyValue[] {
  const within = (part: PyType): PyValue[] =>
    limit > 1 ? smallValues(part, context, Math.floor(Math.sqrt(limit))) : [];
  const rows = (columns: readonly PyValue[][]): PyValue[][] => product(columns, limit);
  // A single item ranges further than the three smallest, which would all meet a bound such as `-1 ≤ x ≤ 1`.
  const sequences = (items: PyValue[]): PyValue[][] =>
    indexes(SEARCH.smallLength + 1).flatMap((length) =>
      rows(indexes(length).map(() => (length === 1 ? items : items.slice(0, 3)))),
    );
  const ofItems = (items: PyValue[]): PyValue[] => {
    const empty = partsOf(sampleOf(type, context.records) as PyValue) as Parts;
    return sequences(items).flatMap((chosen) => empty.rebuild(chosen) ?? []);
  };
  const all = (): PyValue[] => {
    switch (type.t) {
      case "int":
        if (type.choices) return type.choices.map((v) => ({ t: "int", v }));
        return indexes(limit).map((step) => intValue(step % 2 === 0 ? -step / 2 || 0 : (step + 1) / 2));
      case "enum":
        return type.members.map((v) => ({ t: "enum", name: type.name, v }));
      case "str":
        if (type.choices) return type.choices.map((v) => ({ t: "str", v }));
        return ofItems(context.alphabet.map((v) => ({ t: "str", v })));
      case "bytes":
        return ofItems([0, 1, 255].map(intValue));
      case "list":
      case "set":
        return ofItems(within(type.of));
      case "tuples":
        return sequences(within(type.of)).map((v) => ({ t: "tuple", v }));
      case "dict":
        return ofItems(within({ t: "tuple", of: [type.key, type.value] }));
      case "tuple":
        return rows(type.of.map(within)).map((v) => ({ t: "tuple", v }));
      case "record":
        return rows((context.records[type.name] ?? []).map((field) => within(field.type))).flatMap(
          (v) => checked({ t: "record", name: type.name, v }) ?? [],
        );
      case "union":
        return takingTurns(type.of.map((member) => smallValues(member, context, limit)));
      default:
        return [false, true].flatMap((other) => sampleOf(type, context.records, other) ?? []);
    }
  };
  return all().slice(0, limit);
}
