import type { TrialRow } from "../page/data.ts";
import { linkTo, type Route } from "./route.ts";
import { data } from "./store.ts";

export function matchingTrials({ q = "", family, split, difficulty, outcome, of }: Route): TrialRow[] {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  return data.trials.filter((row) => {
    const text = `${row.task} ${row.title} ${row.domain ?? ""} ${row.run} ${row.outcome}`.toLowerCase();
    return (
      (!family || row.family === family || (family === "core" && row.family !== "industry")) &&
      (!split || row.split === split) &&
      (!difficulty || row.difficulty === difficulty) &&
      (!outcome || row.outcome === outcome) &&
      (!of || row.run === of) &&
      words.every((word) => text.includes(word))
    );
  });
}

/** With no run or attempt, the task's first trial. */
export function findTrial(task: string | undefined, run?: string, attempt?: string): TrialRow | undefined {
  return data.trials.find(
    (row) => row.task === task && row.run === (run ?? row.run) && row.attempt === Number(attempt ?? row.attempt),
  );
}

export function attemptOf({ attempt }: TrialRow): string {
  return attempt === 1 ? "" : `${attempt}`;
}

/** The filters stay in the address, for "next" and for the way back. */
export function linkToTrial(route: Route, row: TrialRow): string {
  return linkTo({ ...route, view: "", task: row.task, run: row.run, attempt: attemptOf(row) });
}

/** The trials before and after the reader's place in the filtered list, with that place as an index in `data.trials`. */
export function placeOf(
  route: Route,
  row: TrialRow,
): { place: number; previous: TrialRow | undefined; next: TrialRow | undefined } {
  const matching = new Set(matchingTrials(route));
  // A trial outside the list leaves the place where it was.
  const anchor = matching.has(row) ? row : (data.trials[Number(route.from)] ?? row);
  const place = data.trials.indexOf(anchor);
  // Side by side, both runs move on to another task.
  const isStop = (other: TrialRow): boolean =>
    matching.has(other) && (!route.vs || (other.run === anchor.run && other.task !== anchor.task));
  return {
    place,
    previous: data.trials.slice(0, place).findLast(isStop),
    next: data.trials.slice(place + 1).find(isStop),
  };
}
