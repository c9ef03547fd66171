import { isFaithful, matchOf, type Reading, replayOf } from "../align/reading.ts";
import { mutantsOf } from "../mutants/mutants.ts";
import type { Mutant } from "../mutants/types.ts";
import { consequencesOf } from "./consequences.ts";
import type { Gold } from "./gold.ts";
import { Horizon } from "./horizon.ts";
import type { Premises } from "./premises.ts";
import type { MutantRunner } from "./runner.ts";
import { exemptedMutants, searchedMutants, unansweringMutants } from "./search.ts";
import { stateMutants } from "./state-mutants.ts";
import type { SurvivorSearch } from "./survivors.ts";
import type { Surveyed, Test } from "./types.ts";

/** The mutants to put to a file, and the tests that may kill them. */
export interface SearchPlan extends SurvivorSearch {
  tests: readonly Test[];
  /** The file was not seen to differ from the Python. */
  isFaithful: boolean;
}

/** Calls `make` the first time that its value is wanted. */
function once<T>(make: () => Promise<T>): () => Promise<T> {
  let value: Promise<T> | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

export async function taskMutants(
  reading: Reading,
  { named, exempt, clauses }: Surveyed,
  gold: Gold | undefined,
): Promise<Mutant[]> {
  const special = [...(gold?.analysis.special ?? []), ...named, ...exempt];
  // Entries that go wrong together tell more than each alone only where a statement relates them, as a gold's may.
  const ties = clauses.map(({ hooks }) => hooks.map((hook) => matchOf(reading, hook).adapter.entry.name));
  const mutants = await mutantsOf(
    reading.behaviour,
    reading.cases,
    special,
    gold?.source.twin,
    gold ? undefined : ties,
  );
  // An edit of the Python changes its states too, which the file's own cannot follow.
  const kept = replayOf(reading)
    ? mutants.filter(({ origin, elsewhere }) => !elsewhere || !["edit", "input"].includes(origin))
    : mutants;
  return [...kept, ...(await stateMutants(reading))];
}

export async function planSearch(
  runner: MutantRunner,
  surveyed: Surveyed,
  { tests, assumable, barred }: Premises,
  mutants: readonly Mutant[],
): Promise<SearchPlan> {
  const { reading } = runner;
  const clauses = tests.map(({ clause }) => clause).filter(({ existential, ground }) => !existential && !ground);
  const agrees = isFaithful(reading.matches);
  const consequences = agrees && mutants.length > 0 ? await consequencesOf(reading, surveyed, tests) : [];
  const hiding = mutants.length > 0 ? assumable.filter((clause) => barred.has(clause)) : [];
  const unanswering = unansweringMutants(runner);
  return {
    runner,
    horizon: new Horizon(reading.behaviour, surveyed.exempt),
    likeliest: await exemptedMutants(runner, hiding),
    mutants: [...unanswering.filter(({ whole }) => whole), ...mutants, ...unanswering.filter(({ whole }) => !whole)],
    further: once(() => searchedMutants(runner, clauses, [...surveyed.exempt, ...surveyed.named])),
    kills: new Map(),
    tests: [...consequences, ...tests],
    isFaithful: agrees,
  };
}
