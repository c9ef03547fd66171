import type { PyType, PyValue } from "../../python/types.ts";
import { allOf } from "../lists.ts";
import type { Built, LeanConstructor, LeanValue, Shape } from "../probe/protocol.ts";
import { sameValue } from "../values.ts";
import { type Codec, constructorUse, onlyConstructor } from "./encoding.ts";
import { pairings } from "./scalars.ts";

type DataShape = Shape & { form: "data" };

/** What is needed for a union's members. */
interface MemberFinder {
  inConstructor(type: PyType, target: LeanConstructor, tag: number, leanType: string): Codec[];
  filler(shape: number): LeanValue | undefined;
  combinations(columns: readonly Codec[][]): Codec[][];
}

/** The one value of `None`, or of a `Literal` with one choice. */
function constantOf(type: PyType): PyValue | undefined {
  if (type.t === "none") return { t: "none" };
  const [v, ...others] = ("choices" in type && type.choices) || [];
  return v !== undefined && others.length === 0 ? { t: type.t as "int" | "str", v } : undefined;
}

/** A member for each constructor, where the union can be cut so. */
function grouped(members: readonly PyType[], { constructors }: DataShape): PyType[][] {
  const present = members.filter(({ t }) => t !== "none");
  const isOptional = constructors.length === 2 && present.length > 1 && present.length < members.length;
  const apart = members.flatMap((member) =>
    "choices" in member && member.choices ? member.choices.map((choice) => ({ ...member, choices: [choice] })) : member,
  );
  const together: PyType[] = isOptional ? [{ t: "union", of: present }, { t: "none" }] : [...members];
  return apart.length > members.length ? [together, apart] : [together];
}

function asConstructor(finder: MemberFinder, member: PyType, shape: DataShape, tag: number): Codec[] {
  const target = shape.constructors[tag] as LeanConstructor;
  const constant = constantOf(member);
  if (!constant || (constant.t !== "none" && target.fields.length > 0))
    return finder.inConstructor(member, target, tag, shape.type);
  const fields = allOf(target.fields, (field) => finder.filler(field.shape));
  if (!fields || (fields.length > 0 && !(shape.type === "Except" && tag === 0))) return [];
  return [
    {
      encode: (value) => (value.t === constant.t && sameValue(value, constant) ? { tag, fields } : undefined),
      decode: () => constant,
      describe: () =>
        onlyConstructor(member, tag, { constant: { kind: "value", value: constant }, hasFields: fields.length > 0 }),
    },
  ];
}

/** Each member of a union as one constructor. A constant is one with no fields, and `None` may be an `Except`'s error. */
export function unionCodecs(finder: MemberFinder, members: readonly PyType[], shape: DataShape): Codec[] {
  const nameOf = (member: PyType, index: number): string =>
    "name" in member ? member.name : ("choices" in member && member.choices?.join()) || `#${index}`;
  const constructors = shape.constructors.map(({ name }) => name);
  return grouped(members, shape).flatMap((group) =>
    pairings(group.map(nameOf), constructors).flatMap((order) =>
      finder
        .combinations(order.map((index, tag) => asConstructor(finder, group[index] as PyType, shape, tag)))
        .map((codecs) => ({
          encode: (value) => codecs.map((codec) => codec.encode(value)).find((encoded) => encoded !== undefined),
          decode: (value) => codecs[(value as Built).tag]?.decode(value),
          describe: () => ({
            kind: "data",
            type: { t: "union", of: [...members] },
            constructors: codecs.map(constructorUse),
          }),
        })),
    ),
  );
}
