import picomatch from "picomatch";
import { UsageError } from "../errors.ts";
import type { Dataset, DatasetEntry } from "./dataset.ts";
import { STEM_KEYS, stemOf } from "./names.ts";
import { didYouMean } from "./suggest.ts";
import type { Task } from "./types.ts";

export interface Selection {
  /** Ids, names, families or globs. Default: all. */
  include?: readonly string[] | undefined;
  exclude?: readonly string[] | undefined;
  limit?: number | undefined;
}

type Named = Pick<DatasetEntry, "id" | "aliases">;
type Listing<Entry extends Named> = { name: string; entries: readonly Entry[] };

const namesOf = ({ id, aliases }: Named): string[] => [id, ...aliases];

/** The tasks with this id, this name in the paper, or else this name without its family. */
export function entriesNamed<Entry extends Named>(dataset: Listing<Entry>, name: string, loosely = false): Entry[] {
  for (const key of loosely ? STEM_KEYS : STEM_KEYS.slice(0, 1)) {
    const wanted = key(name.normalize());
    const found = dataset.entries.filter((entry) =>
      namesOf(entry).some((known) => key((name.includes("/") ? known : stemOf(known)).normalize()) === wanted),
    );
    if (found.length > 0) return found;
  }
  return [];
}

export function findTask(dataset: Dataset, name: string): Task {
  const [entry, ...others] = entriesNamed(dataset, name);
  if (!entry) throw unknownTask(dataset, name);
  if (others.length > 0) {
    throw new UsageError(`${name} could be ${[entry, ...others].map(({ id }) => id).join(" or ")}; give the full id`);
  }
  return taskOf(entry);
}

/** In the dataset's order. A pattern that matches nothing is an error. */
export function selectEntries<Entry extends Named>(
  dataset: Listing<Entry>,
  { include = [], exclude = [], limit }: Selection = {},
): Entry[] {
  const wanted = new Set(include.length === 0 ? dataset.entries : include.flatMap((glob) => matching(dataset, glob)));
  for (const entry of exclude.flatMap((glob) => matching(dataset, glob))) wanted.delete(entry);
  if (wanted.size === 0) throw new UsageError("Every selected task is also excluded");
  return dataset.entries.filter((entry) => wanted.has(entry)).slice(0, limit);
}

export function selectTasks(dataset: Dataset, selection: Selection = {}): Task[] {
  return selectEntries(dataset, selection).map(taskOf);
}

export function taskOf(entry: DatasetEntry): Task {
  if ("problem" in entry) throw new UsageError(entry.problem);
  return entry.task;
}

function matching<Entry extends Named>(dataset: Listing<Entry>, pattern: string): Entry[] {
  const glob = pattern.replace(/\/$/, "");
  if (glob === "") throw unknownTask(dataset, pattern);
  const isMatch = picomatch([glob, `${glob}/**`]);
  const named = entriesNamed(dataset, glob);
  const inFamily = dataset.entries.some(({ id }) => id.startsWith(`${glob}/`));
  if (named.length > 0 && !inFamily) return named;
  const found = dataset.entries.filter((entry) =>
    namesOf(entry).some((name) => isMatch(name) || (!inFamily && !glob.startsWith("!") && isMatch(stemOf(name)))),
  );
  if (found.length === 0) throw unknownTask(dataset, pattern);
  return found;
}

function unknownTask({ name: dataset, entries }: Listing<Named>, name: string): UsageError {
  const hint = didYouMean(
    name,
    entries.flatMap(({ id }) => [id, id.slice(0, id.indexOf("/"))]),
  );
  return new UsageError(
    `No task of the dataset ${dataset} matches "${name}".${hint || " `veribench tasks` lists them."}`,
  );
}
