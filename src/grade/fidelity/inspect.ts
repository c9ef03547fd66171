import { openPython } from "../../python/session.ts";
import { showSignature } from "../../python/show.ts";
import { openSandbox, type SandboxOptions } from "../../sandbox/index.ts";
import type { PythonProgram } from "../../task/types.ts";
import { distinctBy } from "../lists.ts";
import { limitationOf } from "../oracle/behaviour.ts";
import type { Inspection } from "../types.ts";
import { callKey, examplesOf } from "../values.ts";
import { leanSignature } from "./lean-type.ts";
import { leftOutOf } from "./left-out.ts";
import { raisesOnPurpose, whyTooFew } from "./reasons.ts";

/** Needs no Lean. Throws a `UsageError` if the module cannot be loaded or has no entry function. */
export async function inspectPython(program: PythonProgram, options: SandboxOptions = {}): Promise<Inspection> {
  const python = await openPython(program, await openSandbox(options));
  const { module } = python;
  const { cases, further, reach } = await python.inputs().finally(() => python.close());
  const all = distinctBy([...cases, ...further], callKey);
  const entries = module.entries.map((entry) => ({ entry, examples: examplesOf(all, entry.name) }));
  return {
    formatVersion: 1,
    entries: entries
      .filter(({ entry }) => entry.returns.t !== "unsupported")
      .map(({ entry, examples }) => ({
        name: entry.name,
        signature: showSignature(entry),
        lean: leanSignature(entry, examples.some(raisesOnPurpose)),
        precondition: entry.precondition,
        inputs: examples.length,
      })),
    skipped: [
      ...module.entries.flatMap(({ name, returns }) =>
        returns.t === "unsupported" ? { name, reason: returns.why } : [],
      ),
      ...module.skipped.map(({ name, reason }) => ({ name, reason })),
    ],
    unsupported: entries.flatMap(
      ({ entry, examples }) => limitationOf(entry, cases) ?? whyTooFew(reach, entry, examples) ?? [],
    ),
    reach: { reached: reach.reached, total: reach.reached + reach.missed.length },
    leftOut: leftOutOf({ module, reach }),
  };
}

/** For a module that could not be loaded. */
export function unusableModule(reason: string): Inspection {
  return {
    formatVersion: 1,
    entries: [],
    skipped: [],
    unsupported: [reason],
    reach: { reached: 0, total: 0 },
    leftOut: [],
  };
}
