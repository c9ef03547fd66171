import type { PyType } from "../../python/types.ts";
import type { Built, LeanValue } from "../probe/protocol.ts";
import { asValue, type Known } from "../values.ts";
import type { CodecFinder } from "./codecs.ts";
import type { Described } from "./encoding.ts";

/** Any error: Lean's are not told apart. */
export const RAISE: Known = { kind: "raise", error: "an error" };

export interface ResultCodec extends Described {
  /** Whether the Lean type has a way to say that Python raises. */
  signalsErrors: boolean;
  /** That way is its one `none`, which also stands for `None`. */
  noneIsError: boolean;
  encodeOutcome(outcome: Known): LeanValue | undefined;
  decodeOutcome(value: LeanValue): Known | undefined;
}

export function resultCodecs(finder: CodecFinder, returns: PyType, id: number): ResultCodec[] {
  const shape = finder.shape(id);
  const isFallible = shape.form === "data" && ["Option", "Except"].includes(shape.type);
  const failure = isFallible ? finder.filler(id) : undefined;
  const direct = finder.between(returns, id).map((codec): ResultCodec => {
    const noneIsError = failure !== undefined && codec.decode(failure)?.t === "none";
    return {
      signalsErrors: noneIsError,
      noneIsError,
      encodeOutcome: (outcome) => (outcome.kind === "value" ? codec.encode(outcome.value) : failure),
      decodeOutcome: (value) => asValue(codec.decode(value)),
      describe: codec.describe,
    };
  });
  const success = isFallible ? shape.constructors[1]?.fields[0] : undefined;
  const wrapped = (success ? finder.between(returns, success.shape) : []).map(
    (codec): ResultCodec => ({
      signalsErrors: true,
      noneIsError: false,
      encodeOutcome(outcome) {
        if (outcome.kind === "raise") return failure;
        const inner = codec.encode(outcome.value);
        return inner === undefined ? undefined : { tag: 1, fields: [inner] };
      },
      decodeOutcome(value) {
        const { tag, fields } = value as Built;
        return tag === 0 ? RAISE : asValue(codec.decode(fields[0] as LeanValue));
      },
      describe: () => ({
        kind: "data",
        type: returns,
        constructors: [
          { constant: RAISE, hasFields: shape.type === "Except" },
          { type: returns, fields: [{ path: [], encoding: codec }] },
        ],
      }),
    }),
  );
  return [...wrapped, ...direct];
}
