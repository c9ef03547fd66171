import { checked, FRACTION, isFunction, isStandard } from "../../python/standard.ts";
import type { PyField, PyModule, PyType, PyValue } from "../../python/types.ts";
import { allOf, indexes, product } from "../lists.ts";
import type { Built, LeanConstructor, LeanField, LeanValue, Shape } from "../probe/protocol.ts";
import { asValue, intValue } from "../values.ts";
import {
  type Codec,
  constructorUse,
  type Described,
  type Encoding,
  type FieldUse,
  onlyConstructor,
  type Row,
  type ScalarCodec,
} from "./encoding.ts";
import { functionCodec } from "./functions.ts";
import { type Parts, sequenceOf, tagged } from "./parts.ts";
import { pairings, scalarCodecs } from "./scalars.ts";
import { unionCodecs } from "./unions.ts";
import { hasOneUnitEach, throughView } from "./units.ts";
import { viewsOf } from "./views.ts";

const MAX_CODECS = 24;

/** Between a row of Python values and a row of Lean values. */
export interface RowCodec {
  /** For each Lean value, the Python value that it holds. */
  order: number[];
  fields: FieldUse<Described>[];
  encode(values: readonly PyValue[]): LeanValue[] | undefined;
  decode(values: readonly LeanValue[]): PyValue[] | undefined;
}

function mapDefined<T, U>(value: T | undefined, convert: (value: T) => U | undefined): U | undefined {
  return value === undefined ? undefined : convert(value);
}

function describeScalar(type: PyType, shape: Shape, codec: ScalarCodec): Encoding<Described> {
  if (shape.form !== "data" || shape.constructors.some(({ fields }) => fields.length > 0))
    return { kind: "scalar", type };
  const constants = shape.constructors.map((_, tag) => asValue(codec.decode({ tag, fields: [] })));
  return { kind: "data", type, constructors: constants.map((constant) => (constant ? { constant } : null)) };
}

/** Finds every plausible reading of Python types as one file's Lean types. Behaviour then picks among them. */
export class CodecFinder {
  readonly #shapes: readonly Shape[];
  readonly #records: PyModule["records"];
  readonly #strings: readonly string[];
  readonly #known = new Map<string, Codec[]>();

  constructor(shapes: readonly Shape[], records: PyModule["records"], strings: readonly string[]) {
    this.#shapes = shapes;
    this.#records = records;
    this.#strings = strings;
  }

  shape(id: number): Shape {
    return this.#shapes[id] as Shape;
  }

  between(type: PyType, id: number): Codec[] {
    const key = `${id} ${JSON.stringify(type)}`;
    const known = this.#known.get(key);
    if (known) return known;
    // A type that holds itself uses its own first reading inside.
    let found: Codec[] = [];
    this.#known.set(key, [
      {
        encode: (value) => found[0]?.encode(value),
        decode: (value) => found[0]?.decode(value),
        describe: () => found[0]?.describe() ?? { kind: "data", type, constructors: [] },
      },
    ]);
    found = [...this.#find(type, this.shape(id)), ...this.#views(type, id)].slice(0, MAX_CODECS);
    this.#known.set(key, found);
    return found;
  }

  /** One codec from each column. No file counts one date in days since 1970 and the next in days since year 1. */
  combinations(columns: readonly Codec[][]): Codec[][] {
    if (!Object.keys(this.#records).some(isStandard)) return product(columns, MAX_CODECS);
    return columns.reduce<Codec[][]>(
      (rows, column) =>
        rows
          .flatMap((row) => column.map((codec) => [...row, codec]))
          .filter(hasOneUnitEach)
          .slice(0, MAX_CODECS),
      [[]],
    );
  }

  /** `orders` gives, for each Lean field, the Python field that it may hold. */
  rows(python: readonly PyField[], lean: readonly LeanField[], orders: readonly number[][]): RowCodec[] {
    return orders.flatMap((order) => {
      const columns = lean.map(({ shape }, index) =>
        this.between((python[order[index] as number] as PyField).type, shape),
      );
      return this.combinations(columns).map((codecs) => ({
        order,
        fields: codecs.map((encoding, index) => ({ path: [order[index] as number], encoding })),
        encode: (values) =>
          values.length === order.length
            ? allOf(codecs, (codec, index) => codec.encode(values[order[index] as number] as PyValue))
            : undefined,
        decode: (values) =>
          allOf(indexes(order.length), (position) => {
            const index = order.indexOf(position);
            return codecs[index]?.decode(values[index] as LeanValue);
          }),
      }));
    });
  }

  /** The fields of a tuple or a record. */
  fieldsOf(type: PyType): (Parts & { fields: PyField[] }) | undefined {
    if (type.t === "tuple")
      return { fields: type.of.map((part, index) => ({ name: `#${index}`, type: part })), ...tagged("tuple") };
    if (type.t !== "record" || isFunction(type.name)) return undefined;
    return {
      fields: this.#records[type.name] ?? [],
      split: (value) => (value.t === "record" && value.name === type.name && checked(value) ? value.v : undefined),
      join: (v) => checked({ t: "record", name: type.name, v }),
    };
  }

  /** Any value of a shape, for the payload of an error that Python does not describe. */
  filler(id: number, depth = 6): LeanValue | undefined {
    const shape = this.shape(id);
    if (shape.form === "int") return shape.low ?? "0";
    if (shape.form === "function") return undefined;
    if (shape.form !== "data") return { list: [], char: 63, float: { bits: "0" } }[shape.form];
    if (depth === 0) return undefined;
    return shape.constructors
      .map(({ fields }, tag) =>
        mapDefined(
          allOf(fields, (field) => this.filler(field.shape, depth - 1)),
          (fields) => ({ tag, fields }),
        ),
      )
      .find((value) => value !== undefined);
  }

  #find(type: PyType, shape: Shape): Codec[] {
    if (shape.form === "list") return this.#sequences(type, shape.item);
    if (shape.form === "function") return this.#functions(type, shape);
    // As a numerator and a denominator, so that goals can take it to a pair.
    if (shape.form === "data" && shape.type === "Rat" && type.t === "record" && type.name === FRACTION)
      return this.inConstructor(type, shape.constructors[0] as LeanConstructor, 0, shape.type);
    const scalars = scalarCodecs(type, shape, this.#strings).map((codec) => ({
      ...codec,
      describe: () => describeScalar(type, shape, codec),
    }));
    if (shape.form !== "data" || scalars.length > 0) return scalars;
    const [only, ...others] = shape.constructors;
    if (only && others.length === 0)
      return [...this.inConstructor(type, only, 0, shape.type), ...this.#nestedPairs(type, shape)];
    if (type.t === "union") return unionCodecs(this, type.of, shape);
    if (type.t !== "int" || shape.type !== "Option") return [];
    // Python's -1 for "not found".
    return unionCodecs(this, [type, { t: "none" }], shape).map((codec) => ({
      encode: (value) => codec.encode(value.t === "int" && value.v === "-1" ? { t: "none" } : value),
      decode: (value) => mapDefined(codec.decode(value), (decoded) => (decoded.t === "none" ? intValue(-1) : decoded)),
      describe: () => ({
        kind: "data",
        type,
        constructors: [{ constant: { kind: "value", value: intValue(-1) } }, constructorUse(codec, 1)],
      }),
    }));
  }

  #views(type: PyType, id: number): Codec[] {
    if (type.t !== "record" || !isStandard(type.name)) return [];
    return viewsOf(type.name, this.#records[type.name] ?? [], this.shape(id)).flatMap((view) =>
      this.between(view.type, id)
        .slice(0, 1)
        .map((codec) => throughView(type, view, codec)),
    );
  }

  /** Its arguments may come one by one or as a tuple. */
  #functions(type: PyType, shape: Shape & { form: "function" }): Codec[] {
    if (type.t !== "record" || !isFunction(type.name) || !type.arguments) return [];
    const given = type.arguments.slice(0, -1);
    const isTupled = shape.params.length === 1 && given.length > 1;
    const params: PyType[] = isTupled ? [{ t: "tuple", of: given }] : given;
    if (params.length !== shape.params.length) return [];
    const columns = [...params, ...type.arguments.slice(-1)].map((part, index) =>
      this.between(part, shape.params[index] ?? shape.result),
    );
    return this.combinations(columns).map((parts) => functionCodec(type, parts, isTupled));
  }

  #sequences(type: PyType, item: number): Codec[] {
    const sequence = sequenceOf(type, this.shape(item));
    if (!sequence) return [];
    return this.between(sequence.item, item).map((codec) => ({
      encode: (value) => mapDefined(sequence.split(value), (parts) => allOf(parts, (part) => codec.encode(part))),
      decode: (value) =>
        mapDefined(
          allOf(value as LeanValue[], (part) => codec.decode(part)),
          sequence.join,
        ),
      describe: () => ({ kind: "sequence", type, item: codec }),
    }));
  }

  /** One constructor, holding either the fields of the Python value or the whole of it. */
  inConstructor(type: PyType, { fields }: LeanConstructor, tag: number, leanType: string): Codec[] {
    const through = (python: Parts & { fields: PyField[] }, orders: number[][]): Codec[] =>
      this.rows(python.fields, fields, orders).map((row) => ({
        encode: (value) => mapDefined(mapDefined(python.split(value), row.encode), (fields) => ({ tag, fields })),
        decode: (value) => mapDefined(row.decode((value as Built).fields), python.join),
        describe: () =>
          onlyConstructor(type, tag, {
            type,
            fields: python === whole ? row.fields.map((field) => ({ ...field, path: [] })) : row.fields,
          }),
      }));
    const parts = this.fieldsOf(type);
    const names = (row: readonly { name: string }[]): string[] => row.map(({ name }) => name);
    const orders = parts ? pairings(names(parts.fields), names(fields)) : [];
    // The places of a pair have no names to excuse another order, and a fraction upside down is another fraction.
    const isOrdered = leanType === "Prod" || (type.t === "record" && isStandard(type.name));
    const whole = {
      fields: [{ name: "", type }],
      split: (value: PyValue) => [value],
      join: ([value]: PyValue[]) => value,
    };
    return [
      ...(parts ? through(parts, isOrdered ? orders.slice(0, 1) : orders) : []),
      ...(fields.length === 1 ? through(whole, [[0]]) : []),
    ];
  }

  /** `(a, b, c)` is `(a, (b, c))` in Lean. */
  #nestedPairs(type: PyType, shape: Shape & { form: "data" }): Codec[] {
    const parts = this.fieldsOf(type);
    if (shape.type !== "Prod" || !parts || parts.fields.length < 3) return [];
    const [first, ...rest] = parts.fields.map((field) => field.type) as [PyType, ...PyType[]];
    const nested: PyType = { t: "tuple", of: [first, { t: "tuple", of: rest }] };
    return this.#find(nested, shape).map((codec) => ({
      encode: (value) =>
        mapDefined(parts.split(value), ([head, ...tail]) =>
          codec.encode({ t: "tuple", v: [head as PyValue, { t: "tuple", v: tail }] }),
        ),
      decode: (value) =>
        mapDefined(codec.decode(value), (decoded) => {
          const [head, tail] = (decoded as { v: PyValue[] }).v as [PyValue, PyValue & { v: PyValue[] }];
          return parts.join([head, ...(tail.v as PyValue[])]);
        }),
      describe() {
        const [head, tail] = (constructorUse(codec, 0) as Row<Described>).fields as [FieldUse<Codec>, FieldUse<Codec>];
        return onlyConstructor(type, 0, { type, fields: [head, { ...tail, isRest: true }] });
      },
    }));
  }
}
