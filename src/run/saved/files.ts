import { existsSync, lstatSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { UsageError } from "../../errors.ts";
import { writeFileAtomic } from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";
import { isWithin } from "../../support/paths.ts";
import { layoutOf } from "../../task/layout.ts";
import { readSubmission } from "../../task/submission.ts";
import type { Submission, Task } from "../../task/types.ts";
import { givenDigest } from "../work.ts";

// The Lean that is kept with a user's module: a file, and its second round if it needed one.

/** It comes last, so that line numbers are those of the agent's file. */
const STAMP = /^-- Saved by veribench \(python (\w+), lean (\w+)\).*$/m;
const MAX_ENTRIES_IN_NAME = 80;

export interface SavedFiles {
  lean: Submission | undefined;
  proofs: Submission | undefined;
  /** Someone else wrote or changed one of them. */
  isEdited: boolean;
  /** They were saved for the Python as it is now. */
  isCurrent: boolean;
}

/** A module's path as users name it: from the current folder, if it lies there. */
export function modulePath({ python }: Task): string {
  const path = python?.path ?? "";
  return isWithin(path, process.cwd()) ? relative(process.cwd(), path) : path;
}

/**
 * Beside the module, or at the same place under `folder`. A module that is not the project's own, such as an installed
 * one, has its file at the top, as `urllib.parse.lean`. Other entries get another file, since neither would be the better one.
 */
export function savedPath(task: Task, folder = "."): string {
  const entries = task.python?.entries?.toSorted().join("-") ?? "";
  const suffix = entries && `-${entries.length > MAX_ENTRIES_IN_NAME ? short(sha256(entries)) : entries}`;
  return join(folder, `${savedName(task).replace(/\.py$/, "")}${suffix}.lean`);
}

function savedName(task: Task): string {
  const path = task.python?.path ?? "";
  const { root, project } = layoutOf(path);
  const isForeign = project === null || !isWithin(path, process.cwd());
  return isForeign ? relative(root, path).replaceAll("/", ".") : modulePath(task);
}

/** A module from another folder may be named like a second one, whose file it would then overwrite. */
export function refuseSharedFiles(tasks: readonly Task[], folder?: string): void {
  const owners = new Map<string, string>();
  for (const task of tasks) {
    const [module, file] = [task.python?.path ?? "", savedPath(task, folder)];
    const local = join(process.cwd(), savedName(task));
    const other = owners.get(file) ?? (folder === undefined && existsSync(local) ? local : module);
    if (realpathSync(other) !== realpathSync(module)) {
      const remedy = "Run this from a folder that holds both, or give each its own --lean-files";
      throw new UsageError(`${file} would hold the Lean of both ${other} and ${module}. ${remedy}`);
    }
    owners.set(file, module);
  }
}

export function proofsPath(path: string): string {
  return path.replace(/\.lean$/, ".proofs.lean");
}

export function readSaved(path: string, task: Task): SavedFiles {
  const [lean, proofs] = [path, proofsPath(path)].map((file) => (exists(file) ? readSubmission(file) : undefined));
  const isIntact = (file: Submission): boolean =>
    "text" in file && STAMP.exec(file.text)?.[2] === short(sha256(withoutStamp(file.text)));
  return {
    lean,
    proofs,
    isEdited: [lean, proofs].some((file) => file && !isIntact(file)),
    isCurrent: lean !== undefined && "text" in lean && STAMP.exec(lean.text)?.[1] === short(givenDigest(task)),
  };
}

export async function writeSaved(path: string, task: Task, lean: string, proofs: string | undefined): Promise<void> {
  const stamped = (text: string): string => {
    const body = withoutStamp(text);
    const digests = `python ${short(givenDigest(task))}, lean ${short(sha256(body))}`;
    return `${body}\n\n-- Saved by veribench (${digests}). Once you edit this file, it is never overwritten.\n`;
  };
  if (proofs === undefined) await rm(proofsPath(path), { force: true });
  else await writeFileAtomic(proofsPath(path), stamped(proofs));
  await writeFileAtomic(path, stamped(lean));
}

export function withoutStamp(text: string): string {
  return text.replace(new RegExp(STAMP, "gm"), "").trimEnd();
}

/** A broken link is someone's file too. */
function exists(path: string): boolean {
  try {
    lstatSync(path);
    return true;
  } catch {
    return false;
  }
}

function short(digest: string): string {
  return digest.slice(0, 12);
}
