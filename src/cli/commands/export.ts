import type { Command } from "commander";
import { GraderFault, UsageError } from "../../errors.ts";
import { count, jsonLine, oneLine } from "../../support/terminal.ts";
import type { Selection } from "../../task/select.ts";
import type { RowFormat } from "../../train/export.ts";
import { addSelectionFlags, datasetFrom, datasetOption } from "../dataset.ts";
import { examples, oneOf } from "../flags.ts";
import { addGraderFlags, type GraderFlags, withGrader } from "../grader.ts";
import { EXIT_FAULT, note } from "../output.ts";

interface ExportFlags extends GraderFlags, Selection {
  dataset?: string;
  open?: boolean;
  format?: RowFormat;
}

export function addExport(program: Command): void {
  const command = program
    .command("export")
    .description("Print training prompts as JSONL, leaving out the test split unless it is named")
    .option("--open", "show the gold's statements: a one-turn task, to implement and prove them")
    .option(
      "--format <name>",
      "`prompt` as text (default), as chat messages, or as chat with the columns of verl",
      oneOf("text", "chat", "verl"),
    )
    .addOption(datasetOption());
  addGraderFlags(addSelectionFlags(command))
    .addHelpText("after", examples("export --open --format chat > train.jsonl", "export --split test > test.jsonl"))
    .action(exportTasks);
}

async function exportTasks(flags: ExportFlags): Promise<void> {
  const { tasksToExport, trainingRow } = await import("../../train/export.ts");
  const { inOrder } = await import("../../run/in-order.ts");
  const { tasks, heldOut } = tasksToExport(await datasetFrom(flags), flags);
  if (flags.open) note(`Reading ${count(tasks.length, "gold")}. Each takes some seconds the first time`);
  let written = 0;
  await withGrader(flags, async (grader) => {
    const rows = inOrder(tasks, grader.jobs, async (task) => {
      const row = await trainingRow(grader, task, flags).catch((error: unknown) => {
        if (!(error instanceof GraderFault || error instanceof UsageError)) throw error;
        return { reason: error.message };
      });
      return { id: task.id, row };
    });
    for await (const { id, row } of rows) {
      if ("reason" in row) note(`error: ${oneLine(id)} is left out: ${row.reason}`);
      else {
        process.stdout.write(`${jsonLine(row)}\n`);
        written++;
      }
    }
  });
  note(`Exported ${count(written, "task")}${heldOut > 0 ? `, and left out ${heldOut} of the test split` : ""}`);
  if (written < tasks.length) process.exitCode = EXIT_FAULT;
}
