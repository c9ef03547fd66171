import { DECIMAL, integersOf } from "./standard.ts";
import type { PyValue } from "./types.ts";

const RANKS: Partial<Record<PyValue["t"], number>> = { none: 0, bool: 1, int: 2, float: 2, str: 3, bytes: 4 };

/** The canonical order of a set's elements and a dict's keys: the same as `order` in python/veribench_cases/values.py. */
export function compareValues(a: PyValue, b: PyValue): number {
  return compareKeys(keyOf(a), keyOf(b));
}

type Key = number | bigint | Key[];

function keyOf(value: PyValue): Key {
  const rank = RANKS[value.t] ?? 5;
  const node = (name: string, items: Key[]): Key => [rank, codes(value.t), codes(name), items];
  switch (value.t) {
    case "none":
      return [rank];
    case "bool":
    case "float":
      return [rank, Number(value.v)];
    case "int":
      return [rank, BigInt(value.v)];
    case "str":
      return [rank, codes(value.v)];
    case "bytes":
      return [rank, value.v];
    case "enum":
      return node(value.name, [codes(value.v)]);
    case "dict":
      return node(
        "",
        value.v.map((pair) => pair.map(keyOf)),
      );
    case "record":
      return node(value.name, value.name === DECIMAL ? withoutTrailingZeros(integersOf(value)) : value.v.map(keyOf));
    default:
      return node("", value.v.map(keyOf));
  }
}

/** The same for equal decimals. */
function withoutTrailingZeros([coefficient = 0n, places = 0n]: bigint[]): Key[] {
  const zeros = BigInt(String(coefficient).length - String(coefficient).replace(/0+$/, "").length);
  return coefficient === 0n ? [0n, 0n] : [coefficient / 10n ** zeros, places - zeros];
}

function codes(text: string): number[] {
  return Array.from(text, (char) => char.codePointAt(0) ?? 0);
}

function compareKeys(a: Key, b: Key): number {
  if (!Array.isArray(a) || !Array.isArray(b)) return a < b ? -1 : a > b ? 1 : 0;
  for (const [i, part] of a.entries()) {
    const other = b[i];
    const order = other === undefined ? 1 : compareKeys(part, other);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}
