import { realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Entry, walkSync } from "@nodelib/fs.walk";
import { messageOf, UsageError } from "../errors.ts";

const CLUTTER = /^(?:\.|__pycache__$|__MACOSX$|node_modules$)/;

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The files under `root`, as sorted relative paths with `/`. Only the folders that `enter` accepts are looked into. */
export function listFiles(root: string, enter: (path: string) => boolean = () => true): string[] {
  return walk(root, enter).flatMap(({ path, dirent }) => (dirent.isDirectory() ? [] : path));
}

/** The folders under `root`, likewise. */
export function listFolders(root: string, enter: (path: string) => boolean): string[] {
  return walk(root, enter).flatMap(({ path, dirent }) => (dirent.isDirectory() ? path : []));
}

/** Links to folders are followed, but not in circles. A broken link counts as a file, so that it is reported. */
function walk(root: string, enter: (path: string) => boolean): Entry[] {
  const real = (parts: string[]): string => realpathSync.native(join(root, ...parts));
  const isCircle = (parts: string[]): boolean => parts.some((_, i) => real(parts.slice(0, i)) === real(parts));
  try {
    return walkSync(root, {
      basePath: "",
      followSymbolicLinks: true,
      throwErrorOnBrokenSymbolicLink: false,
      entryFilter: ({ name }: Entry): boolean => !CLUTTER.test(name),
      deepFilter: ({ name, path }: Entry): boolean => !CLUTTER.test(name) && enter(path) && !isCircle(path.split("/")),
    }).sort((a, b) => (a.path < b.path ? -1 : 1));
  } catch (error) {
    throw new UsageError(`${root} cannot be listed: ${messageOf(error)}`);
  }
}
