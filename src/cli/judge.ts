import type { Command } from "commander";
import { UsageError } from "../errors.ts";
import type { Judge } from "../judge/judge.ts";
import type { GraderFlags } from "./grader.ts";

export interface JudgeFlags extends Pick<GraderFlags, "protocol" | "cache"> {
  judge?: string | false;
  judgeBaseUrl?: string;
  judgeKeyEnv?: string;
}

export function addJudgeFlags(command: Command): Command {
  return command
    .option("--judge <model>", "an LLM judge (default under --protocol paper: anthropic/claude-sonnet-4-6)")
    .option("--judge-base-url <url>", "where the judge is served, if not by its vendor")
    .option("--judge-key-env <name>", "the environment variable that holds the judge's API key");
}

/** The judge that the flags ask for. A missing key is reported here, before any work. */
export async function judgeFrom(flags: JudgeFlags, isNeeded = flags.protocol === "paper"): Promise<Judge | undefined> {
  const { judge: model, judgeBaseUrl: baseUrl, judgeKeyEnv: keyEnv, cache } = flags;
  if (model === false || (model === undefined && !isNeeded)) {
    if (baseUrl === undefined && keyEnv === undefined) return undefined;
    throw new UsageError("--judge-base-url and --judge-key-env need --judge or --protocol paper");
  }
  const { Judge } = await import("../judge/judge.ts");
  return new Judge({ model, baseUrl, keyEnv, cache });
}
