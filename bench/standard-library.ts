// How much of Python's standard library `inspect` accepts, unmodified, with at most its signatures given.
// Usage: npx tsx bench/standard-library.ts [--list] [--seed TEXT] [NAME…]
// standard-library/population.py says what counts as pure. The signatures were written from the documentation.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { messageOf, UsageError } from "../src/errors.ts";
import { inspectPython } from "../src/grade/fidelity/inspect.ts";
import { sha256 } from "../src/support/hash.ts";
import { packagePath } from "../src/support/paths.ts";
import { pythonCommand } from "../src/task/python-source.ts";
import { userTask } from "../src/task/task.ts";
import type { PythonProgram } from "../src/task/types.ts";

const SIZES = { function: 40, class: 10 } as const;

interface Member {
  module: string;
  name: string;
  kind: keyof typeof SIZES;
  path: string;
}

/** `refusal` says why it cannot be scored; `leftOut`, what would stop `verified` all the same. */
interface Outcome {
  refusal?: string | undefined;
  leftOut: string[];
}

const { values: flags, positionals: only } = parseArgs({
  options: { list: { type: "boolean" }, seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
const folder = packagePath("bench", "standard-library");
const signatures: Record<string, string[]> = JSON.parse(readFileSync(`${folder}/signatures.json`, "utf8"));
const population: Member[] = JSON.parse((await execa(pythonCommand(undefined), [`${folder}/population.py`])).stdout);

function fullName({ module, name }: Member): string {
  return `${module}.${name}`;
}

/** By a hash of each name, so that another version of Python draws nearly the same. */
function draw(members: readonly Member[], size: number): Member[] {
  const rank = (member: Member): string => sha256(`${flags.seed} ${fullName(member)}`);
  return members.toSorted((a, b) => rank(a).localeCompare(rank(b))).slice(0, size);
}

/** A class is accepted only if every one of its public methods is. */
async function attempt(member: Member): Promise<Outcome> {
  try {
    const { python } = userTask({
      python: member.path,
      entries: [member.name],
      signatures: signatures[fullName(member)],
    });
    const { entries, skipped, unsupported, leftOut } = await inspectPython(python as PythonProgram);
    const refusals = [
      ...unsupported,
      ...entries.flatMap(({ reason }) => reason ?? []),
      ...skipped.map(({ name, reason }) => `\`${name}\`: ${reason}`),
    ];
    return { refusal: refusals[0] ?? (entries.length === 0 ? "it has no entry" : undefined), leftOut };
  } catch (error) {
    return { refusal: `${error instanceof UsageError ? "" : "FAULT: "}${messageOf(error)}`, leftOut: [] };
  }
}

for (const [kind, size] of Object.entries(SIZES)) {
  const members = population.filter((member) => member.kind === kind);
  const drawn = draw(members, size).filter((member) => only.length === 0 || only.includes(fullName(member)));
  const outcomes: Outcome[] = [];
  for (const member of drawn) {
    if (flags.list) {
      console.log(fullName(member));
      continue;
    }
    const { refusal, leftOut } = await attempt(member);
    outcomes.push({ refusal, leftOut });
    const note = leftOut.length > 0 ? `accepted, with ${leftOut.length} left out: ${leftOut[0]}` : "accepted";
    console.log(`${fullName(member)}: ${refusal === undefined ? note : `REFUSED ${refusal}`}`);
  }
  const accepted = outcomes.filter(({ refusal }) => refusal === undefined);
  const whole = accepted.filter(({ leftOut }) => leftOut.length === 0);
  const result = flags.list ? "" : `; ${accepted.length} accepted, ${whole.length} with nothing left out`;
  console.log(`${kind}: ${drawn.length} drawn from ${members.length}${result}\n`);
}
