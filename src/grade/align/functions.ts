import type { PyType, PyValue } from "../../python/types.ts";
import { allOf } from "../lists.ts";
import type { LeanTable, LeanValue } from "../probe/protocol.ts";
import { dictOf } from "../values.ts";
import { type Codec, representationOf } from "./encoding.ts";
import { withUnit } from "./units.ts";

/**
 * A table as a Lean function. `parts` are for its parameters and then its result. With `isTupled`, Lean's one parameter
 * holds all of Python's. A case whose arguments Lean's types lack is left out, since nothing can pass them.
 */
export function functionCodec(type: PyType & { t: "record" }, parts: readonly Codec[], isTupled: boolean): Codec {
  const [params, result] = [parts.slice(0, -1), parts.at(-1) as Codec];
  const encodeArgs = (args: PyValue): LeanValue[] | undefined =>
    allOf(isTupled ? [args] : (args as { v: PyValue[] }).v, (arg, index) => params[index]?.encode(arg));
  const decodeArgs = (args: readonly LeanValue[]): PyValue | undefined => {
    const v = allOf(args, (arg, index) => params[index]?.decode(arg));
    return isTupled ? v?.[0] : v && { t: "tuple", v };
  };
  return {
    encode(value): LeanTable | undefined {
      const [table, usual] = value.t === "record" && value.name === type.name ? value.v : [];
      if (table?.t !== "dict" || !usual) return undefined;
      const cases = table.v.flatMap(([args, answer]) => {
        const encoded = encodeArgs(args);
        return encoded ? [{ encoded, answer }] : [];
      });
      const [results, otherwise] = [allOf(cases, ({ answer }) => result.encode(answer)), result.encode(usual)];
      if (!results || otherwise === undefined) return undefined;
      return { arguments: cases.map(({ encoded }) => encoded), results, otherwise };
    },
    decode(value) {
      if (typeof value !== "object" || !("otherwise" in value)) return undefined;
      const cases = allOf(value.arguments, (args, index): [PyValue, PyValue] | undefined => {
        const [key, answer] = [decodeArgs(args), result.decode(value.results[index] as LeanValue)];
        return key && answer && [key, answer];
      });
      const [table, usual] = [cases && dictOf(cases), result.decode(value.otherwise)];
      return table && usual && { t: "record", name: type.name, v: [table, usual] };
    },
    describe() {
      const fields = params.map((encoding, index) => ({ path: [index], encoding }));
      return withUnit({ kind: "scalar", type }, JSON.stringify(representationOf({ type, fields }, result)));
    },
  };
}
