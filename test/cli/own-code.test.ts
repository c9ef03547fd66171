import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { problemsIn } from "../package/schema.ts";
import { CLAMP, VERIFIED } from "../run/own-code.ts";
import { folderWith } from "../task/folder.ts";
import { veribench } from "./cli.ts";

const writes = (lean: string) => `cat > solution.lean <<'END'\n${lean}END\n`;

test("run refuses some of a folder's modules and saves Lean for the others, which verify and the next run then find", async () => {
  const cwd = folderWith({
    "src/billing/__init__.py": "",
    "src/billing/clamp.py": `${CLAMP}def untested(n: int) -> int: return n\n`,
    "src/billing/errors.py": "class Refused(Exception):\n    pass\n",
    "src/billing/feed's.py": "import no_such_library\ndef fetch(n: int) -> int: return n\n",
  });
  const path = (name: string) => join(cwd, "src/billing", name);
  const command = `grep -qF '(n: int) -> int\`: \`Int → Int' instruction.md && ${writes(VERIFIED)}`;
  const run = (...more: string[]) =>
    veribench(["run", "--command", command, "--python", "src/billing", "-n", "1", ...more], { cwd });
  const verify = (...more: string[]) => veribench(["verify", "--python", "src/billing", "-n", "1", ...more], { cwd });

  const first = await run();
  expect(first.exitCode, first.stderr).toBe(0);
  expect(first.stderr).toMatch(/^Not run: .*feed's.py.*no_such_library.*\n1 trial in jobs/s);
  expect(first.stdout.slice(first.stdout.indexOf("src/billing/clamp.py")).replace(/\d+ inputs/, "N inputs")).toContain(
    `src/billing/clamp.py: verified, with 1 docstring claim refuted
  Lean: src/billing/clamp.lean
  It agrees with the Python on N inputs of \`clamp\`.
  Refuted:
    refutes_positive: "always above zero": clamp(0) returns 0.
      ∃ n, ¬ 0 < clamp n
  Proved:
    bounded: The result is from 0 to 10.
    and 1 other theorem
    Together they leave only one behaviour.
  Left out:
    \`untested\`: it is not an entry function; name it with --entry

src/billing/feed's.py: not supported`,
  );
  expect(first.stdout).toMatch(/\n {2}veribench verify --python src\/billing --exclude 'local\/feed'\\''s'$/);
  expect(readFileSync(path("clamp.lean"), "utf8")).toContain(VERIFIED);

  const all = await verify("--json");
  expect(all).toMatchObject({
    exitCode: 1,
    lines: [
      { file: "src/billing/clamp.lean", score: { verified: true }, refuted: [{ line: 9, isQuoted: true }] },
      { file: null, notes: [expect.stringContaining("feed's.lean does not exist")] },
    ],
  });
  expect(problemsIn("verify", all.lines[0])).toEqual([]);

  rmSync(path("feed's.py"));
  appendFileSync(path("clamp.py"), "# Only a comment.\n");
  const unneeded = await run("--json", "--require", "verified");
  expect(unneeded).toMatchObject({ exitCode: 0, lines: [{ n: 0, modules: [{ score: { verified: true } }] }] });
});
