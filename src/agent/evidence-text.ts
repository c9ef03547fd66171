import type { Fidelity, Te1, WrongAnswer } from "../grade/types.ts";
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
    ...(wrong ? differenceLines(wrong) : []),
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
    ...(wrong?.survivors ?? []).flatMap(survivorLines),
    // An equivalence is set aside in every good file, and costs nothing.
    ...setAside
      .filter(({ kind, file }) => kind === "false" || (kind !== "equivalence" && file === "submission"))
      .map((it) => `${it.file === "gold" ? "the gold's " : ""}\`${it.theorem}\` is set aside: ${it.reason}`),
  ];
}

function differenceLines({ call, python, lean }: NonNullable<Fidelity["counterexample"]>): string[] {
  if (!call.includes("\n")) return [`fidelity: ${call} is ${python} in Python, but ${lean} in Lean`];
  return [`fidelity: the last of these calls ${does(python)} in Python, but ${does(lean)} in Lean:`, ...indented(call)];
}

function survivorLines({ program, call, actual, expected }: WrongAnswer): string[] {
  if (!call.includes("\n")) return [`survives: ${program}; ${call} is ${actual}, not ${expected}`];
  return [
    `survives: ${program}; the last of these calls ${does(actual)}, where the Python ${does(expected)}:`,
    ...indented(call),
  ];
}

function does(outcome: string): string {
  return outcome.startsWith("raise ") ? outcome.replace("raise", "raises") : `gives ${outcome}`;
}

/** The calls that make an object and use it, a line each. */
function indented(calls: string): string[] {
  return calls.split("\n").map((line) => `    ${line}`);
}
