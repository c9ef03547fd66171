import type { Command } from "commander";
import { addPythonFlags, addSelectionFlags, datasetFrom, pythonOption } from "../dataset.ts";
import { examples } from "../flags.ts";
import { gate, passes, requireOption } from "../gate.ts";
import { addGraderFlags, withGrader } from "../grader.ts";
import { print } from "../output.ts";
import { leanFilesOption, type OwnCodeFlags, ownModules, withCode } from "../own-code.ts";

export function addVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("Score the Lean that is kept with your Python against the Python as it is now. For CI: calls no agent")
    .addOption(pythonOption().makeOptionMandatory());
  addSelectionFlags(addPythonFlags(command))
    .addOption(leanFilesOption())
    .addOption(requireOption("exit 1 unless every module is so (default: verified)"));
  addGraderFlags(command)
    .addHelpText("after", examples("verify --python src/billing", "verify --python ledger.py --require proved"))
    .action(verify);
}

async function verify(flags: OwnCodeFlags): Promise<void> {
  const { selectTasks } = await import("../../task/select.ts");
  const { inOrder } = await import("../../run/in-order.ts");
  const { scoreSaved } = await import("../../run/saved/keep.ts");
  const { withSkipped } = await import("../../run/saved/report.ts");
  const { moduleText } = await import("../../report/module-text.ts");
  const { require: required = "verified" } = flags;
  const modules = await ownModules(withCode(selectTasks(await datasetFrom(flags), flags)), flags);
  const verdicts: (boolean | null)[] = [];
  await withGrader(flags, async (grader) => {
    const reports = inOrder(modules, grader.jobs, async (module) => {
      const { report } = await scoreSaved(module, { grader });
      const missing = `${module.path} does not exist. \`veribench run\` writes it, and -x ${module.task.title} leaves the module out.`;
      return report.score ? withSkipped(report, module.task, grader.runtime.sandbox) : { ...report, notes: [missing] };
    });
    for await (const report of reports) {
      print(flags, report, moduleText);
      verdicts.push(report.score ? passes(required, report.score) : false);
    }
  });
  process.exitCode = gate(required, verdicts);
}
