import { classOf, historyOf, objectAfter, type Recorded, returnsNothing } from "../../python/objects.ts";
import type { Call, Entry, PyModule, PyValue } from "../../python/types.ts";
import { distinctBy, product, spread } from "../lists.ts";
import { callKey } from "../values.ts";
import type { Behaviour } from "./behaviour.ts";

const VALUES_PER_PARAMETER = 3;
const CALLS_PER_METHOD = 4;

/** Calls of one method on the object, with the arguments that its history has used, the latest first. */
function callsOn({ module, cases }: Behaviour, entry: Entry, object: Recorded): Call[] {
  const { created, calls } = historyOf(object);
  const used = [created, ...calls].reverse().flatMap((call) => typedArguments(module, call));
  const usual = spread(
    cases.filter((item) => item.entry === entry.name && item.outcome.kind === "value"),
    VALUES_PER_PARAMETER,
  );
  const columns = entry.params.map(({ name, type }, index): PyValue[] => {
    if (index === entry.receiver) return [object];
    const fitting = used.filter((other) => other.type === JSON.stringify(type));
    const values = [
      ...[...fitting.filter((other) => other.name === name), ...fitting].map(({ value }) => value),
      ...usual.map(({ args }) => args[index] as PyValue),
    ];
    return distinctBy(values, (value) => JSON.stringify(value)).slice(0, VALUES_PER_PARAMETER);
  });
  return spread(product(columns, VALUES_PER_PARAMETER ** 3), CALLS_PER_METHOD).map((args) => ({
    entry: entry.name,
    args,
  }));
}

function typedArguments({ records }: PyModule, call: Recorded): { name: string; type: string; value: PyValue }[] {
  return (records[call.name] ?? []).map(({ name, type }, index) => ({
    name,
    type: JSON.stringify(type),
    value: call.v[index] as PyValue,
  }));
}

/** Calls that may show what state this call leaves: each method that answers, at once and after up to `depth` more calls. */
export function observationsAfter(behaviour: Behaviour, call: Call, depth: number): Call[] {
  const { entries } = behaviour.module;
  const entry = entries.find(({ name }) => name === call.entry);
  const object = entry && objectAfter(entry, call.args);
  if (!object) return [];
  const methods = entries.filter((other) => other.makes === undefined && classOf(other) === object.name);
  const next = methods.map((method) => ({ method, calls: callsOn(behaviour, method, object) }));
  return distinctBy(
    [
      ...next.flatMap(({ method, calls }) => (returnsNothing(method) ? calls.slice(0, 1) : calls)),
      ...next.flatMap(({ calls }) =>
        (depth > 0 ? calls.slice(-1) : []).flatMap((further) => observationsAfter(behaviour, further, depth - 1)),
      ),
    ],
    callKey,
  );
}
