import type { Command } from "commander";
import type { Grader } from "../grade/grader.ts";
import type { GraderOptions, Protocol } from "../grade/types.ts";
import { jsonOption, oneOf, seconds, wholeNumber } from "./flags.ts";
import { note } from "./output.ts";

// Every command's file loads for `--help`, so heavy modules are imported where they are used.

export interface GraderFlags {
  json?: boolean;
  jobs?: number;
  timeout?: number;
  memory?: number;
  protocol?: Protocol;
  lean?: string;
  lakeProject?: string;
  sandbox: boolean;
  cache: boolean;
}

export function addGraderFlags(command: Command): Command {
  return command
    .addOption(jsonOption())
    .option("-n, --jobs <count>", "how many at once (default: the cores that memory allows)", wholeNumber)
    .option("--timeout <seconds>", "limit for each stage of grading a file", seconds)
    .option("--memory <mb>", "limit for each Lean process", wholeNumber)
    .option("--protocol <name>", "veribench (default) or paper", oneOf("veribench", "paper"))
    .option("--lean <path>", "a Lean installation, or its lean program")
    .option("--lake-project <dir>", "grade with this Lake project's toolchain and libraries, such as Mathlib")
    .option("--no-sandbox", "run files and agents with no isolation")
    .option("--no-cache", "neither read nor write stored results");
}

export function graderOptions(flags: GraderFlags): GraderOptions {
  const { jobs, timeout, memory, protocol, lean, lakeProject, sandbox, cache } = flags;
  return {
    jobs,
    timeoutSeconds: timeout,
    memoryMb: memory,
    protocol,
    lean,
    lakeProject,
    sandbox,
    cache,
    onProgress: note,
  };
}

export async function withGrader<T>(flags: GraderFlags, work: (grader: Grader) => Promise<T>): Promise<T> {
  const { Grader } = await import("../grade/grader.ts");
  const grader = await Grader.open(graderOptions(flags));
  try {
    return await work(grader);
  } finally {
    await grader.close();
  }
}
