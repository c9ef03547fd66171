import type { Command } from "commander";
import { messageOf } from "../../errors.ts";
import type { SetupCheck } from "../../lean/doctor.ts";
import { plainLines } from "../../support/terminal.ts";
import { examples } from "../flags.ts";
import { addGraderFlags, type GraderFlags, graderOptions, withGrader } from "../grader.ts";
import { EXIT_FAULT, print } from "../output.ts";

const START = "def double (n : Nat) : Nat := n + n\n#guard double 2 = 4\n";
const PROOFS = [
  { name: "good proof", expected: "ok", claim: "double n % 2 = 0", detail: "a true theorem is accepted" },
  { name: "bad proof", expected: "error", claim: "double n % 2 = 1", detail: "a false theorem is rejected" },
];

export function addDoctor(program: Command): void {
  addGraderFlags(program.command("doctor"))
    .description("Set up what is missing, and check each part of the installation")
    .addHelpText("after", examples("doctor", "doctor --lake-project ~/my-mathlib-project"))
    .action(doctor);
}

async function doctor(flags: GraderFlags): Promise<void> {
  const { checkSetup } = await import("../../lean/doctor.ts");
  const show = (check: SetupCheck): void => {
    const detail = plainLines(check.detail).join(`\n${" ".repeat(18)}`);
    print(flags, check, ({ ok, name }) => `${ok ? "ok  " : "FAIL"}  ${name.padEnd(10)}  ${detail}`);
    if (!check.ok) process.exitCode = EXIT_FAULT;
  };
  const checks = await checkSetup(graderOptions(flags));
  checks.forEach(show);
  if (checks.every(({ name, ok }) => ok || name === "python")) (await checkProofs(flags)).forEach(show);
}

async function checkProofs(flags: GraderFlags): Promise<SetupCheck[]> {
  const checks: SetupCheck[] = [];
  try {
    await withGrader({ ...flags, cache: false, jobs: 1 }, async (grader) => {
      for (const { name, expected, claim, detail } of PROOFS) {
        const text = `${START}theorem parity (n : Nat) : ${claim} := by unfold double; omega\n`;
        const { status, ic2, reason = "" } = await grader.check({ file: name, cleanup: [], text });
        const ok = status === expected && ic2 === Number(expected === "ok");
        checks.push({
          name,
          ok,
          detail: ok ? detail : `expected ${expected}, got ${status} with IC2 ${ic2}. ${reason}`,
        });
      }
    });
  } catch (error) {
    checks.push({ name: "grader", ok: false, detail: messageOf(error) });
  }
  return checks;
}
