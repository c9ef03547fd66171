import { type Command, InvalidArgumentError } from "commander";
import type { Selection } from "../../task/select.ts";
import { addSelectionFlags, addTaskFlags, datasetFrom, type TaskFlags } from "../dataset.ts";
import { examples, positiveNumber, wholeNumber } from "../flags.ts";
import { addGraderFlags, type GraderFlags, withGrader } from "../grader.ts";
import { addJudgeFlags, type JudgeFlags, judgeFrom } from "../judge.ts";
import { note, print } from "../output.ts";
import { untilStopped } from "../signals.ts";

interface ServeFlags extends GraderFlags, JudgeFlags, Selection, TaskFlags {
  host: string;
  port?: number;
  maxQueue?: number;
  maxBody?: number;
  goals?: boolean;
}

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("Serve check, score and the reward over HTTP, for training")
    .option("--host <address>", "any but a loopback one needs a token in VERIBENCH_TOKEN", "127.0.0.1")
    .option("--port <number>", "0 takes a free one (default: 8437)", portNumber)
    .option(
      "--max-queue <count>",
      "submissions running and waiting, past which it answers 429 (default: 1024)",
      wholeNumber,
    )
    .option("--goals", "offer the second round, which reveals the golds' statements to every client")
    .option("--max-body <mb>", "a request's size, past which it answers 413 (default: 32)", positiveNumber);
  addGraderFlags(addJudgeFlags(addSelectionFlags(addTaskFlags(command))))
    .addHelpText("after", examples("serve --split train", "serve -d my-tasks --host 0.0.0.0 --timeout 60"))
    .action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  const { host, port, maxQueue, maxBody: maxBodyMb, goals } = flags;
  const token = process.env.VERIBENCH_TOKEN?.trim() || undefined;
  // Wrong use is reported before Lean is installed, which can take minutes.
  await (await import("../../serve/access.ts")).addressFor(host, token);
  const [whole, judge] = [await datasetFrom(flags), await judgeFrom(flags)];
  const dataset = { ...whole, entries: (await import("../../task/select.ts")).selectEntries(whole, flags) };
  const { startServer } = await import("../../serve/server.ts");
  await withGrader(flags, async (grader) => {
    const server = await startServer({
      grader,
      judge,
      dataset,
      host,
      port,
      token,
      maxQueue,
      maxBodyMb,
      goals,
      onFault: note,
    });
    const stopped = untilStopped();
    print(
      flags,
      { url: server.url },
      ({ url }) => `Serving ${dataset.name} at ${url}, described at ${url}/openapi.json`,
    );
    await stopped;
    note("Answering the requests in hand. Press Ctrl-C again to drop them.");
    await server.close();
  });
}

function portNumber(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("Expected 0 to 65535.");
  return Number(text);
}
