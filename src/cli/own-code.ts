import { Option } from "commander";
import type { OwnModule } from "../run/saved/keep.ts";
import type { Selection } from "../task/select.ts";
import type { Task } from "../task/types.ts";
import type { TaskFlags } from "./dataset.ts";
import type { Gate } from "./gate.ts";
import type { GraderFlags } from "./grader.ts";

// What `run --python` and `verify` share.

export interface OwnCodeFlags extends GraderFlags, TaskFlags, Selection {
  leanFiles?: string;
  require?: Gate;
}

export function leanFilesOption(): Option {
  return new Option("--lean-files <dir>", "with --python: where each module's Lean is kept (default: beside it)");
}

/** Of several modules, one that only declares types or errors is passed over. */
export function withCode(tasks: readonly Task[]): readonly Task[] {
  const defining = tasks.filter(
    ({ python }) => python?.entries || /^\s*(?:async\s+)?def\s/m.test(python?.source ?? ""),
  );
  return defining.length > 0 ? defining : tasks;
}

export async function ownModules(tasks: readonly Task[], { leanFiles }: OwnCodeFlags): Promise<OwnModule[]> {
  const { refuseSharedFiles, savedPath } = await import("../run/saved/files.ts");
  refuseSharedFiles(tasks, leanFiles);
  return tasks.map((task) => ({ task, path: savedPath(task, leanFiles) }));
}
