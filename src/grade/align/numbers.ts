import { DECIMAL, decimalOf, FRACTION, type Ratio, ratioOf, standardValue } from "../../python/standard.ts";
import type { PyType, PyValue } from "../../python/types.ts";
import type { Built, LeanValue, Shape } from "../probe/protocol.ts";
import { intValue, isNumber } from "../values.ts";
import type { ScalarCodec } from "./encoding.ts";

/** How a Lean type holds numbers. A number that is not a `Ratio` is an infinity or NaN. */
interface NumberForm {
  write(number: Ratio | number): LeanValue | undefined;
  read(value: LeanValue): Ratio | number;
}

/** Every finite float is a fraction whose denominator is a power of two. */
function exactly(float: number): Ratio | number {
  if (!Number.isFinite(float)) return float;
  let [numerator, denominator] = [float, 1n];
  while (!Number.isInteger(numerator)) [numerator, denominator] = [numerator * 2, denominator * 2n];
  return [BigInt(numerator), denominator];
}

function nearestFloat(number: Ratio | number): number {
  if (typeof number === "number") return number;
  const [numerator, denominator] = number;
  const shift = denominator.toString(2).length - numerator.toString(2).length + 64;
  const digits = shift > 0 ? (numerator << BigInt(shift)) / denominator : numerator / (denominator << BigInt(-shift));
  // In two steps, since the whole power may be beyond a float where the result is not.
  return Number(digits) * 2 ** -(shift >> 1) * 2 ** -(shift - (shift >> 1));
}

const floats: NumberForm = {
  write(number) {
    const float = nearestFloat(number);
    if (String(exactly(float)) !== String(number)) return undefined;
    return { bits: String(new BigUint64Array(Float64Array.of(float).buffer)[0]) };
  },
  read: (value) =>
    exactly(new Float64Array(BigUint64Array.of(BigInt((value as { bits: string }).bits)).buffer)[0] as number),
};

const rationals: NumberForm = {
  write: (number) => (typeof number === "number" ? undefined : { tag: 0, fields: number.map(String) }),
  read: (value) => (value as Built).fields.map((digits) => BigInt(digits as string)) as Ratio,
};

function integers({ low, high }: Shape & { form: "int" }): NumberForm {
  const fits = (n: bigint): boolean => (low === null || n >= BigInt(low)) && (high === null || n <= BigInt(high));
  return {
    write: (number) =>
      typeof number !== "number" && number[1] === 1n && fits(number[0]) ? String(number[0]) : undefined,
    read: (value) => [BigInt(value as string), 1n],
  };
}

function formOf(shape: Shape): NumberForm | undefined {
  if (shape.form === "int") return integers(shape);
  return shape.form === "float" ? floats : shape.type === "Rat" ? rationals : undefined;
}

function kindOf(item: PyType | PyValue): string {
  return item.t === "record" ? item.name : item.t;
}

/** Any of Python's number types may be any of Lean's: a number goes across wherever the other side has one equal to it. */
export function numberCodec(type: PyType, shape: Shape): ScalarCodec | undefined {
  const kinds: string[] = (type.t === "union" ? type.of : [type]).map(kindOf);
  const form = formOf(shape);
  if (!form || kinds.some((kind) => !["int", "float", DECIMAL, FRACTION].includes(kind))) return undefined;
  const isExact = kinds.includes(DECIMAL) || kinds.includes(FRACTION);
  return {
    encode(value) {
      const exact = kinds.includes(kindOf(value)) && value.t === "record" ? ratioOf(value) : undefined;
      if (exact) return form.write(exact);
      if (!isNumber(value) || (value.t === "float" && !kinds.includes("float"))) return undefined;
      return form.write(value.t === "int" ? [BigInt(value.v), 1n] : exactly(Number(value.v)));
    },
    decode(value): PyValue | undefined {
      const number = form.read(value);
      if (isExact && typeof number !== "number" && !(kinds.includes("int") && number[1] === 1n)) {
        // One whose digits never end stays exact, to be compared with the `Decimal` that Python rounded.
        const decimal = kinds.includes(DECIMAL) ? decimalOf(number) : undefined;
        if (decimal || !kinds.includes("float")) return decimal ?? standardValue(FRACTION, number);
      }
      // Python lets an int pass for a float, even one that no float can hold.
      const isInt = kinds.includes("int") || !Number.isFinite(nearestFloat(number));
      if (isInt && typeof number !== "number" && number[1] === 1n) return intValue(number[0]);
      return kinds.includes("float") ? { t: "float", v: String(nearestFloat(number)) } : undefined;
    },
  };
}
