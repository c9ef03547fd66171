import type { Entry, PyValue } from "../../python/types.ts";
import type { Definition, LeanCall, LeanValue } from "../probe/protocol.ts";
import { type Known, sameOutcome } from "../values.ts";
import { argumentCodecs, paramsOf } from "./arguments.ts";
import type { CodecFinder } from "./codecs.ts";
import { type Representation, representationOf } from "./encoding.ts";
import type { Operation, Replay } from "./replay.ts";
import { type ResultCodec, resultCodecs } from "./results.ts";

const MAX_ADAPTERS = 150;

/** One way to read a Lean definition as a Python entry function. */
export interface Adapter extends ResultCodec {
  entry: Entry;
  definition: number;
  /** For each Lean parameter, the Python parameter that it is. Null where they are grouped differently. */
  order: number[] | null;
  encodeArgs(args: readonly PyValue[]): LeanCall | undefined;
  decodeArgs(args: readonly LeanValue[]): PyValue[] | undefined;
  representation(): Representation;
  /** Where it takes or gives a class's state. `encodeArgs` then knows only the objects that `replay` has prepared. */
  method?: { replay: Replay; operation: Operation };
}

export function adaptersFor(finder: CodecFinder, entry: Entry, definition: Definition, index: number): Adapter[] {
  const whole = resultCodecs(finder, entry.returns, definition.result);
  // A result type with room for only one of the Python's kinds of answer is wrong on the others, and can be shown so.
  const kinds = whole.length === 0 && entry.returns.t === "union" ? entry.returns.of : [];
  const results = [
    ...whole,
    ...kinds.flatMap((kind) => (kind.t === "none" ? [] : resultCodecs(finder, kind, definition.result))),
  ];
  if (results.length === 0) return [];
  const adapters = argumentCodecs(finder, entry.params, definition).flatMap((codec) =>
    results.map((result) => ({
      ...result,
      entry,
      definition: index,
      order: codec.order,
      encodeArgs(values: readonly PyValue[]): LeanCall | undefined {
        const args = codec.encode(values);
        return args && { definition: index, args };
      },
      decodeArgs: codec.decode,
      representation: () => representationOf(paramsOf(entry, codec), result),
    })),
  );
  return adapters.slice(0, MAX_ADAPTERS);
}

/** Whether the Lean value is the Python's outcome. One `none` may stand for both `None` and an error. */
export function agrees(adapter: Adapter, value: LeanValue, outcome: Known): boolean {
  const decoded = adapter.decodeOutcome(value);
  if (decoded === undefined) return false;
  if (sameOutcome(decoded, outcome)) return true;
  return outcome.kind === "raise" && adapter.noneIsError && decoded.kind === "value" && decoded.value.t === "none";
}

/** Whether statements can be asked about the outcome: with no precondition, a total function has no say on an error. */
export function isInScope(adapter: Adapter, outcome: Known): boolean {
  const { signalsErrors, method, entry } = adapter;
  return outcome.kind === "value" || signalsErrors || method !== undefined || entry.precondition !== null;
}

/** A method's result for some other outcome, made whole with the state that the file's own code leaves. */
export function withOwnState(
  { method }: Adapter,
  args: readonly PyValue[],
  value: LeanValue | undefined,
): LeanValue | undefined {
  return method && value !== undefined ? method.replay.withOwnState(method.operation, args, value) : value;
}
