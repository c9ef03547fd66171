import type { PyValue } from "../../python/types.ts";
import { intValue, itemsOf, withItems } from "../values.ts";

const MAX_LENGTH = 2000;
/** Within an object's history. Each call's state is kept, so the cost grows as the square. */
const MAX_CALLS = 200;

/** A number in an input that can be set: an integer or a length. */
export interface Dial<T> {
  now: bigint;
  /** The whole, with another number in its place. */
  set(number: bigint): T;
}

function through<T, U>({ now, set }: Dial<T>, rebuild: (part: T) => U): Dial<U> {
  return { now, set: (number) => rebuild(set(number)) };
}

/** Repeats the last item, which keeps a sorted list sorted. */
function lengthDial(value: PyValue, most: number): Dial<PyValue>[] {
  const items = itemsOf(value) ?? [];
  const set = (number: bigint): PyValue => {
    const length = Math.max(0, Math.min(most, Number(number)));
    return withItems(
      value,
      Array.from({ length }, (_, index) => items[index] ?? items.at(-1)),
    );
  };
  return items.length > 0 ? [{ now: BigInt(items.length), set }] : [];
}

function ownDials(value: PyValue, classes: readonly string[], most: number): Dial<PyValue>[] {
  if (value.t === "int") return [{ now: BigInt(value.v), set: intValue }];
  if (value.t === "dict") {
    return value.v.flatMap(([key, held], index) =>
      ownDials(held, classes, most).map((dial) =>
        through(dial, (part): PyValue => ({ t: "dict", v: value.v.with(index, [key, part]) })),
      ),
    );
  }
  if (value.t !== "list" && value.t !== "tuple" && value.t !== "record") return lengthDial(value, most);
  const within = value.t === "record" && classes.includes(value.name) ? MAX_CALLS : most;
  return [
    ...lengthDial(value, most),
    ...dialsOf(value.v, classes, within).map((dial) => through(dial, (v) => ({ ...value, v }))),
  ];
}

export function dialsOf(row: readonly PyValue[], classes: readonly string[], most = MAX_LENGTH): Dial<PyValue[]>[] {
  return row.flatMap((value, index) =>
    ownDials(value, classes, most).map((dial) => through(dial, (part) => row.with(index, part))),
  );
}
