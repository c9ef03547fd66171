import type { Reading } from "../align/reading.ts";
import { VERDICTS } from "../budgets.ts";
import { distinctBy, takingTurns } from "../lists.ts";
import { wrongAnswer } from "../mutants/mutant.ts";
import type { Difference, Mutant } from "../mutants/types.ts";
import type { Te1 } from "../types.ts";
import type { SearchPlan } from "./plan.ts";
import type { Premises } from "./premises.ts";
import { type Survival, Survivors } from "./survivors.ts";
import type { Clause, View } from "./types.ts";

/** With no gold: the share of mutants that the proved theorems kill. An entry's search goes on only if they kill all its own. */
export async function killedShare(search: SearchPlan, premises: Premises): Promise<Te1> {
  const { reading, view } = search.runner;
  const counts = (clause: Clause): boolean =>
    clause.parents?.every(counts) ?? (clause.proved && !clause.existential && !premises.restatements.has(clause));
  const names = reading.behaviour.module.entries.map(({ name }) => name);
  const unkilled = new Map(names.map((name) => [name, 0]));
  const fewestUnkilled = (mutant: Mutant): number => Math.min(...entriesOf(mutant).map((it) => unkilled.get(it) ?? 0));
  const further = async (): Promise<Mutant[]> => {
    const searched = [...unkilled.values()].includes(0) ? await search.further?.() : [];
    return (searched ?? []).filter((mutant) => fewestUnkilled(mutant) === 0);
  };
  const mutants = inScope(reading, view, search.mutants);
  const trials = new Survivors(
    { ...search, mutants, further },
    search.tests.filter(({ clause }) => counts(clause)),
  );
  const found: [Mutant, Survival][] = [];
  for await (const batch of trials.candidates()) {
    for (const mutant of batch) {
      const isEnough = fewestUnkilled(mutant) >= VERDICTS.confirmedSurvivors;
      const survival = isEnough ? (trials.firstLook.get(mutant) as Survival) : await trials.confirm(mutant);
      if (survival.kind === "killed" || survival.kind === "untried") continue;
      found.push([mutant, survival]);
      for (const name of entriesOf(mutant)) unkilled.set(name, (unkilled.get(name) ?? 0) + 1);
    }
  }
  const survivors = found.filter(([, { kind }]) => kind === "survives").map(([mutant]) => mutant);
  const unknown = found.flatMap(([, survival]) => ("clause" in survival ? [survival.clause] : []));
  const looked = [...trials.firstLook].flatMap(([mutant, { kind }]) => (kind === "untried" ? [] : mutant));
  const tried = Math.max(1, looked.length);
  const rejected = tried - found.length;
  const byEntry = names.map((name) => {
    const own = survivors.filter((mutant) => entriesOf(mutant).includes(name)).slice(0, VERDICTS.confirmedSurvivors);
    return distinctBy(own, ({ origin }) => origin);
  });
  const count = Math.max(VERDICTS.shownSurvivors, byEntry.filter((own) => own.length > 0).length);
  const shown = [...new Set(takingTurns(byEntry))].slice(0, count);
  // One that is wrong in several entries may have been killed for another's sake, so it counts only if it was not.
  const spared = new Set(found.map(([mutant]) => mutant));
  const killedAlone = looked
    .filter((it) => !spared.has(it))
    .flatMap((it) => (entriesOf(it).length === 1 ? entriesOf(it) : []));
  const shareOf = (name: string): number => {
    const killed = killedAlone.filter((it) => it === name).length;
    return killed / Math.max(1, killed + (unkilled.get(name) ?? 0));
  };
  return {
    value: rejected / tried,
    lower: rejected / tried,
    upper: 1 - survivors.length / tried,
    method: "wrong-programs",
    ...(unknown.length > 0
      ? {
          reason: `\`${unknown[0]?.name}\` and perhaps others could not be decided of ${unknown.length} wrong programs, which count as not rejected`,
        }
      : {}),
    obligations: [],
    setAside: premises.setAside,
    entries: names.map((name, index) => ({ name, value: view[index]?.length ? shareOf(name) : 0 })),
    wrongPrograms: {
      tried,
      rejected,
      survivors: shown.map((mutant) => wrongAnswer(mutant, mutant.differences[0] as Difference, reading.behaviour)),
    },
  };
}

function entriesOf({ differences }: Mutant): string[] {
  return [...new Set(differences.map(({ example }) => example.entry))];
}

/** Leaves out mutants that are wrong only where the Python raises, for a file that reads that as a precondition. */
export function inScope({ behaviour }: Reading, view: View, mutants: readonly Mutant[]): Mutant[] {
  const ignoringErrors = behaviour.module.entries
    .filter(
      ({ precondition }, index) => precondition === null && !view[index]?.some(({ adapter }) => adapter.signalsErrors),
    )
    .map(({ name }) => name);
  return mutants.filter(({ differences }) =>
    differences.some(({ example }) => example.outcome.kind === "value" || !ignoringErrors.includes(example.entry)),
  );
}
