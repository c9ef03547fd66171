import type { GoalResult } from "../grade/types.ts";
import { count, figure, oneLine, plainLines } from "../support/terminal.ts";
import { block, checkText, explainedCheck, proofsText } from "./check-text.ts";
import { isRefutation } from "./claims.ts";
import type { Comparison, Feedback } from "./comparison.ts";
import { fidelityLines, te1Lines } from "./evidence-text.ts";
import type { Trial } from "./types.ts";

const NOT_COMPARED =
  "Once the file compiles and has a test that passes, `check` also runs it against the Python. Write `sorry` for a proof to get there.";

/** All that `check` says to an agent, in words. */
export function feedbackText(feedback: Feedback, given: Pick<Trial, "secondRound" | "compares">): string {
  const { comparison, proofs } = feedback;
  if (!given.compares || (proofs && !comparison)) return explainedCheck(feedback, given.secondRound?.goals);
  const checked = proofs ? proofsText(proofs) : checkText(feedback);
  if (!comparison) return `${checked}\n${NOT_COMPARED}`;
  if ("fault" in comparison) return `${checked}\nIt could not be run against the Python: ${oneLine(comparison.fault)}`;
  return [checked, comparisonText(feedback, comparison), ...goalText(comparison.lean)].join("\n");
}

function comparisonText({ theorems, proofs }: Feedback, { verified, fidelity, te1, goals }: Comparison): string {
  const heading = `Against the Python: ${verified ? "verified" : "not verified"}`;
  const uniqueness = goals.flatMap(goalLines);
  // The frozen file is old news.
  if (proofs) return block(heading, uniqueness);
  const refutations = theorems.filter((theorem) => isRefutation(theorem) && theorem.status === "proved");
  return block(heading, [
    `fidelity ${figure(fidelity.value)} on ${count(fidelity.inputs, "input")}`,
    ...fidelityLines(fidelity),
    ...te1Lines(te1),
    ...uniqueness,
    ...refutations.map(({ name }) => `\`${name}\` will be reported as refuting a docstring`),
  ]);
}

function goalLines({ obligation, status, reason, assumes }: GoalResult): string {
  if (status === "proved") return `${obligation} is proved${assumes && assumes !== "True" ? ` where ${assumes}` : ""}`;
  return `${obligation} ${status === "open" ? "is not proved" : "has no goal"}${reason ? `: ${reason}` : ""}`;
}

function goalText(lean: string | undefined): string[] {
  if (lean === undefined) return [];
  return [
    "This is the uniqueness goal, which the grader could not prove by itself. It is false while a wrong program survives: state more.",
    "If it is true, a uniqueness theorem in your file may close it. Otherwise it is left to a second round, if there is one.",
    // Its opening comment is written for that round.
    ...plainLines(lean.replace(/^\/-.*?-\/\s*/s, "").trimEnd()),
  ];
}
