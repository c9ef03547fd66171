import { UsageError } from "../errors.ts";
import { anySignal, budgetMs, unlessAborted } from "../support/stop.ts";
import { didYouMean } from "../task/suggest.ts";
import type { Agent, AgentSettings, Host, ReadyAgent } from "./types.ts";

/** Each is loaded only when it is used. */
const AGENTS: Record<string, () => Promise<Agent>> = {
  baseline: async () => (await import("./baseline/baseline.ts")).baseline,
  "single-call": async () => (await import("./chat/single-call.ts")).singleCall,
  feedback: async () => (await import("./chat/feedback.ts")).feedback,
  "claude-code": async () => (await import("./cli/claude-code.ts")).claudeCode,
  codex: async () => (await import("./cli/codex.ts")).codex,
  "gemini-cli": async () => (await import("./cli/gemini-cli.ts")).geminiCli,
  oracle: async () => (await import("./oracle.ts")).oracle,
  nop: async () => (await import("./nop.ts")).nop,
  command: async () => (await import("./command.ts")).command,
};

const FLAGS = { model: "--model", baseUrl: "--base-url", keyEnv: "--key-env", command: "--command" };

export const AGENT_NAMES: readonly string[] = Object.keys(AGENTS);

/** Refuses an unknown name, and settings that the agent would ignore. */
export async function loadAgent(settings: AgentSettings): Promise<Agent> {
  const { name } = settings;
  const agent = Object.hasOwn(AGENTS, name) ? await AGENTS[name]?.() : undefined;
  if (!agent) {
    const all = `The agents are ${AGENT_NAMES.join(", ")}; for a shell command, use --command.`;
    throw new UsageError(`There is no agent "${name}".${didYouMean(name, AGENT_NAMES)} ${all}`);
  }
  const { settings: taken = [], options = [] } = agent.accepts;
  for (const key of Object.keys(FLAGS) as (keyof typeof FLAGS)[]) {
    if (settings[key] !== undefined && !taken.includes(key)) throw new UsageError(`${name} takes no ${FLAGS[key]}`);
  }
  const stray = Object.keys(settings.options ?? {}).find((key) => !options.includes(key));
  if (stray !== undefined) {
    const hint = didYouMean(stray, options) || ` Its options: ${options.join(", ") || "none"}.`;
    throw new UsageError(`${name} has no option "${stray}".${hint}`);
  }
  return agent;
}

/** Sets an agent up, within a budget. */
export async function prepareAgent(
  settings: AgentSettings,
  { onProgress = (): void => {}, signal, seconds }: Partial<Host> & { seconds: number },
): Promise<ReadyAgent> {
  const agent = await loadAgent(settings);
  const budget = new AbortController();
  const overrun = new UsageError(`Setting up ${settings.name} took more than ${seconds} s; raise --setup-timeout`);
  const stop = anySignal(budget.signal, signal);
  stop.throwIfAborted();
  const timer = setTimeout(() => budget.abort(overrun), budgetMs("setupSeconds", seconds));
  try {
    return await unlessAborted(agent.prepare(settings, { onProgress, signal: stop }), stop);
  } finally {
    clearTimeout(timer);
  }
}
