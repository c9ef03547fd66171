import { stemOf } from "./names.ts";

/** A sentence to append to an error, such as " Did you mean easy/gcd?", or nothing. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const wanted = typed.toLowerCase().slice(0, 100);
  const scored = [...new Set(candidates)].map((candidate) => {
    const name = candidate.toLowerCase();
    const holdsIt = wanted.length >= 3 && name.includes(wanted) ? 1.5 : Infinity;
    return {
      candidate,
      cost: Math.min(distance(wanted, name), distance(stemOf(wanted), stemOf(name)) + 0.25, holdsIt),
    };
  });
  const best = Math.min(Math.max(1.5, stemOf(wanted).length / 3 + 0.25), ...scored.map(({ cost }) => cost));
  const nearest = scored.filter(({ cost }) => cost <= best).slice(0, 3);
  return nearest.length === 0 ? "" : ` Did you mean ${nearest.map(({ candidate }) => candidate).join(" or ")}?`;
}

/** Edits between two strings, where swapping neighbours is one. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1), swap));
    }
  }
  return at(a.length, b.length);
}
