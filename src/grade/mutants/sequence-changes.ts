import { compareValues } from "../../python/order.ts";
import type { PyValue } from "../../python/types.ts";
import { distinctBy, indexes } from "../lists.ts";
import { itemsOf, sameValue, withItems } from "../values.ts";
import { type Change, type ChangeId, kindOf } from "./types.ts";

/** `items` and `rebuild` show a value as a sequence. */
export function sequenceChanges(
  items: (value: PyValue) => PyValue[] | undefined,
  rebuild: (items: PyValue[]) => PyValue | undefined,
  inner: readonly Change[],
  newcomers: readonly (PyValue | undefined)[],
  depth: number,
): Change[] {
  type Edit = (items: PyValue[], args: readonly PyValue[]) => (PyValue | undefined)[];
  const change = (id: ChangeId, description: string, edit: Edit): Change => ({
    id,
    description,
    apply(value, args) {
      const before = items(value);
      const after = before && edit(before, args);
      return after && !after.includes(undefined) ? rebuild(after as PyValue[]) : undefined;
    },
  });
  const at = (place: string, position: (length: number) => number, each: Change): Change =>
    change(`${each.id}/${place}`, `has a ${place} item that ${each.description}`, (xs, args) =>
      xs.map((x, index) => (index === position(xs.length) ? each.apply(x, args) : x)),
    );
  const basic = [
    change("dropLast", "lacks its last item", (xs) => xs.slice(0, -1)),
    change("append", "has an extra item at the end", (xs) => [...xs, newcomers[0]]),
    change("reverse", "is reversed", (xs) => xs.toReversed()),
    ...inner.slice(0, depth > 0 ? 2 : 8).map((each) => at("last", (length) => length - 1, each)),
    ...inner.slice(0, depth > 0 ? 1 : 4).map((each) => at("first", () => 0, each)),
  ];
  if (depth > 1) return basic;
  /** Where the items are a stretch of an argument: those items and one more beside them. */
  const widened = (description: string, before: number, after: number): Change =>
    change(`widen/${before}`, description, (xs, args) => {
      for (const source of args.map((arg) => items(arg) ?? [])) {
        const starts = indexes(Math.max(0, source.length - xs.length + 1)).filter((start) =>
          xs.every((x, index) => sameValue(x, source[start + index] as PyValue)),
        );
        const start = starts.at(before ? -1 : 0);
        if (start !== undefined && start >= before) return source.slice(start - before, start + xs.length + after);
      }
      return xs;
    });
  return [
    ...basic,
    widened("takes in one more item of the input at its end", 0, 1),
    widened("takes in one more item of the input at its front", 1, 0),
    change("empty", "is empty", () => []),
    change("dropFirst", "lacks its first item", (xs) => xs.slice(1)),
    ...(depth > 0
      ? []
      : [
          change("swapFirst", "has its first two items swapped", (xs) => [
            ...xs.slice(0, 2).toReversed(),
            ...xs.slice(2),
          ]),
          change("deduplicate", "has lost its repeats", (xs) => distinctBy(xs, (x) => JSON.stringify(x))),
          change("sort", "is sorted", (xs) => xs.toSorted(compareValues)),
          ...[...inner.slice(0, 2), ...inner.filter(({ id }) => kindOf(id) === "transfer")].map((each) =>
            change(
              `${each.id}/appended`,
              `has an extra item, like its last but that it ${each.description}`,
              (xs, args) => (xs.length > 0 ? [...xs, each.apply(xs.at(-1) as PyValue, args)] : xs),
            ),
          ),
          change("split", "has an item cut in two", (xs) => {
            const index = xs.findLastIndex((x) => (itemsOf(x)?.length ?? 0) > 1);
            const [whole, parts] = [xs[index], itemsOf(xs[index] ?? { t: "none" })];
            if (!whole || !parts) return xs;
            return xs.toSpliced(index, 1, withItems(whole, parts.slice(0, -1)), withItems(whole, parts.slice(-1)));
          }),
          ...inner.slice(0, 2).map((each) => at("middle", (length) => length >> 1, each)),
          ...inner
            .slice(0, 2)
            .map((each) =>
              change(`${each.id}/each`, `has items that each ${each.description}`, (xs, args) =>
                xs.map((x) => each.apply(x, args)),
              ),
            ),
        ]),
  ];
}
