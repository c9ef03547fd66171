import { join } from "node:path";
import { condaCreate, findConda } from "../../src/sandbox/conda.ts";
import { runHost } from "../../src/sandbox/index.ts";
import { makeOnce } from "../../src/support/make-once.ts";
import { cachePath } from "../../src/support/paths.ts";
import { pythonCommand } from "../../src/task/python-source.ts";

/** The usual Python if it has pytest, or else conda-forge's, installed once. */
export async function pythonWithPytest() {
  const usual = pythonCommand(undefined);
  if ((await runHost(usual, ["-E", "-c", "import pytest"])).code === 0) return usual;
  const make = async (folder: string) => {
    const conda = findConda();
    if (!conda)
      throw new Error(`These tests need pytest: run \`${usual} -m pip install pytest\`, or install micromamba`);
    await condaCreate(conda, folder, "pytest");
  };
  const recipe = { what: "pytest", proof: "bin/pytest", make, onProgress: console.error };
  return join(await makeOnce(cachePath("pytest"), recipe), "bin/python");
}
