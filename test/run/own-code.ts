import { makeTask } from "../../src/task/task.ts";

// A small module, and Lean for it.

export const CLAMP = `def clamp(n: int) -> int:
    """Keeps n from 0 to 10. The result is always
    above zero."""
    return max(0, min(n, 10))

assert clamp(-1) == 0 and clamp(5) == 5 and clamp(11) == 10
`;

/** With no path, so that its scores are stored and shared between tests. */
export const ownTask = (source = CLAMP) =>
  makeTask({ id: "local/m", family: null, title: "m", python: { source }, gold: null, free: [] });

export const clampLean = (theorems: string, top = 10) => `namespace Clamp
def clamp (n : Int) : Int := max 0 (min n ${top})
#guard clamp 5 = 5
${theorems}
end Clamp
`;

export const bounded = (top = 10) => `/-- The result is from 0 to ${top}. -/
theorem bounded (n : Int) : 0 ≤ clamp n ∧ clamp n ≤ ${top} := by unfold clamp; omega`;

export const complete = (top = 10) => `${bounded(top)}
theorem cases (n : Int) : (n < 0 → clamp n = 0) ∧ (${top} < n → clamp n = ${top}) ∧ (0 ≤ n → n ≤ ${top} → clamp n = n) := by
  unfold clamp; omega`;

export const REFUTATION = `/-- "always above zero": clamp(0) returns 0. -/
theorem refutes_positive : ∃ n, ¬ 0 < clamp n := ⟨0, by decide⟩`;

export const WEAK = clampLean(bounded());
export const WRONG = clampLean(bounded(11), 11);
export const VERIFIED = clampLean(`${complete()}\n${REFUTATION}`);
