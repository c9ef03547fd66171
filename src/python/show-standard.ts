import { DATE, DECIMAL, FRACTION, integersOf, isStandard, TIME, TIMEDELTA, UTC_DATETIME } from "./standard.ts";
import type { PyValue } from "./types.ts";

/** The name by which code knows a record's class: `date` for "datetime.date", and `Box` for "Box[int]". */
export function className(name: string): string {
  const plain = name.split("[")[0] as string;
  return isStandard(name) ? (plain.split(".")[1] as string) : plain;
}

function decimalText(coefficient: bigint, places: bigint): string {
  if (places < 0n || places > 50n) return `${coefficient}E${places < 0n ? "+" : ""}${-places}`;
  const digits = String(coefficient < 0n ? -coefficient : coefficient).padStart(Number(places) + 1, "0");
  const point = digits.length - Number(places);
  return `${coefficient < 0n ? "-" : ""}${digits.slice(0, point)}${places > 0n ? "." : ""}${digits.slice(point)}`;
}

/** As `repr` writes a number, a date or a time, less the module's name. */
export function showStandard(value: PyValue & { t: "record" }): string {
  const { name } = value;
  const fields = integersOf(value);
  if (name === DECIMAL) return `Decimal('${decimalText(...(fields as [bigint, bigint]))}')`;
  if (name === TIMEDELTA) {
    const parts = ["days", "seconds", "microseconds"].flatMap((unit, i) => (fields[i] ? `${unit}=${fields[i]}` : []));
    return `timedelta(${parts.join(", ") || 0})`;
  }
  const least = name === DATE || name === FRACTION ? fields.length : name === TIME ? 2 : 5;
  const shown = fields.slice(0, Math.max(least, fields.findLastIndex((field) => field !== 0n) + 1));
  return `${className(name)}(${shown.join(", ")}${name === UTC_DATETIME ? ", tzinfo=timezone.utc" : ""})`;
}

export function showFunction(
  { v: [table, otherwise] }: PyValue & { t: "record" },
  show: (value: PyValue) => string,
): string {
  const cases = (table?.t === "dict" ? table.v : []) as [PyValue & { t: "tuple" }, PyValue][];
  const usual = show(otherwise as PyValue);
  if (cases.length === 0) return `lambda *args: ${usual}`;
  const isUnary = cases.every(([{ v }]) => v.length === 1);
  const pairs = cases.map(([args, result]) => `${show(isUnary ? (args.v[0] as PyValue) : args)}: ${show(result)}`);
  return `lambda ${isUnary ? "x" : "*args"}: {${pairs.join(", ")}}.get(${isUnary ? "x" : "args"}, ${usual})`;
}
