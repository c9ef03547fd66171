// The standard library's numbers, dates and times, and functions, as records with names that no class can have.
// The Python side is in python/veribench_cases/standard.py and functions.py.

import type { PyValue } from "./types.ts";

/** `coefficient / 10 ** places`. */
export const DECIMAL = "decimal.Decimal";
export const FRACTION = "fractions.Fraction";
export const DATE = "datetime.date";
export const TIME = "datetime.time";
export const DATETIME = "datetime.datetime";
export const UTC_DATETIME = "datetime.datetime[UTC]";
export const TIMEDELTA = "datetime.timedelta";

export const MICROSECONDS_PER_DAY = 86_400_000_000n;
const MAX_PLACES = 2000n;
const [FIRST_DAY, LAST_DAY] = [-719_162n, 2_932_896n];
const MAX_DAYS = 999_999_999n;

/** In lowest terms, with a positive denominator. */
export type Ratio = [numerator: bigint, denominator: bigint];

export function isStandard(name: string): boolean {
  return name === DECIMAL || name === FRACTION || isTemporal(name);
}

export function isTemporal(name: string): boolean {
  return [DATE, TIME, DATETIME, UTC_DATETIME, TIMEDELTA].includes(name);
}

/**
 * A function's record has a dict from tuples of arguments to results, and the result for all other arguments.
 * Its type's `arguments` are the parameters' types and then the result's.
 */
export function isFunction(name: string): boolean {
  return name.startsWith("Callable[");
}

export function standardValue(name: string, fields: readonly (bigint | number)[]): PyValue {
  return { t: "record", name, v: fields.map((field) => ({ t: "int", v: String(field) })) };
}

export function integersOf({ v }: PyValue & { t: "record" }): bigint[] {
  return v.map((field) => BigInt((field as { v: string }).v));
}

export function ratio(numerator: bigint, denominator: bigint): Ratio {
  let [a, b] = [numerator < 0n ? -numerator : numerator, denominator < 0n ? -denominator : denominator];
  while (b !== 0n) [a, b] = [b, a % b];
  const divisor = denominator < 0n ? -a : a;
  return [numerator / divisor, denominator / divisor];
}

/** Of an int, a `Decimal` or a `Fraction`. */
export function ratioOf(value: PyValue): Ratio | undefined {
  if (value.t === "int") return [BigInt(value.v), 1n];
  if (value.t !== "record" || (value.name !== DECIMAL && value.name !== FRACTION)) return undefined;
  const [first, second] = integersOf(value) as Ratio;
  if (value.name === FRACTION) return second === 0n ? undefined : ratio(first, second);
  if (second > MAX_PLACES || second < -MAX_PLACES) return undefined;
  return second < 0n ? [first * 10n ** -second, 1n] : ratio(first, 10n ** second);
}

/** With as few places as hold it. Undefined if its digits never end. */
export function decimalOf([numerator, denominator]: Ratio): PyValue | undefined {
  let [rest, places] = [denominator, 0n];
  for (; (rest % 2n === 0n || rest % 5n === 0n) && places < MAX_PLACES; places++) {
    rest /= rest % 10n === 0n ? 10n : rest % 2n === 0n ? 2n : 5n;
  }
  return rest === 1n ? standardValue(DECIMAL, [(numerator * 10n ** places) / denominator, places]) : undefined;
}

/** Microseconds: since 1970 began, since midnight for a time, or of a duration. Undefined where there is no such value. */
export function microsecondsOf(value: PyValue): bigint | undefined {
  if (value.t !== "record" || !isTemporal(value.name)) return undefined;
  const fields = integersOf(value);
  const total = (): bigint | undefined => {
    const [first = 0n, second = 0n, third = 0n] = fields;
    if (value.name === TIMEDELTA) return first * MICROSECONDS_PER_DAY + second * 1_000_000n + third;
    const day = value.name === TIME ? 0 : new Date(0).setUTCFullYear(Number(first), Number(second) - 1, Number(third));
    const [hour = 0n, minute = 0n, seconds = 0n, micros = 0n] = fields.slice(value.name === TIME ? 0 : 3);
    return Number.isNaN(day)
      ? undefined
      : (BigInt(day) + ((hour * 60n + minute) * 60n + seconds) * 1000n) * 1000n + micros;
  };
  const microseconds = total();
  const again = microseconds === undefined ? undefined : fromMicroseconds(value.name, microseconds);
  return again?.t === "record" && String(integersOf(again)) === String(fields) ? microseconds : undefined;
}

export function fromMicroseconds(name: string, microseconds: bigint): PyValue | undefined {
  const rest = ((microseconds % MICROSECONDS_PER_DAY) + MICROSECONDS_PER_DAY) % MICROSECONDS_PER_DAY;
  const [days, seconds, micros] = [(microseconds - rest) / MICROSECONDS_PER_DAY, rest / 1_000_000n, rest % 1_000_000n];
  if (name === TIMEDELTA)
    return days < -MAX_DAYS || days > MAX_DAYS ? undefined : standardValue(name, [days, seconds, micros]);
  const clock = [seconds / 3600n, (seconds / 60n) % 60n, seconds % 60n, micros];
  if (name === TIME) return days === 0n ? standardValue(name, clock) : undefined;
  if (days < FIRST_DAY || days > LAST_DAY || (name === DATE && rest !== 0n)) return undefined;
  const day = new Date(Number(days) * 86_400_000);
  const calendar = [day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate()];
  return standardValue(name, name === DATE ? calendar : [...calendar, ...clock]);
}

/** A record as Python would hold it: a fraction in lowest terms. Undefined for one such as the 30th of February. */
export function checked(value: PyValue & { t: "record" }): PyValue | undefined {
  if (!isStandard(value.name)) return value;
  if (value.v.some(({ t }) => t !== "int")) return undefined;
  if (isTemporal(value.name)) return microsecondsOf(value) === undefined ? undefined : value;
  const number = ratioOf(value);
  return number && (value.name === FRACTION ? standardValue(FRACTION, number) : value);
}
