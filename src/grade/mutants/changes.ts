import { className } from "../../python/show-standard.ts";
import { isFunction, isStandard } from "../../python/standard.ts";
import type { PyType, PyValue } from "../../python/types.ts";
import { CHANGES } from "../budgets.ts";
import { takingTurns } from "../lists.ts";
import { dictOf, hasRepeatedKey, intValue, setOf } from "../values.ts";
import { sampleOf } from "./samples.ts";
import { characterChanges, floatChanges, integerChanges } from "./scalar-changes.ts";
import { sequenceChanges } from "./sequence-changes.ts";
import { standardChanges } from "./standard-changes.ts";
import type { Change, ChangeContext, ChangeId } from "./types.ts";

function fieldChanges(
  fields: readonly { name: string; type: PyType }[],
  context: ChangeContext,
  depth: number,
): Change[] {
  const edit = (
    id: ChangeId,
    description: string,
    change: (values: PyValue[], args: readonly PyValue[]) => PyValue[] | undefined,
  ): Change => ({
    id,
    description,
    apply(value, args) {
      // In a union, the value may be of another member.
      const fits = (value.t === "tuple" || value.t === "record") && value.v.length === fields.length;
      const v = fits ? change(value.v, args) : undefined;
      return v && ({ ...value, v } as PyValue);
    },
  });
  const columns = fields.map(({ name, type }, index) =>
    changesFor(type, context, depth + 1).map((each) =>
      edit(`${each.id}/${name}`, `has a ${name} that ${each.description}`, (values, args) => {
        const changed = values[index] && each.apply(values[index], args);
        return changed && values.with(index, changed);
      }),
    ),
  );
  const pairs = fields.slice(1).flatMap((field, index) => {
    const before = fields[index] as typeof field;
    if (JSON.stringify(field.type) !== JSON.stringify(before.type)) return [];
    const both = (values: PyValue[], first: PyValue | undefined, second: PyValue | undefined): PyValue[] | undefined =>
      first && second && values.with(index, first).with(index + 1, second);
    const swapped = edit(`swapFields/${field.name}`, `has its ${before.name} and ${field.name} swapped`, (values) =>
      both(values, values[index + 1], values[index]),
    );
    if (field.type.t !== "int") return [swapped];
    const [up, down] = changesFor(field.type, context, CHANGES.depth - 1);
    const moved = (values: PyValue[], a?: Change, b?: Change): PyValue[] | undefined =>
      both(values, a?.apply(values[index] as PyValue, []), b?.apply(values[index + 1] as PyValue, []));
    return [
      swapped,
      edit(`transfer/${field.name}`, `has 1 moved from its ${field.name} to its ${before.name}`, (values) =>
        moved(values, up, down),
      ),
      edit(`increment/both/${field.name}`, `has its ${before.name} and ${field.name} both 1 too high`, (values) =>
        moved(values, up, up),
      ),
    ];
  });
  // Fields take turns, so that a short list of changes still touches each.
  return [...takingTurns(columns), ...pairs];
}

/** The ways to spoil a value of this type, the subtlest first. Parts of a value get fewer. */
export function changesFor(type: PyType, context: ChangeContext, depth = 0): Change[] {
  const { records } = context;
  const becomes = (shown: string, value: PyValue): Change => ({
    id: `constant/${shown}`,
    description: `is ${shown}`,
    apply: () => value,
  });
  const within = (part: PyType): Change[] => changesFor(part, context, depth + 1);
  const samples = (part: PyType): (PyValue | undefined)[] => [sampleOf(part, records, true), sampleOf(part, records)];
  if (depth > CHANGES.depth) return [];
  switch (type.t) {
    case "bool":
      return [
        {
          id: "not",
          description: "is the opposite",
          apply: (value) => (value.t === "bool" ? { t: "bool", v: !value.v } : undefined),
        },
      ];
    case "int":
      if (type.choices) return type.choices.slice(0, CHANGES.enumMembers).map((v) => becomes(v, { t: "int", v }));
      return integerChanges(context, depth);
    case "float":
      return floatChanges();
    case "enum":
      return type.members.slice(0, CHANGES.enumMembers).map((v) => becomes(v, { t: "enum", name: type.name, v }));
    case "str":
      if (type.choices)
        return type.choices.slice(0, CHANGES.enumMembers).map((v) => becomes(JSON.stringify(v), { t: "str", v }));
      return sequenceChanges(
        (value) => (value.t === "str" ? [...value.v].map((v) => ({ t: "str", v })) : undefined),
        (items) => ({ t: "str", v: items.map((item) => (item as { v: string }).v).join("") }),
        characterChanges(),
        ["q", " "].map((v) => ({ t: "str", v })),
        depth,
      );
    case "bytes":
      return sequenceChanges(
        (value) => (value.t === "bytes" ? value.v.map(intValue) : undefined),
        (items) => ({
          t: "bytes",
          v: items.map((item) => Number(BigInt.asUintN(8, BigInt((item as { v: string }).v)))),
        }),
        within({ t: "int" }),
        samples({ t: "int" }),
        depth,
      );
    case "list":
    case "tuples":
    case "set": {
      const t = type.t === "tuples" ? "tuple" : type.t;
      const hasKeys = type.class === "OrderedDict";
      const rebuild = (v: PyValue[]): PyValue | undefined =>
        t === "set" ? setOf(v) : hasKeys && hasRepeatedKey(v) ? undefined : { t, v };
      return sequenceChanges(
        (value) => (value.t === t ? value.v : undefined),
        rebuild,
        within(type.of),
        samples(type.of),
        depth,
      );
    }
    case "dict": {
      const pair: PyType = { t: "tuple", of: [type.key, type.value] };
      return sequenceChanges(
        (value) => (value.t === "dict" ? value.v.map((v) => ({ t: "tuple", v })) : undefined),
        (items) => dictOf(items.map((item) => (item as { v: PyValue[] }).v as [PyValue, PyValue])),
        changesFor(pair, context, depth),
        samples(pair),
        depth,
      );
    }
    case "tuple":
      return fieldChanges(
        type.of.map((part, index) => ({ name: `part ${index + 1}`, type: part })),
        context,
        depth,
      );
    case "record":
      if (isFunction(type.name)) return [];
      if (isStandard(type.name)) return standardChanges(type.name).slice(0, depth > 1 ? 2 : undefined);
      return fieldChanges(
        (records[type.name] ?? []).map((field) => ({ ...field, name: `\`${field.name}\`` })),
        context,
        depth,
      );
    case "union": {
      const otherMember = (member: PyType): Change => ({
        id: member.t === "none" ? "constant/None" : `constant/some ${"name" in member ? member.name : member.t}`,
        description:
          member.t === "none" ? "is None" : `is some ${"name" in member ? className(member.name) : member.t}`,
        apply: (value) => (value.t === member.t && member.t !== "record" ? undefined : sampleOf(member, records)),
      });
      return [
        ...type.of.map(otherMember),
        ...type.of.flatMap((member) => changesFor(member, context, member.t === "record" ? depth + 1 : depth)),
      ];
    }
    default:
      return [];
  }
}
