import {
  DATE,
  DECIMAL,
  decimalOf,
  FRACTION,
  fromMicroseconds,
  MICROSECONDS_PER_DAY,
  microsecondsOf,
  type Ratio,
  ratio,
  ratioOf,
  standardValue,
  TIME,
  TIMEDELTA,
} from "../../python/standard.ts";
import type { PyValue } from "../../python/types.ts";
import type { Change, ChangeId } from "./types.ts";

// Decimals, fractions, dates and times change as wholes: a change to one field may leave no such value.

const STEPS = [
  ["day", MICROSECONDS_PER_DAY],
  ["second", 1_000_000n],
  ["microsecond", 1n],
  ["hour", 3_600_000_000n],
] as const;

function numberChanges(name: string): Change[] {
  const change = (id: ChangeId, description: string, edit: (number: Ratio) => Ratio): Change => ({
    id,
    description,
    apply(value) {
      const number = value.t === "record" && value.name === name ? ratioOf(value) : undefined;
      const changed = number && ratio(...edit(number));
      return changed && (name === DECIMAL ? decimalOf(changed) : standardValue(name, changed));
    },
  });
  return [
    change("increment", "is 0.01 too high", ([n, d]) => [100n * n + d, 100n * d]),
    change("decrement", "is 0.01 too low", ([n, d]) => [100n * n - d, 100n * d]),
    change("shift/0.001", "is 0.001 too high", ([n, d]) => [1000n * n + d, 1000n * d]),
    change("shift/1", "is 1 too high", ([n, d]) => [n + d, d]),
    change("shift/-1", "is 1 too low", ([n, d]) => [n - d, d]),
    change("zero", "is 0", () => [0n, 1n]),
    change("negate", "is negated", ([n, d]) => [-n, d]),
    change("scale/double", "is doubled", ([n, d]) => [2n * n, d]),
    change("scale/half", "is halved", ([n, d]) => [n, 2n * d]),
    change("scale/whole", "is cut to a whole number", ([n, d]) => [n / d, 1n]),
  ];
}

function temporalChanges(name: string): Change[] {
  const change = (id: ChangeId, description: string, edit: (microseconds: bigint) => bigint): Change => ({
    id,
    description,
    apply(value) {
      const microseconds = value.t === "record" && value.name === name ? microsecondsOf(value) : undefined;
      return microseconds === undefined ? undefined : fromMicroseconds(name, edit(microseconds));
    },
  });
  const [more, less] = name === TIMEDELTA ? ["too long", "too short"] : ["late", "early"];
  const moves = (unit: string, step: bigint, [up, down]: readonly [ChangeId, ChangeId]): Change[] => [
    change(up, `is ${unit} ${more}`, (n) => n + step),
    change(down, `is ${unit} ${less}`, (n) => n - step),
  ];
  const steps = STEPS.slice(name === TIME ? 1 : 0, name === DATE ? 1 : undefined).flatMap(([unit, step], index) =>
    moves(`1 ${unit}`, step, index === 0 ? ["increment", "decrement"] : [`shift/+${unit}`, `shift/-${unit}`]),
  );
  if (name === TIMEDELTA)
    return [...steps, change("zero", "is 0", () => 0n), change("negate", "is negated", (n) => -n)];
  // Weeks keep the weekday.
  const weeks = [1n, 52n].flatMap((count) =>
    moves(`${7n * count} days`, 7n * count * MICROSECONDS_PER_DAY, [`shift/+${count} weeks`, `shift/-${count} weeks`]),
  );
  return name === TIME ? steps : [...steps, ...weeks];
}

/** The subtlest first. */
export function standardChanges(name: string): Change[] {
  return name === DECIMAL || name === FRACTION ? numberChanges(name) : temporalChanges(name);
}

export function standardSample(name: string, other: boolean): PyValue | undefined {
  if (name === DECIMAL || name === FRACTION) return standardValue(name, [other ? 7 : 0, name === DECIMAL ? 0 : 1]);
  return fromMicroseconds(name, other ? 7n * (name === TIME ? 3_600_000_000n : MICROSECONDS_PER_DAY) : 0n);
}
