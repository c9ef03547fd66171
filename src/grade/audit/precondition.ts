import { classOf, objectAfter } from "../../python/objects.ts";
import { showCall } from "../../python/show.ts";
import type { Call, Entry } from "../../python/types.ts";
import type { Reading } from "../align/reading.ts";
import type { OpenGold } from "../reference/analysis.ts";
import type { Finding } from "../types.ts";
import { smallestFirst } from "../values.ts";

/** The entry's invalid calls, and for a method, a call on each object that an invalid call made or changed. */
function invalidCalls({ cases, behaviour: { module } }: Reading, entry: Entry): Call[] {
  const own = cases.filter((item) => item.entry === entry.name);
  const direct = own.filter(({ outcome }) => outcome.kind === "invalid");
  const [valid] = smallestFirst(own.filter(({ outcome }) => outcome.kind === "value"));
  const { receiver } = entry;
  if (receiver === undefined || !valid) return direct;
  const objects = module.entries
    .filter((other) => classOf(other) === classOf(entry))
    .flatMap((other) =>
      cases
        .filter((item) => item.entry === other.name)
        .filter(({ outcome: { kind } }) => kind === "invalid" || (kind === "raise" && other.makes !== undefined))
        .flatMap(({ args }) => objectAfter(other, args) ?? []),
    );
  return [...direct, ...objects.map((object) => ({ entry: entry.name, args: valid.args.with(receiver, object) }))];
}

/** A file that keeps to the Python's precondition says nothing beyond it, so the gold's goals must not reach further. */
export async function preconditionFindings({ reading, view }: OpenGold): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { adapter } of view.flatMap((versions) => versions.slice(0, 1))) {
    const { entry, definition } = adapter;
    const invalid = smallestFirst(invalidCalls(reading, entry)).flatMap((call) => {
      const encoded = adapter.encodeArgs(call.args);
      return encoded ? [{ call, args: encoded.args }] : [];
    });
    const admitted = await reading.probe.ask("admits", { definition, args: invalid.map(({ args }) => args) });
    const first = invalid.find((_, index) => admitted[index])?.call;
    if (!first) continue;
    const call = showCall(first, reading.behaviour.module.records, entry);
    findings.push({ code: "wide-precondition", message: `its \`Pre\` admits ${call}, and the Python's does not` });
  }
  return findings;
}
