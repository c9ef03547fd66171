import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import type { Toolchain } from "../src/lean/types.ts";
import { runHost } from "../src/sandbox/index.ts";
import { timed } from "./support.ts";

/** The seconds that `lean` takes on these texts, started once for each and `jobs` at a time. */
export async function plainLean({ prefix }: Toolchain, texts: readonly string[], jobs: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "veribench-bench-"));
  const files = texts.map((text, index) => {
    writeFileSync(join(folder, `${index}.lean`), text);
    return join(folder, `${index}.lean`);
  });
  const limit = pLimit(jobs);
  const lean = join(prefix, "bin", "lean");
  const { seconds } = await timed(() => Promise.all(files.map((file) => limit(() => runHost(lean, [file])))));
  rmSync(folder, { recursive: true });
  return seconds;
}
