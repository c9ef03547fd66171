import { returnsNothing } from "../../python/objects.ts";
import { openPython } from "../../python/session.ts";
import { showSignature } from "../../python/show.ts";
import { openSandbox, type SandboxOptions } from "../../sandbox/index.ts";
import type { PythonProgram } from "../../task/types.ts";
import { distinctBy } from "../lists.ts";
import { supportedPart } from "../oracle/supported.ts";
import type { Inspection } from "../types.ts";
import { callKey, examplesOf } from "../values.ts";
import { leanSignature } from "./lean-type.ts";
import { leftOutOf } from "./left-out.ts";
import { mustFail, whyTooFew } from "./reasons.ts";

const NO_INPUT = "no valid input was found: add a test that has one";

/** Needs no Lean. Throws a `UsageError` if the module cannot be loaded or has no entry function. */
export async function inspectPython(program: PythonProgram, options: SandboxOptions = {}): Promise<Inspection> {
  const python = await openPython(program, await openSandbox(options));
  const { cases, further, reach } = await python.inputs().finally(() => python.close());
  const { module, unsupported } = supportedPart(python.module, cases);
  const all = distinctBy([...cases, ...further], callKey);
  const entries = module.entries.map((entry) => {
    const examples = examplesOf(all, entry.name);
    return { entry, examples, tooFew: whyTooFew(reach, entry, examples) };
  });
  const tooFew = entries.flatMap((it) => it.tooFew ?? []);
  const isHopeless =
    entries.length === 0 || (tooFew.length > 0 && entries.every((it) => it.tooFew || returnsNothing(it.entry)));
  return {
    formatVersion: 1,
    entries: entries.map(({ entry, examples, tooFew: reason }) => ({
      name: entry.name,
      signature: showSignature(entry),
      lean: leanSignature(entry, mustFail(entry, examples)),
      precondition: entry.precondition,
      inputs: examples.length,
      ...(reason ? { reason } : {}),
    })),
    skipped: [
      ...python.module.entries
        .filter(({ name }) => unsupported.some((it) => it.name === name))
        .map(({ name, returns }) => ({ name, reason: returns.t === "unsupported" ? returns.why : NO_INPUT })),
      ...module.skipped.map(({ name, reason }) => ({ name, reason })),
    ],
    unsupported: isHopeless ? [...unsupported.map(({ reason }) => reason), ...tooFew] : [],
    reach: { reached: reach.reached, total: reach.reached + reach.missed.length },
    leftOut: isHopeless
      ? leftOutOf({ module, unsupported: [], reach })
      : [...leftOutOf({ module, unsupported, reach }), ...tooFew],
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
