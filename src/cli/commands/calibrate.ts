import { type Command, InvalidArgumentError } from "commander";
import { UsageError } from "../../errors.ts";
import type { Judge } from "../../judge/judge.ts";
import { MissingKey } from "../../model/address.ts";
import { addTaskFlags, datasetFrom, ownTask, type TaskFlags } from "../dataset.ts";
import { examples } from "../flags.ts";
import { addGraderFlags, type GraderFlags, withGrader } from "../grader.ts";
import { addJudgeFlags, type JudgeFlags, judgeFrom } from "../judge.ts";
import { EXIT_FAULT, note, print } from "../output.ts";

interface CalibrateFlags extends GraderFlags, TaskFlags, JudgeFlags {
  scale?: string;
  seed?: number;
}

export function addCalibrate(program: Command): void {
  const command = program
    .command("calibrate")
    .description("Measure how well the judge and the default TE1 follow your own ratings")
    .argument("<ratings>", "a CSV or TSV with the columns file, task and rating")
    .option("--scale <low-high>", "the ratings' scale, such as 0-10 or 1-5")
    .option("--seed <number>", "for the bootstrap (default: 0)", seed);
  addJudgeFlags(command).option("--no-judge", "measure the default TE1 alone");
  addGraderFlags(addTaskFlags(command))
    .addHelpText("after", examples("calibrate ratings.csv", "calibrate ratings.tsv --scale 1-5 --no-judge"))
    .action(run);
}

async function run(path: string, flags: CalibrateFlags): Promise<void> {
  const { parseScale, readRatings } = await import("../../judge/ratings.ts");
  const { calibrationText } = await import("../../report/calibration.ts");
  const { calibrate, withTasks } = await import("../../run/calibrate.ts");
  const scale = flags.scale === undefined ? undefined : parseScale(flags.scale);
  if (flags.scale !== undefined && !scale)
    throw new UsageError(`--scale takes a range such as 0-10, not "${flags.scale}"`);
  const ratings = readRatings(path, scale);
  const dataset = await datasetFrom(flags);
  const items = withTasks(ratings, dataset, await ownTask(flags, dataset));
  const judge = await judgeIfAny(flags);
  const measured = await withGrader(flags, (grader) => calibrate(items, { grader, judge, seed: flags.seed }));
  print(flags, { ...measured, scale: ratings.scale, skippedLines: ratings.skipped }, calibrationText);
  if (measured.te1.n === 0 || measured.judge?.n === 0) process.exitCode = EXIT_FAULT;
}

/** With no key and no judge asked for, the default TE1 can still be measured. */
async function judgeIfAny(flags: CalibrateFlags): Promise<Judge | undefined> {
  try {
    return await judgeFrom(flags, true);
  } catch (error) {
    if (!(error instanceof MissingKey) || flags.judge || flags.judgeBaseUrl) throw error;
    note(`The judge is left out. ${error.message}`);
    return undefined;
  }
}

function seed(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Expected a whole number of up to 9 digits.");
  return Number(text);
}
