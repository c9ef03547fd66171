import { z } from "zod";
import type { Trajectory } from "../../agent/trajectory.ts";
import { count } from "../../support/terminal.ts";
import type { ShownStep } from "./data.ts";

const PART_CHARACTERS = 20_000;

/** What the page needs of a step. Other programs write trajectories too, so their types are not trusted. */
const STEP = z.object({
  step_id: z.union([z.number(), z.string()]),
  source: z.string(),
  message: z.unknown().optional(),
  reasoning_content: z.unknown().optional(),
  tool_calls: z
    .array(z.object({ function_name: z.string(), arguments: z.record(z.string(), z.unknown()).nullish() }))
    .nullish(),
  observation: z.object({ results: z.array(z.object({ content: z.unknown().optional() })).nullish() }).nullish(),
});

/** A trajectory in about `budget` characters. A longer one loses its middle, and says so. */
export function stepsOf({ steps }: Trajectory, budget: number): ShownStep[] {
  const shown = steps.map((step, i): ShownStep => {
    try {
      return shownStep(STEP.parse(step), Math.min(PART_CHARACTERS, budget / 4));
    } catch (error) {
      const field = error instanceof z.ZodError ? error.issues[0]?.path.join(".") : "";
      const what = field ? `This step's ${field}` : "This step";
      return { heading: `${i + 1}. ${what} is malformed: see the job's trajectory.json`, parts: [] };
    }
  });
  const head = fitting(shown, budget / 2);
  const tail = fitting(shown.slice(head.length).reverse(), budget / 2).reverse();
  const cut = shown.length - head.length - tail.length;
  const gap = { heading: `${count(cut, "step")} left out: see the job's trajectory.json`, parts: [] };
  return [...head, ...(cut > 0 ? [gap] : []), ...tail];
}

function fitting(steps: readonly ShownStep[], budget: number): ShownStep[] {
  let used = 0;
  return steps.filter((step, i) => {
    used += step.parts.reduce((sum, { text }) => sum + text.length, step.heading.length);
    return i === 0 || used <= budget;
  });
}

function shownStep(step: z.infer<typeof STEP>, limit: number): ShownStep {
  const calls = step.tool_calls ?? [];
  const parts: [string, unknown][] = [
    ["reasoning", step.reasoning_content],
    ["message", step.message],
    ...calls.flatMap(({ function_name: tool, arguments: given }) =>
      Object.entries(given ?? {}).map(([name, value]): [string, unknown] => [`${tool}: ${name}`, value]),
    ),
    ...(step.observation?.results ?? []).map(({ content }): [string, unknown] => ["result", content]),
  ];
  const gist = calls.map((call) => call.function_name).join(", ") || textOf(step.message).trim().split("\n", 1)[0];
  return {
    heading: `${step.step_id}. ${step.source}: ${gist}`.slice(0, 140),
    parts: parts.map(([label, value]) => ({ label, text: clipped(textOf(value), limit) })).filter(({ text }) => text),
  };
}

function textOf(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value, null, 2);
}

function clipped(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  return `${text.slice(0, half)}\n… ${count(text.length - 2 * half, "character")} left out …\n${text.slice(-half)}`;
}
