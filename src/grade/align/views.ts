import {
  checked,
  DATE,
  DATETIME,
  DECIMAL,
  decimalOf,
  fromMicroseconds,
  integersOf,
  MICROSECONDS_PER_DAY,
  microsecondsOf,
  ratio,
  ratioOf,
  standardValue,
  TIME,
  TIMEDELTA,
  UTC_DATETIME,
} from "../../python/standard.ts";
import type { PyField, PyType, PyValue } from "../../python/types.ts";
import type { Shape } from "../probe/protocol.ts";
import { intValue } from "../values.ts";

/** An integer that counts ticks from a start. Both are in microseconds, the start since 1970 began. */
export interface Count {
  tick: string;
  zero: string;
}

/** A `Decimal`, a date or a time seen as a plainer value. Either direction gives undefined where it would not be exact. */
export interface View {
  /** What the plainer value counts or holds. Two files' values are the same only where this is. */
  unit: string;
  count?: Count;
  type: PyType;
  to(value: PyValue): PyValue | undefined;
  from(value: PyValue): PyValue | undefined;
}

/** Where the count of each is 0, in microseconds since 1970 began. */
const ORDINAL_ZERO = -719_163n * MICROSECONDS_PER_DAY;
const YEAR_ONE = ORDINAL_ZERO + MICROSECONDS_PER_DAY;

const TICKS = {
  microseconds: 1n,
  seconds: 1_000_000n,
  milliseconds: 1000n,
  minutes: 60_000_000n,
  days: MICROSECONDS_PER_DAY,
};
type Scale = [tick: keyof typeof TICKS, zero?: bigint];
const INSTANTS: Scale[] = [["microseconds"], ["seconds"], ["milliseconds"], ["microseconds", YEAR_ONE]];

const COUNTS: Record<string, Scale[]> = {
  [DATE]: [["days", ORDINAL_ZERO], ["days"], ["days", YEAR_ONE]],
  [TIME]: [["microseconds"], ["seconds"], ["minutes"]],
  [DATETIME]: INSTANTS,
  [UTC_DATETIME]: INSTANTS,
  [TIMEDELTA]: [["microseconds"], ["seconds"], ["milliseconds"], ["minutes"], ["days"]],
};

function countOf(name: string, [unit, zero = 0n]: Scale): View {
  const tick = TICKS[unit];
  return {
    unit: `${unit} from ${zero}`,
    count: { tick: String(tick), zero: String(zero) },
    type: { t: "int" },
    to(value) {
      const microseconds = value.t === "record" && value.name === name ? microsecondsOf(value) : undefined;
      return microseconds === undefined || microseconds % tick !== 0n
        ? undefined
        : intValue((microseconds - zero) / tick);
    },
    from: (value) => (value.t === "int" ? fromMicroseconds(name, BigInt(value.v) * tick + zero) : undefined),
  };
}

const hundredths: View = {
  unit: "hundredths",
  type: { t: "int" },
  to(value) {
    const [numerator, denominator] = ratioOf(value) ?? [];
    return numerator !== undefined && denominator && 100n % denominator === 0n
      ? intValue((numerator * 100n) / denominator)
      : undefined;
  },
  from: (value) => (value.t === "int" ? decimalOf(ratio(BigInt(value.v), 100n)) : undefined),
};

function fieldsOf(name: string, value: PyValue): bigint[] | undefined {
  return value.t === "record" && value.name === name && checked(value) ? integersOf(value) : undefined;
}

/** The integers of a tuple and of the records in it. */
function flattened(value: PyValue): PyValue[] {
  return value.t === "tuple" || value.t === "record" ? value.v.flatMap(flattened) : [value];
}

function integers(count: number): PyType[] {
  return Array<PyType>(count).fill({ t: "int" });
}

const withExponent: View = {
  unit: "coefficient and exponent",
  type: { t: "tuple", of: integers(2) },
  to(value) {
    const [coefficient, places = 0n] = fieldsOf(DECIMAL, value) ?? [];
    return coefficient === undefined ? undefined : { t: "tuple", v: [coefficient, -places].map(intValue) };
  },
  from(value) {
    const [coefficient, exponent] = flattened(value) as [PyValue, { v: string }];
    return checked({ t: "record", name: DECIMAL, v: [coefficient, intValue(-BigInt(exponent.v))] });
  },
};

/** The same fields, with a date or a time in place of some, or without the last ones, which must then be 0. */
function regrouped(name: string, fields: readonly PyField[], groups: readonly (typeof DATE | typeof TIME | 1)[]): View {
  const widths = groups.map((group) => (group === DATE ? 3 : group === TIME ? 4 : 1));
  return {
    unit: groups.join(),
    type: { t: "tuple", of: groups.map((group) => (group === 1 ? { t: "int" } : { t: "record", name: group })) },
    to(value) {
      const rest = fieldsOf(name, value);
      if (!rest) return undefined;
      const v = groups.map((group, index) => {
        const taken = rest.splice(0, widths[index]);
        return group === 1 ? intValue(taken[0] as bigint) : standardValue(group, taken);
      });
      return rest.every((field) => field === 0n) ? { t: "tuple", v } : undefined;
    },
    from(value) {
      const given = flattened(value);
      return checked({ t: "record", name, v: fields.map((_, index) => given[index] ?? intValue(0)) });
    },
  };
}

/** The ways to hold a standard type in this shape, beside its own fields and, for a number, a number. */
export function viewsOf(name: string, fields: readonly PyField[], shape: Shape): View[] {
  if (shape.form === "int")
    return name === DECIMAL ? [hundredths] : (COUNTS[name] ?? []).map((count) => countOf(name, count));
  if (shape.form !== "data" || shape.type === "Rat") return [];
  if (name === DECIMAL) return [withExponent];
  const ones = (count: number): 1[] => Array<1>(count).fill(1);
  if (name === TIME) return [ones(3), ones(2)].map((groups) => regrouped(name, fields, groups));
  if (name !== DATETIME && name !== UTC_DATETIME) return [];
  const groupings: Parameters<typeof regrouped>[2][] = [ones(6), [DATE, TIME], [DATE, ...ones(4)], [DATE, ...ones(3)]];
  return groupings.map((groups) => regrouped(name, fields, groups));
}
