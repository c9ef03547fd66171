import type { Call, Case } from "../../python/types.ts";
import type { Behaviour } from "../oracle/behaviour.ts";
import type { Twin } from "../oracle/twin.ts";
import { callKey, isExample } from "../values.ts";
import { changedAnswers, isolated } from "./changed-answers.ts";
import { changedInputs } from "./changed-inputs.ts";
import { sourceEdits } from "./edits.ts";
import { jointMutants } from "./joint.ts";
import { mutantByRunning, type Runner } from "./mutant.ts";
import type { Difference, Mutant } from "./types.ts";

/** A task's mutants, those that explain a gap best first. `special` inputs are tried closely. */
export async function mutantsOf(
  behaviour: Behaviour,
  cases: readonly Case[],
  special: readonly Call[],
  twin: Twin | undefined,
  ties?: readonly (readonly string[])[],
): Promise<Mutant[]> {
  const twins = twin ? await twinMutant(twin, cases, special) : [];
  const spoiled = behaviour.module.entries.flatMap((entry) => changedAnswers(entry, behaviour, cases, special));
  const rewritten = [...sourceEdits(behaviour), ...(await changedInputs(behaviour))];
  return [...twins, ...spoiled, ...rewritten, ...isolated(rewritten), ...(await jointMutants(behaviour, ties))];
}

/** The other program of a security pair, with the inputs that some file names first. None if no case tells the two apart. */
export async function twinMutant(twin: Twin, cases: readonly Case[], special: readonly Call[]): Promise<Mutant[]> {
  const description = twin.role === "safe" ? "with a security flaw" : "without the security flaw";
  const run: Runner = async (calls) => (await twin.behaviour.run(calls)).map(({ outcome }) => outcome);
  const named = new Set([...twin.witnesses, ...special].map(callKey));
  const isNamed = ({ example }: Difference): number => Number(named.has(callKey(example)));
  const found = await mutantByRunning({ description, origin: "twin", whole: true }, cases.filter(isExample), run);
  return found.map((mutant) => ({
    ...mutant,
    differences: mutant.differences.toSorted((a, b) => isNamed(b) - isNamed(a)),
  }));
}
