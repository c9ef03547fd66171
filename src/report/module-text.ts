import { block, checkLines, hanging, proofsText } from "../agent/check-text.ts";
import type { Claim } from "../agent/claims.ts";
import { fidelityLines, te1Lines } from "../agent/evidence-text.ts";
import type { ScoreResult } from "../grade/types.ts";
import { agrees, type ModuleReport, type Refutation } from "../run/saved/report.ts";
import { count } from "../support/terminal.ts";
import { shortName } from "../task/lean-text.ts";

const MAX_STATEMENT = 300;

/** What was proved of a user's module, for someone who reads no Lean. */
export function moduleText(report: ModuleReport): string {
  const { python, file, proofs, unsupported, notes, score } = report;
  return block(`${python}: ${verdictOf(report)}`, [
    ...unsupported.flatMap(hanging),
    ...(file ? [`Lean: ${file}${proofs ? `, with ${proofs}` : ""}`] : []),
    ...notes,
    ...(score && score.status !== "missing" ? scoreLines(report, score) : []),
  ]);
}

function verdictOf({ unsupported, score, refuted }: ModuleReport): string {
  if (unsupported.length > 0) return "not supported";
  if (!score || score.status === "missing") return "no Lean file";
  if (score.verified === null) return "could not be decided";
  if (score.fidelity.counterexample) return "the Lean differs from the Python";
  const verdict = score.verified ? "verified" : "not verified";
  const found = refuted.filter(({ isQuoted }) => isQuoted).length;
  return found > 0 ? `${verdict}, with ${count(found, "docstring claim")} refuted` : verdict;
}

function scoreLines({ proved, refuted, skipped }: ModuleReport, score: ScoreResult): string[] {
  const { fidelity } = score;
  // Beside a counterexample, the reason is advice for the Lean's author.
  const reason = fidelity.counterexample ? undefined : fidelity.reason;
  const differences = fidelityLines({ ...fidelity, reason, asciiOnly: false, leftOut: [] }).map((line) =>
    line.replace(/^fidelity: /, ""),
  );
  if (score.status !== "ok") return checkLines(score);
  // Its theorems are then about another program.
  if (!agrees(score)) return differences;
  const isCompared = (entry: string): boolean => fidelity.entries?.find(({ name }) => name === entry)?.value !== null;
  const entries = fidelity.alignment.flatMap(({ entry }) => (isCompared(entry) ? `\`${entry}\`` : [])).join(", ");
  const inputs = count(fidelity.inputs - fidelity.unfinished, "input");
  return [
    `It agrees with the Python on ${inputs} of ${entries}.`,
    ...section("Refuted:", refuted.flatMap(refutationLines)),
    ...section("Proved:", provedLines(proved, score)),
    ...section("Not proved:", score.verified ? [] : [...checkLines({ ...score, cleanup: [] }), ...gapLines(score)]),
    ...section("Left out:", [
      ...differences,
      ...(fidelity.leftOut ?? []),
      ...skipped.map(({ name, reason }) => `\`${name}\`: ${reason}`),
      ...(fidelity.asciiOnly ? ["text that is not ASCII"] : []),
    ]),
  ];
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}

function refutationLines(claim: Refutation): string[] {
  return [
    claimLine(claim),
    ...(claim.description && claim.statement ? [`  ${shortened(claim.statement)}`] : []),
    ...(claim.isQuoted ? [] : ["  It quotes nothing that the Python now says."]),
  ];
}

/** Where the author described some theorems, the others are lemmas. */
function provedLines(proved: readonly Claim[], { goals = [] }: ScoreResult): string[] {
  const described = proved.filter(({ description }) => description);
  const shown = described.length > 0 ? described : proved;
  const others = proved.length - shown.length;
  const unique = goals.find(({ status }) => status === "proved");
  const where = unique?.assumes && unique.assumes !== "True" ? `, where ${unique.assumes}` : "";
  return [
    ...shown.map(claimLine),
    ...(others > 0 ? [`and ${count(others, "other theorem")}`] : []),
    ...(unique ? [`Together they leave only one behaviour${where}.`] : []),
  ];
}

function gapLines({ goals = [], te1, proofs }: ScoreResult): string[] {
  const open = goals.filter(({ status }) => status !== "proved");
  if (open.length === 0) return [];
  return [
    ...open.map(({ reason }) => `that the theorems leave only one behaviour${reason ? `: ${reason}` : ""}`),
    ...te1Lines(te1),
    ...(proofs ? proofsText(proofs).split("\n") : []),
  ];
}

function claimLine({ name, description, statement }: Claim): string {
  return `${shortName(name)}: ${description ?? shortened(statement)}`;
}

function shortened(statement: string): string {
  const characters = [...statement];
  return characters.length > MAX_STATEMENT ? `${characters.slice(0, MAX_STATEMENT).join("")}…` : statement;
}
