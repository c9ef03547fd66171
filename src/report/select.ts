import type { Run } from "../run/view.ts";
import { type Selection, selectEntries } from "../task/select.ts";

/** The runs, cut down to the selected tasks. A run that has none of them is left out. */
export function selectFromRuns(runs: readonly Run[], selection: Selection): Run[] {
  const entries = runs.flatMap((run) => [...run.tasks].map(([id, task]) => ({ id, aliases: [], task, run })));
  const name = [...new Set(runs.map(({ dataset }) => dataset.name))].join(" or ");
  const selected = selectEntries({ name, entries }, selection);
  return runs
    .map((run) => {
      const tasks = new Map(selected.filter((entry) => entry.run === run).map(({ id, task }) => [id, task]));
      return { ...run, tasks, trials: run.trials.filter(({ task }) => tasks.has(task)) };
    })
    .filter(({ trials }) => trials.length > 0);
}
