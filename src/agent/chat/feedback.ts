import type { ModelMessage, ToolResultPart } from "ai";
import type { Reply } from "../../model/client.ts";
import { fencedBlocks, isLean } from "../../task/fences.ts";
import { countOf, optionOf } from "../options.ts";
import type { Agent, AgentSettings, Ending, Step, Trial } from "../types.ts";
import { type Ask, type Conversation, chatAgent, cutShort, stepOf } from "./common.ts";
import { Desk, TOOLS } from "./desk.ts";

const DEFAULT_ROUNDS = 30;
const GRADED_FILE = "The last file that compiles and has a test is graded.";
const GRADED_OWN_FILE = `${GRADED_FILE} One that agrees with the Python, or is verified, gives way only to another such.`;
const GRADED_PROOFS = "The last text that proves the most goals is graded.";
const NUDGE = "No file has been handed in yet. Give the whole of solution.lean now.";

/** A loop in which the model hands in a file and reads Lean's errors and goals. */
export const feedback: Agent = chatAgent(["rounds", "tools"], (settings: AgentSettings): Conversation => {
  const rounds = countOf(settings, "rounds") ?? DEFAULT_ROUNDS;
  const hasTools = optionOf(settings, "tools", /^(?:on|off)$/, "on or off") !== "off";
  return (trial, ask) => loop(trial, ask, rounds, hasTools);
});

function systemPrompt({ secondRound, compares }: Trial, hasTools: boolean): string {
  const graded = secondRound ? GRADED_PROOFS : compares ? GRADED_OWN_FILE : GRADED_FILE;
  const scratch = secondRound ? " A scratch file is read after the frozen file too." : "";
  return hasTools
    ? `You have no shell. Call submit with the whole of solution.lean, read what Lean says, and submit again until it is right. ${graded}${scratch} When you are done, reply without calling a tool.`
    : `You have no shell. Give the whole of solution.lean in one \`\`\`lean code block, and you will be told what Lean says of it. ${graded} When you can do no better, reply without code.`;
}

async function loop(trial: Trial, ask: Ask, rounds: number, hasTools: boolean): Promise<Ending> {
  const system = systemPrompt(trial, hasTools);
  const messages: ModelMessage[] = [{ role: "user", content: trial.instruction }];
  const desk = new Desk(trial);
  const tell = (content: string): void => {
    messages.push({ role: "user", content });
    trial.record({ source: "user", message: content });
  };
  let usesTools = false;
  let wasNudged = false;
  trial.record({ source: "system", message: system });
  for (let round = 0; round < rounds; round++) {
    const reply = await ask({ system, messages, tools: hasTools ? TOOLS : undefined });
    // Some APIs refuse a conversation in which the model skips its turn.
    messages.push(reply.message ?? { role: "assistant", content: "(no reply)" });
    if (reply.toolCalls.length > 0) {
      messages.push({ role: "tool", content: await runTools(reply, desk, trial) });
      usesTools ||= desk.saved !== undefined;
      continue;
    }
    trial.record(stepOf(reply));
    // Code in a closing summary is an excerpt. From a model that never calls `submit`, it is the file.
    if (!usesTools && fencedBlocks(reply.text)?.some(({ language }) => isLean(language) || language === "")) {
      const report = await desk.submit(reply.text);
      if (desk.isComplete) return { outcome: "finished" };
      tell(report);
    } else if (desk.saved) {
      return cutShort(reply) ?? { outcome: "finished" };
    } else if (wasNudged) {
      return cutShort(reply) ?? { outcome: "gave-up", reason: "it handed in no file" };
    } else {
      wasNudged = true;
      tell(NUDGE);
    }
  }
  return { outcome: "gave-up", reason: `it was not done after ${rounds} rounds` };
}

/** The step is recorded even if the trial ends while Lean is at work. */
async function runTools(reply: Reply, desk: Desk, trial: Trial): Promise<ToolResultPart[]> {
  const results: ToolResultPart[] = [];
  const toolCalls: NonNullable<Step["toolCalls"]>[number][] = reply.toolCalls.map(
    ({ toolCallId, toolName, input }) => ({
      id: toolCallId,
      name: toolName,
      arguments: typeof input === "object" && input !== null && !Array.isArray(input) ? input : { input },
    }),
  );
  try {
    for (const call of toolCalls) {
      const value = await desk.use(call.name, call.arguments);
      call.result = value;
      results.push({ type: "tool-result", toolCallId: call.id, toolName: call.name, output: { type: "text", value } });
    }
    return results;
  } finally {
    trial.record({ ...stepOf(reply), toolCalls });
  }
}
