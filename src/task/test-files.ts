import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../errors.ts";
import { isWithin } from "../support/paths.ts";
import { ancestors, layoutOf } from "./layout.ts";
import { isTestFile, moduleName, pythonFiles, TEST_FOLDERS } from "./modules.ts";
import { definedNames, wordsIn } from "./names.ts";
import { readBytes } from "./read.ts";
import { importedPaths } from "./siblings.ts";
import type { PythonProgram } from "./types.ts";
import { isFolder } from "./walk.ts";

interface Module {
  /** Absolute. */
  path: string;
  source: string;
}

/** The test files that the user named, and those in the folders that the user named. */
export function namedTestFiles(given: readonly string[]): string[] {
  return given.flatMap((path) => {
    if (!existsSync(path)) throw new UsageError(`--tests ${path} does not exist`);
    const files = isFolder(path) ? pythonFiles(resolve(path)).filter(isTestFile) : [resolve(path)];
    if (files.length === 0) throw new UsageError(`--tests ${path} holds no file named test_*.py or *_test.py`);
    if (!files.every((file) => file.endsWith(".py"))) throw new UsageError(`--tests ${path} is not a Python file`);
    return files;
  });
}

/** The test files beside the module, and in each `tests` or `test` folder from there up to the project's top. */
export function usualTestFiles(path: string): string[] {
  const { project } = layoutOf(path);
  if (project === null) return [];
  const folders = new Set([dirname(path), ...ancestors(dirname(path)).filter((folder) => isWithin(folder, project))]);
  return [...folders]
    .flatMap((folder) => [
      ...readdirSync(folder).map((name) => join(folder, name)),
      ...TEST_FOLDERS.map((name) => join(folder, name))
        .filter((tests) => isFolder(tests) && !isWithin(path, tests))
        .flatMap((tests) => pythonFiles(tests)),
    ])
    .filter((file) => file !== path && isTestFile(file) && statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** Whether a test file imports the module, takes one of its names from a package above it, or is named after it. */
export function isTestOf({ path, source }: Module, file: string): boolean {
  const { root, project } = layoutOf(path);
  const text = textOf(file);
  const roots = [dirname(file), root, dirname(path), ...(project ? [project] : [])];
  const imported = importedPaths(text, dirname(file), roots).filter((candidate) => existsSync(candidate));
  if (imported.includes(path) && basename(path) !== "__init__.py") return true;
  const isItsPackage = (it: string): boolean => basename(it) === "__init__.py" && isWithin(path, dirname(it));
  const words = wordsIn(text);
  const uses = (name: string, init: string): boolean =>
    words.has(name) && (init === path || new RegExp(`\\b${name}\\b|import \\*`).test(textOf(init)));
  if (imported.filter(isItsPackage).some((init) => definedNames(source).some((name) => uses(name, init)))) return true;
  const name = moduleName(path);
  const isNamedAfter = [`test_${name}.py`, `${name}_test.py`].includes(basename(file));
  return isNamedAfter && !imported.some((other) => other !== path && moduleName(other) === name);
}

/** The texts of a program's test files and of the `conftest.py` files above them, which bear on its inputs. */
export function testTexts({ tests = [] }: PythonProgram): string[] {
  const conftests = tests.flatMap((file) => ancestors(dirname(file)).map((folder) => join(folder, "conftest.py")));
  return [...tests, ...new Set(conftests.filter((file) => existsSync(file)))].map(textOf);
}

/** A file that cannot be read fails when it is run, with the cause. */
function textOf(path: string): string {
  const bytes = readBytes(path);
  return Buffer.isBuffer(bytes) ? bytes.toString() : "";
}
