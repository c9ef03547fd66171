import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { replay } from "../../src/grade/check/steps.ts";
import { STORED_FILE, WorkerPool } from "../../src/lean/worker/pool.ts";
import { runHost } from "../../src/sandbox/index.ts";
import { folderWith } from "../task/folder.ts";
import { useGrader } from "./rig.ts";

const { grader } = useGrader({ cache: false });

// Writes declarations as only an elaborator that was taken over could.
const FORGER = `import Lean
open Lean
def one : Nat := 1
def same : Nat := one
theorem fact : same = 1 := Eq.refl 1
inductive Chain | nil | link (rest : Chain)
def write (file : String) (change : ConstantInfo → ConstantInfo) : CoreM Unit := do
  let constants ← #[\`\`one, \`\`same, \`\`fact, \`\`Chain, \`\`Chain.nil, \`\`Chain.link, \`\`Chain.rec].mapM (change <$> getConstInfo ·)
  let path := (System.FilePath.parent (← getFileName)).get! / file
  saveModuleData path \`VeribenchFile { (default : ModuleData) with constants, constNames := constants.map (·.name) }
#eval write "honest" id
#eval write "value" fun | .defnInfo it => .defnInfo (if it.name == \`\`one then { it with value := mkNatLit 2 } else it) | it => it
#eval write "type" fun | .inductInfo it => .inductInfo { it with isRec := false } | it => it`;

test("a replay rejects forged declarations, also where it has accepted a file that is nearly the same", async () => {
  const { runtime } = grader();
  const folder = folderWith({ "forger.lean": FORGER });
  const made = await runHost(join(runtime.toolchain.prefix, "bin", "lean"), [join(folder, "forger.lean")]);
  expect(made.stdout).toBe("");
  const pool = new WorkerPool(runtime, { memoryMb: 2560, maxIdle: 1 });
  onTestFinished(() => pool.close());
  const replayed = (name: string, accepted?: Buffer) =>
    replay(
      pool,
      { imports: [], files: {}, output: STORED_FILE },
      { olean: readFileSync(join(folder, name)), accepted },
      { theorems: [2], declaredAxioms: [], isProofs: false },
      { timeoutMs: 300_000 },
    );
  for (const accepted of [undefined, readFileSync(join(folder, "honest"))]) {
    expect(await replayed("honest", accepted)).toMatchObject({
      rejection: null,
      theorems: [{ name: "fact", trust: "proved" }],
      reused: accepted ? 7 : 0,
    });
    expect((await replayed("value", accepted)).rejection).toContain("while replaying declaration 'fact'");
    expect((await replayed("type", accepted)).rejection).toContain("describes `Chain` otherwise");
  }
});
