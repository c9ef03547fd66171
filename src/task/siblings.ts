import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "../support/paths.ts";
import { layoutOf } from "./layout.ts";
import { readModule } from "./python-source.ts";
import type { PythonProgram } from "./types.ts";

export interface Sibling {
  /** Relative to the module's folder. */
  path: string;
  source: string;
}

const IMPORT = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+import[ \t]+(\([^)]*|.+)|import[ \t]+(.+))/gm;

/** The user's own files that a module imports, directly or not. They are part of what it means. */
export function siblingModules({ source, path, interpreter }: PythonProgram): Sibling[] {
  if (path === undefined) return [];
  const { root, code, project } = layoutOf(path);
  const roots = [...new Set([dirname(path), root])];
  // An installed module's neighbours are other libraries.
  const isOwn = (file: string): boolean => project !== null || (code !== null && isWithin(file, code));
  // A Map's iterator also visits what is added on the way.
  const found = new Map([[path, source]]);
  for (const [file, text] of found) {
    for (const candidate of importedPaths(text, dirname(file), roots)) {
      if (!found.has(candidate) && isOwn(candidate) && existsSync(candidate))
        found.set(candidate, readModule(candidate, interpreter));
    }
  }
  return [...found].slice(1).map(([file, text]) => ({ path: relative(dirname(path), file), source: text }));
}

/** Every file that an import in `source` could name. */
export function importedPaths(source: string, folder: string, roots: readonly string[]): string[] {
  return [...source.matchAll(IMPORT)].flatMap(([, dots = "", from = "", members, modules]) => {
    const names = (members ?? modules ?? "").split(",").map((item) => /[\w.]+/.exec(item.replace(/#.*/g, ""))?.[0]);
    const bases = dots ? [join(folder, "../".repeat(dots.length - 1))] : roots;
    return names.flatMap((name) => {
      const parts = `${from}.${name ?? ""}`.split(".").filter(Boolean);
      const stems = bases.flatMap((base) => parts.map((_, i) => join(base, ...parts.slice(0, i + 1))));
      return stems.flatMap((stem) => [`${stem}.py`, join(stem, "__init__.py")]);
    });
  });
}
