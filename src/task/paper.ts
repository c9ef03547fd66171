import { basename, join } from "node:path";
import { UsageError } from "../errors.ts";
import { cleanText } from "./decode.ts";
import { readJsonl } from "./jsonl.ts";
import { STEM_KEYS } from "./names.ts";
import { makeTask, readSource } from "./task.ts";
import { FAMILIES, type Family, type Task, type TaskSource } from "./types.ts";
import { isFolder, listFiles } from "./walk.ts";

interface PaperTask {
  /** The paper's `task_name`, such as `easy_set/1_MyAdd`. */
  name: string;
  read(): { python: string | null; gold: string };
}

export function isPaperFolder(root: string): boolean {
  return isFolder(join(root, "lean_src", "veribench"));
}

export function paperFolderTasks(root: string): TaskSource[] {
  const [goldRoot, pythonRoot] = [join(root, "lean_src", "veribench"), join(root, "py_src")];
  const programs = isFolder(pythonRoot) ? listFiles(pythonRoot).filter((file) => file.endsWith(".py")) : [];
  const golds = listFiles(goldRoot).filter((file) => file.endsWith(".lean") && file.includes("/"));
  return identify(
    golds.map((gold) => ({
      name: gold.slice(0, -".lean".length),
      read: () => {
        const program = programFor(gold, programs);
        return {
          python: program ? readSource(join(pythonRoot, program)) : null,
          gold: readSource(join(goldRoot, gold)),
        };
      },
    })),
  );
}

function programFor(gold: string, programs: readonly string[]): string | undefined {
  const inFolder = (folder: string): string[] => programs.filter((file) => file.startsWith(folder));
  const scopes = [inFolder(gold.slice(0, gold.lastIndexOf("/") + 1)), inFolder(gold.slice(0, gold.indexOf("/") + 1))];
  for (const key of STEM_KEYS) {
    for (const scope of scopes) {
      const found = scope.filter((file) => key(basename(file, ".py")) === key(basename(gold, ".lean")));
      if (found.length > 1) throw new UsageError(`${gold} pairs with both ${found.join(" and ")}; rename one`);
      if (found.length === 1) return found[0];
    }
  }
  return undefined;
}

export function paperJsonlTasks(path: string): TaskSource[] {
  const tasks = new Map<string, PaperTask>();
  for (const row of readJsonl(path)) {
    const where = `${path}:${row.line}`;
    if ("reason" in row) throw new UsageError(`${where} ${row.reason}`);
    if (!isGold(row.fields.source_kind, where)) continue;
    const field = (key: string): string => {
      const value = row.fields[key];
      const clean =
        typeof value === "string" && value.trim() ? cleanText(value) : { reason: "must be a non-empty string" };
      if ("reason" in clean) throw new UsageError(`${where}: \`${key}\` ${clean.reason}`);
      return clean.text;
    };
    const name = field("task_name").trim();
    const files = { python: row.fields.py_code ? field("py_code") : null, gold: field("lean_text") };
    if (tasks.has(name) && JSON.stringify(tasks.get(name)?.read()) !== JSON.stringify(files)) {
      throw new UsageError(`${where}: the task ${name} was given before with other content`);
    }
    tasks.set(name, { name, read: () => files });
  }
  return identify([...tasks.values()]);
}

/** The paper's splits hold model-written files beside the golds. Any other kind may be a mistyped gold. */
function isGold(stated: unknown, where: string): boolean {
  const kind = typeof stated === "string" ? stated.trim().toLowerCase() : stated;
  if (kind === undefined || kind === null || kind === "gold") return true;
  if (typeof kind === "string" && kind.startsWith("generated")) return false;
  throw new UsageError(
    `${where}: \`source_kind\` must be "gold" or "generated_agent", but is ${JSON.stringify(stated)}`,
  );
}

/** `easy_set/x` becomes `easy/x`. Where two of the paper's sets would then clash, the set's name is kept. */
function identify(tasks: readonly PaperTask[]): TaskSource[] {
  const short = tasks.map(({ name }) => `${familyOf(name) ?? "local"}/${basename(name)}`);
  return tasks.map(({ name, read }, i) => {
    const family = familyOf(name);
    const isUnique = short.indexOf(short[i] ?? "") === short.lastIndexOf(short[i] ?? "");
    const id = `${family ?? "local"}/${isUnique ? basename(name) : name.replaceAll("/", ".")}`;
    const domain = family === "industry" ? name.replace(/(?:_set|\/).*/, "") : undefined;
    const about = { family, title: basename(name), split: "test", domain } as const;
    const load = (): Task => {
      const { python, gold } = read();
      const program = python === null ? null : { source: python };
      return makeTask({ id, ...about, python: program, gold, free: [] });
    };
    return { id, aliases: [name], describe: () => ({ ...about, golds: 1 }), load };
  });
}

function familyOf(name: string): Family | null {
  if (!name.includes("/")) return null;
  return FAMILIES.find((family) => name.startsWith(`${family}_`) || name.startsWith(`${family}/`)) ?? "industry";
}
