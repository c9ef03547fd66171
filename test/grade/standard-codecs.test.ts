import fc from "fast-check";
import { expect, test } from "vitest";
import { CodecFinder } from "../../src/grade/align/codecs.ts";
import { areConvertible } from "../../src/grade/align/units.ts";
import { changesFor } from "../../src/grade/mutants/changes.ts";
import { editsOf, shiftsOf, smallValues } from "../../src/grade/mutants/neighbours.ts";
import { recounted } from "../../src/grade/proofs/counts.ts";
import { dictOf, intValue, sameValue, setOf } from "../../src/grade/values.ts";
import { shrinks } from "../../src/python/shrink.ts";
import * as standard from "../../src/python/standard.ts";

const { DATE, DATETIME, DECIMAL, FRACTION, TIME, TIMEDELTA, checked, standardValue } = standard;
const SEED = { seed: 1, numRuns: 150 };

const INT = { t: "int" };
const ints = (...names: string[]) => names.map((name) => ({ name, type: INT }));
const [DAY, CLOCK] = [ints("year", "month", "day"), ints("hour", "minute", "second", "microsecond")];
const RECORDS = {
  [DECIMAL]: ints("coefficient", "places"),
  [FRACTION]: ints("numerator", "denominator"),
  [DATE]: DAY,
  [TIME]: CLOCK,
  [DATETIME]: [...DAY, ...CLOCK],
  [TIMEDELTA]: ints("days", "seconds", "microseconds"),
};

/** A Lean type, with its parts in place of their numbers. */
const Int = { type: "Int", form: "int", low: null, high: null };
const Nat = { ...Int, type: "Nat", low: "0" };
const data = (type, ...constructors) => ({ type, form: "data", constructors });
const struct = (...fields) => data("S", ["mk", ...fields]);
const pair = (a, b) => data("Prod", ["mk", a, b]);
const Rat = data("Rat", ["mk", Int, Nat]);
const times = (count: number) => Array(count).fill(Int);

function codecsOf(type, lean) {
  const shapes = [];
  const add = ({ constructors, item, params, result, ...shape }): number => {
    const field = (part, index) => ({ name: `f${index}`, shape: add(part) });
    const parts = {
      constructors: constructors?.map(([name, ...fields]) => ({ name, fields: fields.map(field) })),
      item: item && add(item),
      params: params?.map(add),
      result: result && add(result),
    };
    return shapes.push({ ...shape, ...parts }) - 1;
  };
  const id = add(lean);
  return new CodecFinder(shapes, RECORDS, []).between(
    typeof type === "string" ? { t: "record", name: type } : type,
    id,
  );
}

const days = fc
  .date({ min: new Date("0001-01-01T00:00Z"), max: new Date("9999-12-31T00:00Z"), noInvalidDate: true })
  .map((day) => [day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate()]);
const upTo = (max: number) => fc.oneof(fc.constant(0), fc.nat(max));
const clocks = fc.tuple(upTo(23), upTo(59), upTo(59), upTo(999_999));
const numbers = fc.oneof(fc.bigInt(-200n, 200n), fc.bigInt(-(10n ** 40n), 10n ** 40n));
const FIELDS = {
  [DECIMAL]: fc.tuple(numbers, fc.integer({ min: -3, max: 30 })),
  [FRACTION]: fc.tuple(numbers, fc.bigInt(1n, 1000n)).map((both) => standard.ratio(...both)),
  [DATE]: days,
  [TIME]: clocks,
  [DATETIME]: fc.tuple(days, clocks).map((both) => both.flat()),
  [TIMEDELTA]: fc.tuple(fc.integer({ min: -999_999_999, max: 999_999_999 }), upTo(86_399), upTo(999_999)),
};
const valuesOf = (name: string) => FIELDS[name].map((fields) => standardValue(name, fields));

const ROOMY = [
  [DECIMAL, Rat],
  [DECIMAL, struct(Int, Int)],
  [FRACTION, Rat],
  [FRACTION, pair(Int, Nat)],
  [DATE, Int],
  [DATE, Nat],
  [DATE, struct(Nat, Nat, Nat)],
  [DATE, pair(Int, pair(Nat, Nat))],
  [TIME, Nat],
  [DATETIME, Int],
  [DATETIME, struct(...times(7))],
  [DATETIME, struct(struct(...times(3)), struct(...times(4)))],
  [TIMEDELTA, Int],
  [TIMEDELTA, struct(...times(3))],
];
const NARROW = [
  [DECIMAL, Int],
  [DECIMAL, struct(Int, Nat)],
  [DECIMAL, { type: "Float", form: "float" }],
  [FRACTION, Int],
  [TIME, struct(Nat, Nat)],
  [DATETIME, Nat],
  [DATETIME, struct(...times(6))],
];

test.each(ROOMY)("%s goes to a type with room for it and back (%#)", (name, lean) => {
  const [codec] = codecsOf(name, lean);
  const isExact = name !== DECIMAL || lean !== Rat;
  fc.assert(
    fc.property(valuesOf(name), (value) => {
      const back = codec.decode(codec.encode(value));
      if (isExact) expect(back).toEqual(value);
      else expect(standard.ratioOf(back)).toEqual(standard.ratioOf(value));
    }),
    SEED,
  );
});

test.each([...ROOMY, ...NARROW])("no reading of %s changes a value that it takes (%#)", (name, lean) => {
  const codecs = codecsOf(name, lean);
  const taken = new Set();
  fc.assert(
    fc.property(valuesOf(name), (value) => {
      for (const codec of codecs.filter((one) => one.encode(value) !== undefined)) {
        const back = codec.decode(codec.encode(value));
        expect(standard.ratioOf(back) ?? back).toEqual(standard.ratioOf(value) ?? value);
        taken.add(codec);
      }
    }),
    SEED,
  );
  expect(taken.size).toBeGreaterThan(0);
});

test("a day's numbers are Python's, and a day that does not exist has none", () => {
  const counts = codecsOf(DATE, Int).map((codec) => codec.encode(standardValue(DATE, [2024, 2, 29])));
  expect(counts).toEqual(["738945", "19782", "738944"]);
  const [fields] = codecsOf(DATE, struct(...times(3)));
  expect(fields.decode({ tag: 0, fields: ["2023", "2", "29"] })).toBeUndefined();
  expect(codecsOf(DATE, Int)[0].decode("0")).toBeUndefined();
});

test("a fraction is never read upside down, and the dates in one value are counted alike", () => {
  expect(codecsOf(FRACTION, struct(Int, Int))).toHaveLength(1);
  const date = { t: "record", name: DATE };
  expect(codecsOf({ t: "tuple", of: [date, date] }, pair(Int, Int))).toHaveLength(3);
});

test("only a decimal that Python may have rounded agrees with a number beside it", () => {
  const [codec] = codecsOf(DECIMAL, Rat);
  const lean = (n: bigint, d: bigint) => codec.decode({ tag: 0, fields: [n, d].map(String) });
  expect(sameValue(lean(1n, 3n), standardValue(DECIMAL, [10n ** 28n / 3n, 28]))).toBe(true);
  expect(sameValue(lean(1n, 3n), standardValue(DECIMAL, [10n ** 27n / 3n, 27]))).toBe(false);
  expect(sameValue(lean(1n, 3n), standardValue(DECIMAL, [10n ** 28n / 3n + 10_000n, 28]))).toBe(false);
  expect(sameValue(lean(10n ** 40n + 1n, 10n ** 40n), standardValue(DECIMAL, [100, 2]))).toBe(false);
  expect(setOf([standardValue(DECIMAL, [1, 0]), standardValue(DECIMAL, [100, 2])])).toBeUndefined();
});

test("an ordered dict keeps its order, and is none with a repeated key", () => {
  const type = { t: "list", of: { t: "tuple", of: [INT, INT] }, class: "OrderedDict" };
  const [codec] = codecsOf(type, { type: "List", form: "list", item: pair(Int, Int) });
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer(), { minLength: 2 }), (keys) => {
      const value = { t: "list", v: keys.map((key) => ({ t: "tuple", v: [key, 0].map(intValue) })) };
      const encoded = codec.encode(value);
      expect(codec.decode(encoded)).toEqual(value);
      expect(sameValue(codec.decode(encoded.toReversed()), value)).toBe(false);
      expect(codec.decode([...encoded, { tag: 0, fields: [String(keys[0]), "1"] }])).toBeUndefined();
    }),
    SEED,
  );
});

test("a literal's values are constructors, alone or beside a type", () => {
  const auto = { t: "str", choices: ["auto"] };
  const [mixed] = codecsOf({ t: "union", of: [INT, auto] }, data("Width", ["auto"], ["fixed", Int]));
  expect([{ t: "str", v: "auto" }, { t: "str", v: "other" }, intValue(5)].map(mixed.encode)).toEqual([
    { tag: 0, fields: [] },
    undefined,
    { tag: 1, fields: ["5"] },
  ]);
  const bases = codecsOf({ t: "int", choices: ["2", "16"] }, data("Base", ["binary"], ["hex"]));
  expect(bases.map((codec) => codec.decode({ tag: 1, fields: [] }))).toEqual([16, 2].map(intValue));
});

test("a table is a curried or a tupled function, less the cases that Lean cannot ask for", () => {
  const type = { t: "record", name: "Callable[[int, int], int]", arguments: [INT, INT, INT] };
  const tableOf = (cases: number[][]) => ({
    t: "record",
    name: type.name,
    v: [dictOf(cases.map(([a, b, c]) => [{ t: "tuple", v: [a, b].map(intValue) }, intValue(c)])), intValue(7)],
  });
  const small = fc.integer({ min: -3, max: 3 });
  const tables = fc.uniqueArray(fc.tuple(small, small, small), { selector: ([a, b]) => `${a} ${b}` });
  const codecFor = (params, result) => codecsOf(type, { type: "Function", form: "function", params, result })[0];
  const [curried, tupled, natural] = [
    codecFor([Int, Int], Int),
    codecFor([pair(Nat, Int)], Int),
    codecFor([Int, Int], Nat),
  ];
  fc.assert(
    fc.property(tables, (cases) => {
      expect(curried.decode(curried.encode(tableOf(cases)))).toEqual(tableOf(cases));
      expect(tupled.decode(tupled.encode(tableOf(cases)))).toEqual(tableOf(cases.filter(([a]) => a >= 0)));
      expect(natural.encode(tableOf(cases)) === undefined).toBe(cases.some(([, , c]) => c < 0));
    }),
    SEED,
  );
  expect(curried.decode({ handle: 0 })).toBeUndefined();
});

test.each(Object.keys(RECORDS))("wrong answers and smaller inputs of type %s are values that exist", (name) => {
  const type = { t: "record", name };
  const changes = changesFor(type, { records: RECORDS, params: [] });
  const exist = (values) => expect(values.map(checked)).toEqual(values);
  exist(smallValues(type, { records: RECORDS, alphabet: [] }, 100));
  fc.assert(
    fc.property(valuesOf(name), (value) => {
      const wrong = changes.flatMap((change) => change.apply(value, []) ?? []);
      exist([...wrong, ...editsOf(value, []), ...shiftsOf(value, [0n, 31n]), ...shrinks(value, type, RECORDS)]);
      expect(wrong.some((other) => !sameValue(other, value))).toBe(true);
    }),
    { ...SEED, numRuns: 20 },
  );
});

/** As Lean computes it. Undefined where a condition fails. */
function evaluate({ literal, atMost, arithmetic }): bigint | undefined {
  if (literal) return BigInt(literal.digits);
  if (atMost) return evaluate(atMost.small) > evaluate(atMost.large) ? undefined : evaluate(atMost.body);
  const [a, b] = [evaluate(arithmetic.left), evaluate(arithmetic.right)];
  const modulo = ((a % b) + b) % b;
  return { plus: a + b, minus: a - b, times: a * b, over: (a - modulo) / b, modulo }[arithmetic.operator];
}

test.each([DATE, TIME, DATETIME, TIMEDELTA])("a goal goes between the counts of a %s as fidelity does", (name) => {
  const codecs = fc.constantFrom(...codecsOf(name, Int));
  fc.assert(
    fc.property(valuesOf(name), codecs, codecs, (value, from, to) => {
      const digits = from.encode(value);
      fc.pre(digits !== undefined);
      const converted = evaluate(recounted({ literal: { digits } }, from.describe().count, to.describe().count));
      expect(converted?.toString()).toBe(to.encode(value));
    }),
    SEED,
  );
});

test("no goal takes a decimal's hundredths for its units, or a date's count for its fields", () => {
  const convertible = (...codecs) => areConvertible(...codecs.map((codec) => ({ encodings: [codec.describe()] })));
  const [units, hundredths] = codecsOf(DECIMAL, Int);
  const [ordinal, since1970] = codecsOf(DATE, Int);
  expect([convertible(units, codecsOf(DECIMAL, Rat)[0]), convertible(ordinal, since1970)]).toEqual([true, true]);
  expect(convertible(units, hundredths)).toBe(false);
  expect(convertible(...codecsOf(DECIMAL, struct(Int, Int)))).toBe(false);
  expect(convertible(ordinal, codecsOf(DATE, struct(...times(3)))[0])).toBe(false);
});
