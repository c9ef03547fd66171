import { returnsNothing } from "../python/objects.ts";
import { compareValues } from "../python/order.ts";
import { sizeOf } from "../python/size.ts";
import { DECIMAL, integersOf, type Ratio, ratioOf } from "../python/standard.ts";
import type { Call, Entry, Outcome, PyValue } from "../python/types.ts";

/** Floats agree within this, relative to their size. */
const FLOAT_TOLERANCE = 1e-9;

/** Python rounds a `Decimal` to so many digits. One that has them all agrees but for the last few. */
const DECIMAL_DIGITS = { kept: 28, compared: 25n };

/** What a function does on a valid input. */
export type Known = Extract<Outcome, { kind: "value" | "raise" }>;

export interface Example extends Call {
  outcome: Known;
}

export function isExample<T extends { outcome: Outcome }>(item: T): item is T & { outcome: Known } {
  return item.outcome.kind === "value" || item.outcome.kind === "raise";
}

export function examplesOf<T extends Call & { outcome: Outcome }>(
  cases: readonly T[],
  entry: string,
): (T & { outcome: Known })[] {
  return cases.filter((item) => item.entry === entry).filter(isExample);
}

/** A constructor or a method that returns nothing and never raises. */
export function isSilent(entry: Entry, cases: readonly (Call & { outcome: Outcome })[]): boolean {
  return returnsNothing(entry) && examplesOf(cases, entry.name).every(({ outcome }) => outcome.kind === "value");
}

export function asValue(value: PyValue | undefined): Known | undefined {
  return value && { kind: "value", value };
}

const argumentKeys = new WeakMap<readonly PyValue[], string>();

export function callKey({ entry, args }: Call): string {
  const key = argumentKeys.get(args) ?? JSON.stringify(args);
  argumentKeys.set(args, key);
  return entry + key;
}

export function callSize({ args }: Call): number {
  return args.reduce((total, arg) => total + sizeOf(arg), 0);
}

export function smallestFirst<T extends Call>(calls: readonly T[]): T[] {
  return calls
    .map((call) => ({ call, size: callSize(call) }))
    .sort((a, b) => a.size - b.size)
    .map(({ call }) => call);
}

export function intValue(value: bigint | number): PyValue {
  return { t: "int", v: String(value) };
}

/** The items of a list, the bytes of bytes, the characters of text. */
export function itemsOf(value: PyValue): unknown[] | undefined {
  if (value.t === "str") return [...value.v];
  return value.t === "list" || value.t === "bytes" ? value.v : undefined;
}

export function stringsIn(value: PyValue): string[] {
  if (value.t === "str") return [value.v];
  return value.t !== "bytes" && "v" in value && Array.isArray(value.v) ? value.v.flat().flatMap(stringsIn) : [];
}

export function withItems(model: PyValue, items: readonly unknown[]): PyValue {
  return { ...model, v: model.t === "str" ? items.join("") : items } as PyValue;
}

/** Undefined where an element repeats. */
export function setOf(items: readonly PyValue[]): PyValue | undefined {
  const v = items.toSorted(compareValues);
  return hasRepeat(v) ? undefined : { t: "set", v };
}

export function dictOf(entries: readonly [PyValue, PyValue][]): PyValue | undefined {
  const v = entries.toSorted(([a], [b]) => compareValues(a, b));
  return hasRepeat(v.map(([key]) => key)) ? undefined : { t: "dict", v };
}

/** Of the pairs of an `OrderedDict`. */
export function hasRepeatedKey(pairs: readonly PyValue[]): boolean {
  return !setOf(pairs.map((pair) => (pair as { v: PyValue[] }).v[0] as PyValue));
}

function hasRepeat(sorted: readonly PyValue[]): boolean {
  return sorted.some((item, index) => index > 0 && compareValues(item, sorted[index - 1] as PyValue) === 0);
}

function sameItems<T>(a: readonly T[], b: readonly T[], same: (a: T, b: T) => boolean): boolean {
  return a.length === b.length && a.every((item, index) => same(item, b[index] as T));
}

export function isNumber(value: PyValue): value is PyValue & { t: "int" | "float" } {
  return value.t === "int" || value.t === "float";
}

function isClose(x: number, y: number): boolean {
  if (!Number.isFinite(x) || !Number.isFinite(y)) return Object.is(x, y);
  return Math.abs(x - y) <= FLOAT_TOLERANCE * Math.max(Math.abs(x), Math.abs(y));
}

/** A fraction's digits may never end. */
function mayBeRounded(value: PyValue): boolean {
  if (value.t !== "record") return false;
  return value.name !== DECIMAL || String(integersOf(value)[0]).replace("-", "").length >= DECIMAL_DIGITS.kept;
}

function isSameRatio(a: PyValue, b: PyValue, [[p, q], [r, s]]: [Ratio, Ratio]): boolean {
  const size = (n: bigint): bigint => (n < 0n ? -n : n);
  const gap = size(p * s - r * q);
  if (gap === 0n) return true;
  const isDecimal = [a, b].some((value) => value.t === "record" && value.name === DECIMAL);
  return isDecimal && mayBeRounded(a) && mayBeRounded(b) && gap * 10n ** DECIMAL_DIGITS.compared <= size(p * s);
}

/** Equal numbers are the same, whatever their types. */
export function sameValue(a: PyValue, b: PyValue): boolean {
  if (a === b) return true;
  if (isNumber(a) && isNumber(b)) return a.t === "int" && b.t === "int" ? a.v === b.v : isClose(+a.v, +b.v);
  if (a.t === "record" || b.t === "record") {
    const [x, y] = [ratioOf(a), ratioOf(b)];
    if (x && y) return isSameRatio(a, b, [x, y]);
  }
  if (a.t !== b.t) return false;
  if (a.t === "none" || b.t === "none") return true;
  if (a.t === "bytes" && b.t === "bytes") return sameItems(a.v, b.v, Object.is);
  if (a.t === "dict" && b.t === "dict") return sameItems(a.v, b.v, (x, y) => sameItems(x, y, sameValue));
  if (!Array.isArray(a.v)) return a.v === b.v;
  if (a.t === "record" && b.t === "record" && a.name !== b.name) return false;
  return sameItems(a.v as PyValue[], b.v as PyValue[], sameValue);
}

/** Lean has no exception classes, so any error is as good as another. */
export function sameOutcome(a: Known, b: Known): boolean {
  return a.kind === "value" && b.kind === "value" ? sameValue(a.value, b.value) : a.kind === b.kind;
}
