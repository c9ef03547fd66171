import type { Command } from "commander";
import { UsageError } from "../../errors.ts";
import type { Inspection } from "../../grade/types.ts";
import { inspectionText } from "../../report/text.ts";
import type { PythonProgram } from "../../task/types.ts";
import { addPythonFlags, datasetFrom, pythonOption, type TaskFlags } from "../dataset.ts";
import { examples, jsonOption } from "../flags.ts";
import { note, print } from "../output.ts";

interface InspectFlags extends TaskFlags {
  json?: boolean;
  sandbox: boolean;
}

export function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .description("Show what would be compared in your own Python, and what would not. Needs no Lean")
    .addOption(pythonOption().makeOptionMandatory());
  addPythonFlags(command)
    .option("--no-sandbox", "run the module with no isolation")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "inspect --python src/billing",
        "inspect --python ledger.py --entry settle --tests tests/test_ledger.py --json",
        "inspect --python calendar --entry isleap --signature 'isleap(year: int) -> bool'",
      ),
    )
    .action(inspect);
}

async function inspect(flags: InspectFlags): Promise<void> {
  const { inspectPython, unusableModule } = await import("../../grade/fidelity/inspect.ts");
  const { selectTasks } = await import("../../task/select.ts");
  const tasks = selectTasks(await datasetFrom(flags));
  for (const { id, title, python } of tasks) {
    const options = { sandbox: flags.sandbox, onProgress: note };
    const inspection = await inspectPython(python as PythonProgram, options).catch((error: unknown) => {
      // One module that cannot be loaded must not hide the others.
      if (tasks.length > 1 && error instanceof UsageError) return unusableModule(error.message);
      throw error;
    });
    const text = (it: Inspection): string =>
      tasks.length > 1 ? `# ${title}\n${inspectionText(it)}\n` : inspectionText(it);
    print(flags, { ...inspection, task: id }, text);
  }
}
