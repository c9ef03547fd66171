import type { Command } from "commander";
import { datasetFrom } from "../dataset.ts";
import { examples } from "../flags.ts";
import { addGraderFlags, type GraderFlags } from "../grader.ts";
import { addJudgeFlags, type JudgeFlags } from "../judge.ts";

interface RegradeFlags extends GraderFlags, JudgeFlags {
  dataset?: string;
  output?: string;
}

export function addRegrade(program: Command): void {
  const command = program
    .command("regrade")
    .description("Score a job's stored submissions again, without calling its agent")
    .argument("<job>", "a job's folder")
    .option("-d, --dataset <path>", "where the tasks are now (default: where the job found them)")
    .option("-o, --output <dir>", "grade a copy in this folder, and leave the job as it is");
  addGraderFlags(addJudgeFlags(command))
    .addHelpText("after", examples("regrade jobs/mine", "regrade jobs/mine --timeout 900 -o jobs/mine-patient"))
    .action(regrade);
}

async function regrade(job: string, flags: RegradeFlags): Promise<void> {
  const { readJob } = await import("../../run/store.ts");
  const { regradeJob } = await import("../../run/regrade.ts");
  const { superviseJob } = await import("../job.ts");
  const { protocol, lakeProject } = (await readJob(job)).record;
  const dataset = flags.dataset === undefined ? undefined : await datasetFrom(flags);
  const withDefaults = { protocol, ...(lakeProject && { lakeProject }), ...flags };
  await superviseJob(withDefaults, (services) => regradeJob({ job, dataset, output: flags.output }, services));
}
