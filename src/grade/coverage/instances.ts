import { matchOf } from "../align/reading.ts";
import type { Difference, Mutant } from "../mutants/types.ts";
import { encoderFor } from "./encode.ts";
import type { SearchPlan } from "./plan.ts";
import type { Survival } from "./survivors.ts";
import type { Clause } from "./types.ts";

/** Whether the mutant is wrong at one input, and each clause in doubt says something of that input alone. */
export function isOneInstance({ differences, elsewhere, inStates }: Mutant, survival: Survival | undefined): boolean {
  const doubted = survival && "doubted" in survival ? survival.doubted : [];
  const isSingle = differences.length === 1 && !elsewhere && !inStates;
  return isSingle && doubted.length > 0 && doubted.every((it) => !it.relatesCalls);
}

/** What the kernel makes of such a mutant, where evaluation left these clauses in doubt. */
export async function decidedByKernel(
  { runner: { reading }, isFaithful }: SearchPlan,
  { differences }: Mutant,
  survival: Survival & { doubted: Clause[] },
): Promise<Survival> {
  const { example, actual } = differences[0] as Difference;
  for (const { id: clause, hooks, proved } of survival.doubted) {
    const match = matchOf(reading, hooks[0] as number);
    const call = match.adapter.entry.name === example.entry ? match.adapter.encodeArgs(example.args) : undefined;
    const answer = call && encoderFor(match)(example, actual);
    const holds = call && answer !== undefined ? await reading.probe.ask("instance", { clause, call, answer }) : null;
    // Any other clause may be false of the right answer too.
    if (holds === false && proved && isFaithful) return { kind: "killed" };
    if (!holds) return survival;
  }
  return { kind: "survives" };
}
