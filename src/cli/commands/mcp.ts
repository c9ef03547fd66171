import { once } from "node:events";
import type { Command } from "commander";
import { UsageError } from "../../errors.ts";
import type { Grader } from "../../grade/grader.ts";
import { datasetFrom, datasetOption } from "../dataset.ts";
import { examples } from "../flags.ts";
import { addGraderFlags, type GraderFlags, graderOptions } from "../grader.ts";
import { untilStopped } from "../signals.ts";

export function addMcp(program: Command): void {
  const command = program
    .command("mcp")
    .description("Offer check and gold-free score to an MCP client, on standard input and output")
    .addOption(datasetOption());
  addGraderFlags(command).addHelpText("after", examples("mcp", "mcp --lake-project ../proofs")).action(mcp);
}

async function mcp(flags: GraderFlags & { dataset?: string }): Promise<void> {
  if (flags.protocol === "paper") throw new UsageError("--protocol paper needs a gold, and mcp never uses one");
  const { StdioServerTransport } = await import("@modelcontextprotocol/sdk/server/stdio.js");
  const { Grader } = await import("../../grade/grader.ts");
  const { createMcpServer } = await import("../../serve/mcp.ts");
  let opened: Promise<Grader> | undefined;
  const grader = (): Promise<Grader> => {
    opened ??= Grader.open(graderOptions(flags)).catch((error: unknown) => {
      opened = undefined;
      throw error;
    });
    return opened;
  };
  const server = createMcpServer({ grader, dataset: await datasetFrom(flags) });
  const ended = Promise.race([once(process.stdin, "end"), untilStopped()]);
  await server.connect(new StdioServerTransport());
  await ended;
  await server.close();
  await (await opened?.catch(() => undefined))?.close();
}
