import { realpathSync } from "node:fs";
import { type Command, Option } from "commander";
import { UsageError } from "../../errors.ts";
import type { Report } from "../../report/report.ts";
import type { Run } from "../../run/view.ts";
import { jsonLine, oneLine } from "../../support/terminal.ts";
import type { Selection } from "../../task/select.ts";
import { datasetFrom } from "../dataset.ts";
import { examples, jsonOption, oneOf, repeated } from "../flags.ts";
import { addLabelFlags } from "../labels.ts";
import { note } from "../output.ts";

const SHARED_FOLDER = "veribench-report";

interface ReportFlags extends Selection {
  output?: string;
  format?: "table" | "markdown" | "csv";
  golds?: boolean;
  dataset?: string;
  json?: boolean;
}

export function addReport(program: Command): void {
  addLabelFlags(program.command("report"))
    .description("Rank and compare jobs: a table, Markdown, CSV and one offline HTML page")
    .argument("<jobs...>", "job folders, of veribench or of Harbor")
    .option(
      "-o, --output <path>",
      `a folder for every format, or one .html, .md or .csv file (default: the job's folder, or ${SHARED_FOLDER}/ for several)`,
    )
    .addOption(
      new Option("--format <name>", "print a table, markdown or csv, and write files only with -o")
        .argParser(oneOf("table", "markdown", "csv"))
        .conflicts("json"),
    )
    .option("-i, --include <glob>", "only these ids, families or globs (repeatable)", repeated)
    .option("--golds", "put the golds in the page, which should then not be published")
    .option("-d, --dataset <path>", "where the tasks are now (default: where each job found them)")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "report jobs/mine",
        "report jobs/mine jobs/theirs -o site/index.html",
        "report jobs/* --split test --format markdown",
      ),
    )
    .action(report);
}

async function report(jobs: string[], flags: ReportFlags): Promise<void> {
  const built = await reportOn(jobs, flags);
  const onlyPrints = flags.json || flags.format !== undefined;
  const output = flags.output ?? (onlyPrints ? undefined : jobs.length === 1 ? jobs[0] : SHARED_FOLDER);
  const text = await printed(built, flags);
  if (output === undefined) return void process.stdout.write(text);
  const written = await write(built, output, flags);
  process.stdout.write(onlyPrints ? text : `${text}\n${written}\n`);
  if (onlyPrints) note(written);
}

/** For `run --report`: writes every format into the job's folder, and says where. */
export async function reportOnJob(job: string, { json }: { json?: boolean }): Promise<void> {
  const written = await write(await reportOn([job], {}), job, {});
  (json ? process.stderr : process.stdout).write(`\n${written}\n`);
}

async function reportOn(jobs: readonly string[], flags: ReportFlags): Promise<Report> {
  const { readRuns } = await import("../../report/read.ts");
  const { buildReport } = await import("../../report/report.ts");
  const dataset = flags.dataset === undefined ? undefined : await datasetFrom(flags);
  const runs = new Map<string, Run>();
  for (const job of jobs) {
    for (const [i, run] of (await readRuns(job, { dataset })).entries()) {
      if (run.trials.length === 0) note(`warning: ${oneLine(job)} has no finished trial, and is left out`);
      else runs.set(`${i} ${realpathSync(job)}`, run);
    }
  }
  const { selectFromRuns } = await import("../../report/select.ts");
  const selected = runs.size > 0 ? selectFromRuns([...runs.values()], flags) : [];
  if (selected.length === 0) throw new UsageError("There is nothing to report yet");
  for (const { warnings } of runs.values()) for (const warning of warnings) note(`warning: ${oneLine(warning)}`);
  return buildReport(selected);
}

async function printed(built: Report, { json, format }: ReportFlags): Promise<string> {
  if (json) {
    const lines = built.boards.flatMap(({ entries, rankedBy }, i) =>
      entries.map(({ run, standing }) => {
        const comparison = built.comparisons.find(({ first }) => first === standing.name) ?? null;
        return `${jsonLine({ ...standing, job: run.path, board: i + 1, rankedBy, comparison })}\n`;
      }),
    );
    return lines.join("");
  }
  if (format === "csv") return (await import("../../report/csv.ts")).reportCsv(built);
  const { reportMarkdown, reportText } = await import("../../report/documents.ts");
  return format === "markdown" ? reportMarkdown(built) : reportText(built);
}

async function write(built: Report, output: string, { golds = false }: ReportFlags): Promise<string> {
  const { writeReport } = await import("../../report/write.ts");
  const paths = await writeReport(built, output, { withGolds: golds });
  return paths.map((path) => oneLine(`${/\.html$/i.test(path) ? "page" : "wrote"}: ${path}`)).join("\n");
}
