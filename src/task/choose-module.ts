import { UsageError } from "../errors.ts";
import { howToChoose } from "./task.ts";
import type { Task } from "./types.ts";

function partsOf(name: string): string[] {
  return name.replaceAll("_", "").toLowerCase().split(/[./]/).reverse();
}

/** The module that a Lean file is for: `Billing/LineItem.lean` is for `billing/line_item.py`. `python` names the folder. */
export function moduleFor(python: string, tasks: readonly Task[], path = ""): Task {
  const wanted = partsOf(path.replace(/\.(?:lean|md|txt)$/i, ""));
  const shared = ({ python: program }: Task): number => {
    const parts = partsOf((program?.path ?? "").replace(/(?:\/__init__)?\.py$/, ""));
    return [...parts, undefined].findIndex((part, index) => part === undefined || part !== wanted[index]);
  };
  const most = Math.max(...tasks.map(shared));
  const [task, ...others] = tasks.filter((it) => shared(it) === most);
  if (task && others.length === 0) return task;
  const byName = path ? `, or name ${path} after its module` : "";
  throw new UsageError(`${howToChoose(python, tasks)}${byName}`);
}
