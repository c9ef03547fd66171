import { UsageError } from "../errors.ts";
import type { Inspection, ScoreResult } from "../grade/types.ts";
import type { JobOptions } from "../run/plan.ts";
import type { ModuleReport } from "../run/saved/report.ts";
import type { RunLine } from "../run/saved/run.ts";
import type { JobServices, JobSummary } from "../run/work.ts";
import { oneLine, shellWord } from "../support/terminal.ts";
import type { PythonProgram, Task } from "../task/types.ts";
import { passes } from "./gate.ts";
import { note, printFooter } from "./output.ts";
import { type OwnCodeFlags, ownModules } from "./own-code.ts";

// What `run` does for `--python`, before and after the job.

export type StartJob = (options: Partial<JobOptions>, services: JobServices) => Promise<JobSummary>;

/** The modules that no agent should be paid for, each with the reasons. It throws if that is all of them. */
export async function refuseHopeless(tasks: readonly Task[], flags: OwnCodeFlags): Promise<Map<Task, string[]>> {
  const { modulePath } = await import("../run/saved/files.ts");
  const refused = new Map<Task, string[]>();
  const messages: string[] = [];
  // A judge needs no comparison with the Python, so only a gate makes it hopeless there.
  for (const task of flags.protocol === "paper" && !flags.require ? [] : tasks) {
    const { unsupported, leftOut } = await inspectModule(task, flags, tasks.length === 1);
    const isGated = flags.require && (flags.require !== "verified" || flags.gold === undefined);
    const [heading, reasons] =
      unsupported.length > 0
        ? [
            `no Lean can be compared with ${modulePath(task)}. Mend it, or choose other functions with --entry:`,
            unsupported,
          ]
        : [`no Lean for ${modulePath(task)} can pass --require ${flags.require}:`, isGated ? leftOut : []];
    if (reasons.length === 0) continue;
    refused.set(task, reasons);
    messages.push([heading, ...reasons].join("\n  "));
  }
  if (refused.size === tasks.length) throw new UsageError(messages.join("\n"));
  for (const message of messages) note(`Not run: ${message}`);
  return refused;
}

async function inspectModule({ python }: Task, { sandbox }: OwnCodeFlags, isAlone: boolean): Promise<Inspection> {
  const { inspectPython, unusableModule } = await import("../grade/fidelity/inspect.ts");
  return inspectPython(python as PythonProgram, { sandbox, onProgress: note }).catch((error: unknown) => {
    if (isAlone || !(error instanceof UsageError)) throw error;
    return unusableModule(error.message);
  });
}

/** Runs the modules that are not refused, and saves their files. The reports are in the order of `tasks`. */
export async function runOnOwnCode(
  { tasks, refused }: { tasks: readonly Task[]; refused: ReadonlyMap<Task, string[]> },
  flags: OwnCodeFlags,
  start: StartJob,
  services: JobServices,
): Promise<RunLine> {
  const { runAndSave } = await import("../run/saved/run.ts");
  const { blankReport } = await import("../run/saved/report.ts");
  const { findPython } = await import("../task/modules.ts");
  const { isFolder } = await import("../task/walk.ts");
  const runnable = tasks.filter((task) => !refused.has(task));
  const isEnough = (score: ScoreResult): boolean => passes(flags.require ?? "verified", score) === true;
  const { summary, reports } = await runAndSave(
    {
      modules: await ownModules(runnable, flags),
      // To name one module is to ask for an agent's work on it.
      isEnough: isFolder(findPython(flags.python ?? "", flags.interpreter)) ? isEnough : undefined,
      run: (more) => start({ ...more, tasks: runnable }, services),
    },
    services,
  );
  const modules = tasks.map(
    (task) => reports[runnable.indexOf(task)] ?? { ...blankReport(task), unsupported: refused.get(task) ?? [] },
  );
  return { ...summary, modules };
}

export async function printModules(
  modules: readonly ModuleReport[],
  refused: readonly Task[],
  flags: OwnCodeFlags,
): Promise<void> {
  const { moduleText } = await import("../report/module-text.ts");
  for (const module of modules) printFooter(flags, moduleText(module));
  if (modules.some(({ file }) => file))
    printFooter(flags, `Commit the Lean, and have CI keep it true:\n  ${oneLine(verifyCommand(flags, refused))}`);
}

/** The command that scores the files of a run with these flags again, less the modules that it refused. */
function verifyCommand(flags: OwnCodeFlags, refused: readonly Task[]): string {
  const values = {
    python: flags.python,
    entry: flags.entry,
    tests: flags.tests || undefined,
    signature: flags.signature,
    interpreter: flags.interpreter,
    include: flags.include,
    exclude: [...(flags.exclude ?? []), ...refused.map(({ id }) => id)],
    // The limit is applied after the exclusions.
    limit: flags.limit && flags.limit - refused.length,
    "lean-files": flags.leanFiles,
    "lake-project": flags.lakeProject,
    require: flags.require === "verified" ? undefined : flags.require,
  };
  const words = Object.entries(values).flatMap(([name, value]) =>
    [value ?? []].flat().flatMap((it) => [`--${name}`, shellWord(String(it))]),
  );
  return ["veribench verify", ...words, ...(flags.tests === false ? ["--no-tests"] : [])].join(" ");
}
