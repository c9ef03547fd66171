import type { Command } from "commander";
import { GraderFault, UsageError } from "../../errors.ts";
import type { AuditResult } from "../../grade/types.ts";
import { auditText } from "../../report/text.ts";
import { count } from "../../support/terminal.ts";
import { addTaskFlags, datasetFrom, type TaskFlags } from "../dataset.ts";
import { examples } from "../flags.ts";
import { addGraderFlags, type GraderFlags, withGrader } from "../grader.ts";
import { EXIT_FAULT, EXIT_GATE, print, printFooter } from "../output.ts";

export function addAudit(program: Command): void {
  addGraderFlags(addTaskFlags(program.command("audit")))
    .description("Check that tasks are sound: the gate for task authors")
    .argument("[id...]", "ids, families or globs (default: every task)")
    .addHelpText("after", examples("audit easy/gcd 'cs/*'", "audit --python task.py --gold gold.lean"))
    .action(audit);
}

async function audit(ids: string[], flags: GraderFlags & TaskFlags): Promise<void> {
  if (flags.python !== undefined && flags.gold === undefined) throw new UsageError("audit --python needs --gold");
  if (flags.python !== undefined && ids.length > 0) throw new UsageError("Give either task ids or --python, not both");
  const { selectEntries } = await import("../../task/select.ts");
  const { inOrder } = await import("../../run/in-order.ts");
  const dataset = await datasetFrom(flags);
  const selected = selectEntries(dataset, { include: ids });
  const tasks = dataset.entries.flatMap((entry) => ("task" in entry ? [entry.task] : []));

  let failed = 0;
  let broke = false;
  await withGrader(flags, async (grader) => {
    const audits = inOrder(selected, grader.jobs, async (entry) => {
      if ("problem" in entry) return failure(entry.id, "unreadable", entry.problem);
      const others = tasks.filter((task) => task !== entry.task);
      return grader.audit(entry.task, others).catch((error: unknown) => {
        if (!(error instanceof GraderFault || error instanceof UsageError)) throw error;
        broke = true;
        return failure(entry.id, "unscored", error.message);
      });
    });
    for await (const result of audits) {
      print(flags, result, auditText);
      if (!result.ok) failed++;
    }
  });
  if (selected.length > 1) printFooter(flags, `${selected.length - failed} of ${count(selected.length, "task")} pass`);
  process.exitCode = broke ? EXIT_FAULT : failed > 0 ? EXIT_GATE : 0;
}

function failure(task: string, code: string, message: string): AuditResult {
  return { task, ok: false, findings: [{ code, message }], obligations: 0, wrongPrograms: 0 };
}
