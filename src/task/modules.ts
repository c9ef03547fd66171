import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../errors.ts";
import { definedNames } from "./names.ts";
import { pythonCommand, readModule } from "./python-source.ts";
import { listFiles } from "./walk.ts";

const TEST_FILE = /^(?:test_.*|.*_test|tests?)\.py$/;
export const TEST_FOLDERS: readonly string[] = ["tests", "test"];
const NOT_MODULES = ["conftest.py", "setup.py", "noxfile.py", "__main__.py"];
const BUILD_FOLDER = /^(?:build|dist|site-packages|.*\.egg-info)$/;

// `importlib.util.find_spec` would run the packages above a dotted name, outside the sandbox.
const FIND = `
import sys
sys.path[0] = "/nonexistent"
import importlib.machinery, importlib.util, os
path, spec = [os.getcwd(), os.path.abspath("src"), *sys.path], None
for i, part in enumerate(sys.argv[1].split(".")):
    spec = importlib.machinery.PathFinder.find_spec(part, path) or (None if i else importlib.util.find_spec(part))
    path = list(spec and spec.submodule_search_locations or [])
    if spec is None:
        sys.exit()
print(path[0] if path else spec.origin)`;

export function isTestFile(path: string): boolean {
  return TEST_FILE.test(basename(path));
}

/** The Python files under a folder, less virtual environments and build output. */
export function pythonFiles(folder: string, skipped: readonly string[] = []): string[] {
  const enter = (path: string): boolean =>
    !skipped.includes(basename(path)) &&
    !["pyvenv.cfg", "conda-meta"].some((mark) => existsSync(join(folder, path, mark))) &&
    !(BUILD_FOLDER.test(basename(path)) && !existsSync(join(folder, path, "__init__.py")));
  return listFiles(folder, enter).flatMap((file) => (file.endsWith(".py") ? join(folder, file) : []));
}

/** The modules under a folder that define a public function or class, less tests. */
export function modulesIn(folder: string, interpreter?: string): string[] {
  return pythonFiles(folder, TEST_FOLDERS)
    .filter((path) => !isTestFile(path) && !NOT_MODULES.includes(basename(path)))
    .filter((path) => definedNames(readModule(path, interpreter)).some((name) => !name.startsWith("_")));
}

/** A path as it is, or the file or package folder that a name such as `billing.invoice` imports. */
export function findPython(given: string, interpreter: string | undefined): string {
  if (existsSync(given) || given.endsWith(".py") || !/^[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*$/u.test(given)) return given;
  const python = pythonCommand(interpreter);
  const { error, stdout } = spawnSync(python, ["-B", "-c", FIND, given], { encoding: "utf8", timeout: 60_000 });
  if (error) throw new UsageError(`${given} cannot be looked up, since ${python} did not run: ${error.message}`);
  const found = stdout.trim();
  if (found === "")
    throw new UsageError(`${given} does not exist, as a file, a folder or a module that ${python} imports`);
  if (!existsSync(found) || /\.(?:so|pyc)$/.test(found))
    throw new UsageError(`${given} is compiled, and has no Python source to compare with`);
  return found;
}

/** A lone module's name: its file's, or its folder's where the file's says nothing. */
export function moduleName(path: string): string {
  const stem = basename(path, ".py");
  return stem === "task" || stem === "__init__" ? basename(dirname(resolve(path))) : stem;
}
