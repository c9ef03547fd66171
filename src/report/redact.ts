import type { Obligation, RewardResult, ScoreResult, Te1 } from "../grade/types.ts";

/** A score that its submission's author may see. */
export interface PublicScore extends Omit<ScoreResult, "te1" | "judge" | "proofs"> {
  te1: Omit<Te1, "obligations"> & { obligations: Omit<Obligation, "statement">[] };
  judge?: Omit<NonNullable<ScoreResult["judge"]>, "opinions"> & { opinions: { score: number }[] };
}

/** Leaves out the gold's statements, and all that may quote them: Lean's messages about it or the goals, and a judge. */
export function withoutGold({ te1, judge, proofs, goals, ...score }: ScoreResult): PublicScore {
  // Why a goal is absent or unproved is said in Lean's words, of the gold or of the proofs.
  const mayQuote = te1.method !== "wrong-programs" || proofs !== undefined;
  const obligations = te1.obligations.map(({ name, verdict, reason, by, counterexample }) =>
    unquoted({ name, verdict, reason, by, counterexample }),
  );
  return {
    ...unquoted(score),
    // Where nothing could be scored, this repeats the cause.
    fidelity: unquoted(score.fidelity),
    ...(goals && { goals: mayQuote ? goals.map(({ reason: _reason, ...goal }) => goal) : goals }),
    te1: { ...unquoted(te1), obligations, setAside: te1.setAside.filter(({ file }) => file === "submission") },
    ...(judge && { judge: { ...unquoted(judge), opinions: judge.opinions.map(({ score }) => ({ score })) } }),
  };
}

export function rewardWithoutGold({ proofs, goals, ...result }: RewardResult): RewardResult {
  return {
    ...unquoted(result),
    fidelity: unquoted(result.fidelity),
    ...(goals && { goals: goals.map(({ reason: _reason, ...goal }) => goal) }),
  };
}

/** Our messages give the cause in our own words, then a colon, then what Lean or a model said. */
export function ownWords(message: string): string {
  return message.split(": ")[0] as string;
}

export function unquoted<Part extends { reason?: string }>(part: Part): Part {
  return part.reason && /^the (?:gold|judge)\b/.test(part.reason) ? { ...part, reason: ownWords(part.reason) } : part;
}
