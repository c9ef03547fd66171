import { GraderFault } from "../errors.ts";
import type { Deadline } from "../lean/worker/zygote.ts";
import { Outline } from "../task/outline.ts";
import type { Task } from "../task/types.ts";
import type { Gold } from "./coverage/gold.ts";
import { canaryOf } from "./obligations.ts";
import { Probe } from "./probe/probe.ts";
import { type Reference, withReference } from "./reference/reference.ts";
import type { Services } from "./services.ts";

/** The gold's statements as a Lean file with `sorry` for each implementation and proof, or why there is none. */
export type Specification = { lean: string } | { reason: string };

export function specification(services: Services, task: Task, deadline: Deadline): Promise<Specification> {
  return withReference(services, task, deadline, async (reference) => {
    const oracle = await reference.oracle();
    if ("fault" in oracle) throw new GraderFault(oracle.fault);
    if (!oracle.gold || task.gold === null) return { reason: oracle.limitation ?? "it has no gold" };
    const theorems = oracle.gold.analysis.obligations.map(({ clause }) => clause.name);
    const entries = await versionsOf(services, oracle.gold, deadline);
    const outline = new Outline(task.gold, { theorems, entries });
    const lost = [...theorems, ...entries.flat()].find((name) => !outline.declares(name));
    if (lost) return { reason: `the gold does not declare \`${lost}\` at the start of a line` };
    const unneeded: string[] = [];
    for (const helper of outline.helpers([])) {
      if (!outline.helpers(unneeded).includes(helper)) continue;
      if ((await errorIn(reference, outline.text([...unneeded, helper]))) === null) unneeded.push(helper);
    }
    const lean = outline.text(unneeded);
    const error = await errorIn(reference, lean);
    if (error !== null) return { reason: `the gold's statements do not compile without its implementation: ${error}` };
    return { lean: `${canaryOf(task.gold)}${lean}\n` };
  });
}

/** Per entry function, the names of the definitions that stand for it. */
async function versionsOf(services: Services, { source, analysis }: Gold, deadline: Deadline): Promise<string[][]> {
  const probe = await Probe.open(services.pool, source.file, deadline);
  try {
    const { definitions } = await probe.ask("inventory", {});
    return analysis.view.map((versions) => versions.flatMap((index) => definitions[index]?.name ?? []));
  } finally {
    await probe.close();
  }
}

/** With `autoImplicit`, the name of a missing definition would be read as a variable. */
async function errorIn(reference: Reference, lean: string): Promise<string | null> {
  const strict = lean.replace(/^(?:import .*\n+)*/, "$&set_option autoImplicit false\n");
  const { status, reason, stopped } = await reference.compileGold(strict);
  if (stopped) throw new GraderFault(`the gold's statements cannot be checked here: ${reason}`);
  return status === "ok" ? null : (reason ?? status);
}
