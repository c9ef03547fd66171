import type { Entry, PyField, PyValue } from "../../python/types.ts";
import { allOf, distinctBy, indexes, permutations } from "../lists.ts";
import type { Definition } from "../probe/protocol.ts";
import type { CodecFinder, RowCodec } from "./codecs.ts";
import type { Described, Row } from "./encoding.ts";
import { ordersKeeping, positionsByName } from "./scalars.ts";

const MAX_PERMUTED_PARAMS = 5;

/** One way to read a definition's parameters as an entry's. `order` is null where they are grouped differently. */
export type ArgumentCodec = Omit<RowCodec, "order"> & { order: number[] | null };

const namesOf = (fields: readonly { name: string }[]): string[] => fields.map(({ name }) => name);

export function argumentCodecs(
  finder: CodecFinder,
  params: readonly PyField[],
  { params: lean }: Definition,
): ArgumentCodec[] {
  const rows = (python: readonly PyField[]): RowCodec[] => {
    if (python.length !== lean.length) return [];
    const byName = positionsByName(namesOf(python), namesOf(lean));
    const any = lean.length <= MAX_PERMUTED_PARAMS ? permutations(lean.length) : [indexes(lean.length)];
    const named = ordersKeeping(byName, any);
    // Parameters with the Python's names mean what the Python's do, or code that mixes two up would pass. One may be chance.
    const asNamed = byName.filter((at) => at >= 0).length > 1 ? finder.rows(python, lean, named) : [];
    return asNamed.length > 0 ? asNamed : finder.rows(python, lean, distinctBy([...named.slice(0, 1), ...any], String));
  };
  if (params.length === lean.length) return rows(params);
  if (params.length > lean.length) {
    return rows([{ name: "", type: { t: "tuple", of: params.map(({ type }) => type) } }]).map((row) => ({
      order: null,
      fields: row.fields.map((field) => ({ ...field, path: [] })),
      encode: (args) => row.encode([{ t: "tuple", v: [...args] }]),
      decode: (args) => (row.decode(args)?.[0] as { v: PyValue[] } | undefined)?.v,
    }));
  }
  const parts = params.map(({ type }) => finder.fieldsOf(type));
  const paths = parts.flatMap((part, index) => part?.fields.map((_, field) => [index, field]) ?? [[index]]);
  return rows(params.flatMap((param, index) => parts[index]?.fields ?? [param])).map((row) => ({
    order: null,
    fields: row.fields.map((field) => ({ ...field, path: paths[field.path[0] as number] as number[] })),
    encode: (args) => row.encode(args.flatMap((arg, index) => parts[index]?.split(arg) ?? [arg])),
    decode(args) {
      const flat = row.decode(args);
      return flat && allOf(parts, (part) => (part ? part.join(flat.splice(0, part.fields.length)) : flat.shift()));
    },
  }));
}

export function paramsOf({ params }: Entry, { fields }: ArgumentCodec): Row<Described> {
  return { type: { t: "tuple", of: params.map(({ type }) => type) }, fields };
}
