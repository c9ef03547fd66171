import { rm } from "node:fs/promises";
import { UsageError } from "../errors.ts";
import { makeTempFolder } from "../support/temp.ts";
import { startGroup } from "./group.ts";
import { requirePaths } from "./mounts.ts";
import { environment, finish, limitedCommand } from "./process.ts";
import type { FinishedProcess, ProcessSpec, RunLimits, RunningProcess, Sandbox } from "./types.ts";

/** `--no-sandbox`: the same limits and clean environment, but the user's files and network are in reach. */
export const unconfined: Sandbox = {
  isolated: false,
  start,
  run: async (spec: ProcessSpec, limits: RunLimits): Promise<FinishedProcess> => finish(start(spec), limits),
};

function start(spec: ProcessSpec): RunningProcess {
  requirePaths(spec);
  for (const mount of [...(spec.readOnly ?? []), ...(spec.writable ?? [])]) {
    if (typeof mount !== "string" && mount.at !== mount.path) {
      throw new UsageError(`showing ${mount.path} at ${mount.at} needs a sandbox: leave out --no-sandbox`);
    }
  }
  const argv = limitedCommand(spec);
  const home = makeTempFolder("home");
  const running = startGroup(argv, spec.cwd ?? home, environment(spec, home));
  const exited = running.exited.then(async (exit) => {
    await rm(home, { recursive: true, force: true }).catch(() => {});
    return exit;
  });
  const kill = async (): Promise<void> => {
    await Promise.all([running.kill(), exited]);
  };
  return { ...running, exited, kill };
}
