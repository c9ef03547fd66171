import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_DISK_MB, DEFAULT_MEMORY_MB, type Prices } from "../../agent/meter.ts";
import { loadAgent } from "../../agent/registry.ts";
import { UsageError } from "../../errors.ts";
import { scoreText } from "../../report/text.ts";
import type { JobOptions } from "../../run/plan.ts";
import type { Selection } from "../../task/select.ts";
import type { PythonProgram } from "../../task/types.ts";
import { type AgentFlags, addAgentFlags, addAgentSandboxFlags, agentOptions } from "../agent.ts";
import { addSelectionFlags, addTaskFlags, datasetFrom, moduleFrom, type TaskFlags } from "../dataset.ts";
import { examples, oneOf, positiveNumber, seconds, wholeNumber } from "../flags.ts";
import { type Gate, gate, passes, requireOption } from "../gate.ts";
import { addGraderFlags, type GraderFlags } from "../grader.ts";
import { addJudgeFlags, type JudgeFlags } from "../judge.ts";
import { note, printFooter } from "../output.ts";
import { reportOnJob } from "./report.ts";

interface RunFlags extends GraderFlags, JudgeFlags, TaskFlags, Selection, AgentFlags {
  attempts?: number;
  rounds?: "1" | "2";
  output?: string;
  queue?: string;
  report?: boolean;
  require?: Gate;
  agentTimeout?: number;
  verifierTimeout?: number;
  setupTimeout?: number;
  agentMemory?: number;
  agentDisk?: number;
  maxTokens?: number;
  maxSteps?: number;
  maxCost?: number;
  price?: Prices;
}

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("Run an agent on tasks and grade what it writes; the same command resumes");
  addAgentFlags(command);
  addSelectionFlags(addTaskFlags(command.optionsGroup("Tasks:")))
    .option("-k, --attempts <count>", "trials per task, for pass@k (default: 1)", wholeNumber)
    .option(
      "--rounds <count>",
      "1 skips the second round, in which the agent proves goals (default: 2)",
      oneOf("1", "2"),
    )
    .option("-o, --output <dir>", "the job's folder (default: under jobs/, named after the settings)")
    .option("--queue <url>", "hand the trials to `veribench worker`s, through this Redis or Valkey server")
    .option("--report", "end by writing the report into the job's folder, and print the page's path")
    .addOption(requireOption("exit 1 unless every task has an attempt that is so"))
    .optionsGroup("Budgets, per trial:")
    .option("--agent-timeout <seconds>", "for the agent (default: 3600)", seconds)
    .option("--verifier-timeout <seconds>", "for all of grading (default: 3600)", seconds)
    .option("--setup-timeout <seconds>", "for installing the agent, once (default: 3600)", seconds)
    .option("--agent-memory <mb>", `for all of the agent's processes (default: ${DEFAULT_MEMORY_MB})`, wholeNumber)
    .option("--agent-disk <mb>", `for its work folder (default: ${DEFAULT_DISK_MB})`, wholeNumber)
    .option("--max-tokens <count>", "input and output tokens", wholeNumber)
    .option("--max-steps <count>", "model calls", wholeNumber)
    .option("--max-cost <usd>", "cost, as the provider reports it or by --price", positiveNumber)
    .option("--price <in,out[,cached[,written]]>", "US dollars per million tokens of each kind", prices);
  addAgentSandboxFlags(command);
  addJudgeFlags(command.optionsGroup("Judge:"));
  addGraderFlags(command.optionsGroup("Options:"))
    .addHelpText(
      "after",
      examples(
        "run -a oracle -i 'cs/*' -l 3",
        "run -a ./my-agent.sh -k 5 -n 4 -o jobs/mine",
        "run -a ./my-agent.sh --python ledger.py --require verified",
      ),
    )
    .action(run);
}

async function run(flags: RunFlags): Promise<void> {
  const chosen = agentOptions(flags);
  await loadAgent(chosen.agent);
  const { selectTasks } = await import("../../task/select.ts");
  const { conditionsOf } = await import("../../run/plan.ts");
  const { runJob } = await import("../../run/job.ts");
  const { superviseJob } = await import("../job.ts");
  const dataset = await datasetFrom(flags);
  const tasks = selectTasks(dataset, flags);
  const { python } = flags;
  const options: JobOptions = {
    ...chosen,
    dataset,
    tasks,
    module: moduleFrom(flags),
    lakeProject: flags.lakeProject,
    attempts: flags.attempts,
    rounds: flags.rounds && (flags.rounds === "1" ? 1 : 2),
    folder: flags.output,
    budgets: {
      agentSeconds: flags.agentTimeout,
      verifierSeconds: flags.verifierTimeout,
      setupSeconds: flags.setupTimeout,
      memoryMb: flags.agentMemory,
      diskMb: flags.agentDisk,
      tokens: flags.maxTokens,
      steps: flags.maxSteps,
      costUsd: flags.maxCost,
      prices: flags.price,
    },
  };
  // Wrong use is reported before Lean is installed, which can take minutes.
  conditionsOf(options);
  const { queue } = flags;
  if (queue !== undefined) (await import("../../run/queue/connection.ts")).parseQueueUrl(queue);
  if (python !== undefined && tasks[0]?.python) await refuseHopeless(tasks[0].python, flags);
  const summary = await superviseJob(flags, async (services) => {
    if (queue === undefined) return runJob(options, services);
    return (await import("../../run/queue/coordinator.ts")).runJobOnQueue(queue, options, services);
  });
  if (!summary) return;
  if (flags.require || tasks.length === 1) await explainAndGate(summary.job, tasks, flags);
  if (flags.report) await reportOnJob(summary.job, flags);
}

/** Before an agent is paid for. A judge needs no comparison with the Python, so only a gate makes it hopeless there. */
async function refuseHopeless(program: PythonProgram, flags: RunFlags): Promise<void> {
  if (flags.protocol === "paper" && !flags.require) return;
  const { inspectPython } = await import("../../grade/fidelity/inspect.ts");
  const { unsupported, leftOut } = await inspectPython(program, { sandbox: flags.sandbox, onProgress: note });
  const refuse = (heading: string, reasons: readonly string[]): void => {
    if (reasons.length > 0) throw new UsageError([heading, ...reasons].join("\n  "));
  };
  refuse(`no Lean can be compared with ${flags.python}. Mend it, or choose other functions with --entry:`, unsupported);
  if (flags.require && (flags.require !== "verified" || flags.gold === undefined))
    refuse(`no Lean for ${flags.python} can pass --require ${flags.require}:`, leftOut);
}

async function explainAndGate(job: string, tasks: JobOptions["tasks"], flags: RunFlags): Promise<void> {
  const { readJob } = await import("../../run/store.ts");
  const { results, folder } = await readJob(job);
  // With one task there is room to explain each lost point.
  for (const result of tasks.length === 1 ? results : []) {
    const { score } = result;
    if (score && !score.verified)
      printFooter(flags, scoreText({ ...score, file: folder.trialPath(result, score.file) }));
  }
  const { require: required } = flags;
  if (!required) return;
  const best = tasks.map(({ id }) => {
    const verdicts = results
      .filter(({ task }) => task === id)
      .map(({ score }) => (score ? passes(required, score) : null));
    return verdicts.includes(true) || (verdicts.includes(null) ? null : false);
  });
  process.exitCode = gate(required, best);
}

function prices(text: string): Prices {
  const numbers = /^\d*\.?\d+(?:, *\d*\.?\d+){1,3}$/.test(text) ? text.split(",").map(Number) : [];
  const [input, output, cached, cacheWrite] = numbers;
  if (input === undefined || output === undefined) {
    throw new InvalidArgumentError("Expected two to four numbers, such as 3,15 or 3,15,0.3.");
  }
  return { input, output, cached, cacheWrite };
}
