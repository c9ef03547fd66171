import { matchOf, type Reading } from "../align/reading.ts";
import { inputsOutsidePre } from "./precondition.ts";
import type { Proofs } from "./proofs.ts";

/** As `checkPrecondition`, where only some entries are unique: none is whose `Pre` leaves out a valid input. */
export async function checkEntryPreconditions(reading: Reading, proofs: Proofs): Promise<Proofs> {
  const [goal] = proofs.goals;
  if (!goal?.entries || goal.status === "proved") return proofs;
  const entries = [];
  for (const { name, proved } of goal.entries) {
    const own = proofs.definitions.filter((it) => proved && matchOf(reading, it).adapter.entry.name === name);
    const { excluded, undecided } = await inputsOutsidePre(reading, own);
    entries.push({ name, proved: proved && excluded.length + undecided.length === 0 });
  }
  return { ...proofs, goals: [{ ...goal, entries }] };
}
