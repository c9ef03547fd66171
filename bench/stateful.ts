// Verifies the blind Lean for each stateful module, then seeds each of its bugs and sees whether the same Lean disagrees.
// Usage: tsx bench/stateful.ts [PART OF A NAME]
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { Grader } from "../src/grade/grader.ts";
import { packagePath } from "../src/support/paths.ts";
import { readSubmission } from "../src/task/submission.ts";
import { userTask } from "../src/task/task.ts";
import { percent } from "./support.ts";

/** `witness` passes on the module, and fails once `old` is replaced. */
interface Bug {
  old: string;
  new: string;
  witness: string;
}

const home = (name: string, file = ""): string => packagePath("bench/stateful", name, file);
const names = readdirSync(home("")).filter((name) => name.includes(process.argv[2] ?? ""));
const grader = await Grader.open();

async function isVerified(name: string): Promise<boolean> {
  const path = home(name, "proofs.lean");
  const proofs = existsSync(path) ? await readSubmission(path) : undefined;
  const task = userTask({ python: home(name, `${name}.py`) });
  const result = await grader.reward(await readSubmission(home(name, "solution.lean")), task, { proofs });
  const why = [result.fidelity.reason, ...(result.fidelity.leftOut ?? []), result.goals?.[0]?.reason].filter(Boolean);
  if (!result.verified) console.log(`${name} is not verified: ${why.join("; ")}`);
  return result.verified === true;
}

/** Only a disagreement counts, though a bug that fails the module's own tests also stops `verified`. */
async function isCaught(name: string, bug: Bug): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "veribench-bug-"));
  try {
    cpSync(home(name), folder, { recursive: true });
    const python = join(folder, `${name}.py`);
    const witnessFails = async (): Promise<boolean> =>
      (await execa("python3", ["-B", "-c", bug.witness], { cwd: folder, reject: false })).failed;
    const failedBefore = await witnessFails();
    writeFileSync(
      python,
      readFileSync(python, "utf8").replace(bug.old, () => bug.new),
    );
    if (failedBefore || !(await witnessFails())) throw new Error(`${name}: \`${bug.new}\` is not shown to be a bug`);
    const { fidelity } = await grader.reward(await readSubmission(home(name, "solution.lean")), userTask({ python }));
    if (!fidelity.counterexample) console.log(`${name}: not caught: \`${bug.old}\` as \`${bug.new}\``);
    return fidelity.counterexample !== undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const verified = await Promise.all(names.map(isVerified));
console.log(`Verified: ${percent(verified.filter(Boolean).length, names.length)}`);
// Lean that is wrong already would seem to catch every bug.
const caught = await Promise.all(
  names
    .filter((_, index) => verified[index])
    .flatMap((name) =>
      (JSON.parse(readFileSync(home(name, "bugs.json"), "utf8")) as Bug[]).map((bug) => isCaught(name, bug)),
    ),
);
console.log(`Bugs caught: ${percent(caught.filter(Boolean).length, caught.length)}`);
await grader.close();
