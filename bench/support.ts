import { sha256 } from "../src/support/hash.ts";
import { loadDataset } from "../src/task/dataset.ts";
import type { Task } from "../src/task/types.ts";

export function tasksIn(source?: string): Task[] {
  return loadDataset(source).entries.flatMap((entry) => ("task" in entry ? [entry.task] : []));
}

/** `count` of the items, in an order that the seed decides. A larger count gives the same ones first. */
export function seededSample<T>(items: readonly T[], count: number, seed: string): T[] {
  const ranked = items.map((item, index) => ({ item, rank: sha256(`${seed} ${index}`) }));
  return ranked
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, count)
    .map(({ item }) => item);
}

export function percent(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / Math.max(1, whole)).toFixed(0)}%)`;
}

export async function timed<T>(work: () => Promise<T>): Promise<{ result: T; seconds: number }> {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}
