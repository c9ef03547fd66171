import type { Fidelity, Te1 } from "../grade/types.ts";
import { count } from "../support/terminal.ts";

// What running a file has shown, in words: for `score`, and for an agent's `check` on a user's own code.

export function fidelityLines({
  value,
  reason,
  counterexample: wrong,
  asciiOnly,
  unfinished,
  leftOut,
}: Fidelity): string[] {
  return [
    ...(reason && value !== 1 ? [`fidelity: ${reason}`] : []),
    ...(wrong ? [`fidelity: ${wrong.call} is ${wrong.python} in Python, but ${wrong.lean} in Lean`] : []),
    ...(unfinished > 0 ? [`fidelity: the Lean did not finish on ${count(unfinished, "input")}`] : []),
    ...(asciiOnly ? ["fidelity: compared on ASCII inputs only"] : []),
    ...(leftOut ?? []).map((sentence) => `not checked: ${sentence}`),
  ];
}

export function te1Lines({ reason, obligations, setAside, wrongPrograms: wrong }: Te1): string[] {
  const lost = obligations.filter(({ verdict }) => verdict === "missed" || verdict === "undecided");
  return [
    ...(reason ? [`TE1: ${reason}`] : []),
    ...lost.map((it) => `\`${it.name}\` is ${it.verdict}: ${it.reason}`),
    ...(wrong ? [`your proved theorems reject ${wrong.rejected} of ${count(wrong.tried, "wrong program")}`] : []),
    ...(wrong?.survivors ?? []).map((it) => `survives: ${it.program}; ${it.call} is ${it.actual}, not ${it.expected}`),
    // An equivalence is set aside in every good file, and costs nothing.
    ...setAside
      .filter(({ kind, file }) => kind === "false" || (kind !== "equivalence" && file === "submission"))
      .map((it) => `${it.file === "gold" ? "the gold's " : ""}\`${it.theorem}\` is set aside: ${it.reason}`),
  ];
}
