import type { Trajectory, TrajectoryStep } from "../../agent/trajectory.ts";
import { count } from "../../support/terminal.ts";
import type { ShownStep } from "./data.ts";

const PART_CHARACTERS = 20_000;

/** A trajectory in about `budget` characters. A longer one loses its middle, and says so. */
export function stepsOf({ steps }: Trajectory, budget: number): ShownStep[] {
  const shown = steps.filter(Boolean).map((step) => shownStep(step, Math.min(PART_CHARACTERS, budget / 4)));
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

function shownStep(step: TrajectoryStep, limit: number): ShownStep {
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
