import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";

const PROJECT_FILES = ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini", ".git"];
const LIBRARY_FOLDER = /\/(?:lib(?:64)?\/(?:python|pypy)3[\d.]*t?|site-packages|dist-packages)(?:\/|$)/;

/** Where a module lies in its project. */
export interface Layout {
  /** Where imports start. */
  root: string;
  /** The folder that holds the code written with it. Null for a lone module among the interpreter's libraries. */
  code: string | null;
  /** The project's top folder, under which its tests are. Null among the interpreter's libraries. */
  project: string | null;
}

/** `path` is absolute. */
export function layoutOf(path: string): Layout {
  let outermost: string | undefined;
  let root = dirname(path);
  for (; root !== dirname(root) && existsSync(join(root, "__init__.py")); root = dirname(root)) outermost = root;
  if (LIBRARY_FOLDER.test(root)) return { root, code: outermost ?? null, project: null };
  const project = ancestors(root).find((folder) => PROJECT_FILES.some((file) => existsSync(join(folder, file))));
  // Under `src`, a package needs no `__init__.py`.
  const src = [root, ...ancestors(root)].find(
    (folder) => basename(folder) === "src" && (folder === root || dirname(folder) === project),
  );
  if (src) return { root: src, code: src, project: project ?? dirname(src) };
  return { root, code: outermost ?? root, project: project ?? root };
}

/** The folder and those around it, short of the home folder, which may be a repository but is no project. */
export function ancestors(folder: string): string[] {
  return folder === homedir() || folder === dirname(folder) ? [] : [folder, ...ancestors(dirname(folder))];
}
