import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { describeFailure, runHost } from "../sandbox/index.ts";
import { findProgram, isWithin } from "../support/paths.ts";
import { PythonError } from "./error.ts";

export interface Interpreter {
  /** The program itself, not a shim. In a virtual environment, the link that selects it. */
  executable: string;
  /** Such as "3.12.4". */
  version: string;
  /** The folders that hold it and its libraries. */
  mounts: string[];
  /** Finds packages installed with `pip --user`, although HOME is another inside the sandbox. */
  env: Record<string, string>;
}

// Valid in Python 2 as well, so that an old interpreter can be named as the cause.
const QUESTION = `
import json, site, sys
names = ("prefix", "exec_prefix", "base_prefix", "base_exec_prefix")
folders = [getattr(sys, name, "") for name in names] + sys.path[1:]
version = list(sys.version_info[:3])
print(json.dumps({"executable": sys.executable, "version": version, "folders": folders, "user": site.USER_BASE}))
`;
const Answer = z.object({
  executable: z.string().min(1),
  version: z.tuple([z.number(), z.number(), z.number()]),
  folders: z.array(z.string()),
  user: z.string().nullable(),
});

const known = new Map<string, Promise<Interpreter>>();

/** Asks the interpreter where it lives, once. The default is VERIBENCH_PYTHON, then `python3`. */
export function findInterpreter(setting?: string): Promise<Interpreter> {
  const name = setting || process.env.VERIBENCH_PYTHON || "python3";
  const program = findProgram(name);
  if (!program) {
    return Promise.reject(
      new PythonError(`the Python interpreter ${name} was not found. Set VERIBENCH_PYTHON to Python 3.9 or later.`),
    );
  }
  const found = known.get(program) ?? ask(program);
  known.set(program, found);
  found.catch(() => known.delete(program));
  return found;
}

async function ask(program: string): Promise<Interpreter> {
  // The working folder decides which version a pyenv shim runs. Python itself must not import from there.
  const script = `import sys; sys.path[0] = "/nonexistent"${QUESTION}`;
  const result = await runHost(program, ["-B", "-E", "-c", script], { timeoutMs: 60_000 });
  const answer = Answer.safeParse(lastJsonLine(result.stdout));
  if (!answer.success) {
    const why = result.code === 0 ? "it does not answer as Python does" : describeFailure(result);
    throw new PythonError(`${program} cannot be used as a Python interpreter: ${why}`);
  }
  const { executable, version, folders, user } = answer.data;
  if (version[0] < 3 || (version[0] === 3 && version[1] < 9)) {
    throw new PythonError(`${program} is Python ${version.join(".")}, and 3.9 or later is needed`);
  }
  const present = [...folders, dirname(executable), ...linkChain(executable)].filter((path) => existsSync(path));
  const mounts = outermost([...present, ...present.map((path) => realpathSync(path))]);
  return { executable, version: version.join("."), mounts, env: user ? { PYTHONUSERBASE: user } : {} };
}

/** A virtual environment's `python` may reach the real one through links in other folders. */
function linkChain(path: string): string[] {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return [];
  const target = resolve(dirname(path), readlinkSync(path));
  return [target, ...linkChain(target)];
}

function outermost(paths: string[]): string[] {
  const distinct = [...new Set(paths)].filter((path) => path !== "/");
  return distinct.filter((path) => !distinct.some((other) => other !== path && isWithin(path, other)));
}

function lastJsonLine(text: string): unknown {
  try {
    return JSON.parse(text.trim().split("\n").at(-1) ?? "");
  } catch {
    return undefined;
  }
}
