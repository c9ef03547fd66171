import type { Obligation, SetAside, Te1, Verdict } from "../types.ts";
import type { Gold } from "./gold.ts";

export function te1Of(obligations: Obligation[], setAside: SetAside[]): Te1 & { value: number } {
  const share = (...verdicts: Verdict[]): number =>
    obligations.filter(({ verdict }) => verdicts.includes(verdict)).length / obligations.length;
  return {
    value: share("proved", "tested"),
    lower: share("proved"),
    upper: share("proved", "tested", "undecided"),
    method: "evidence",
    obligations,
    setAside,
  };
}

/** For a file whose statements could not be looked at. */
export function nothingCovered(gold: Gold | undefined, reason: string): Te1 {
  if (!gold) return { value: 0, lower: 0, upper: 1, method: "wrong-programs", reason, obligations: [], setAside: [] };
  const obligations = gold.analysis.obligations.map(
    ({ name, clause }): Obligation => ({ name, statement: clause.text, verdict: "undecided", reason }),
  );
  return { ...te1Of(obligations, gold.analysis.setAside), reason };
}

/** Without a gold, for statements that leave one function: no wrong program can satisfy them. */
export function uniqueTe1(setAside: SetAside[]): Te1 {
  // The kernel has used the theorems that the search could not.
  const unused = setAside.filter(({ kind }) => kind !== "hypothesis" && kind !== "unevaluable");
  return { value: 1, lower: 1, upper: 1, method: "wrong-programs", obligations: [], setAside: unused };
}
