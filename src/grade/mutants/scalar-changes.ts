import type { PyValue } from "../../python/types.ts";
import { CHANGES } from "../budgets.ts";
import { intValue } from "../values.ts";
import type { Change, ChangeContext, ChangeId } from "./types.ts";

export function integerChanges({ params }: ChangeContext, depth: number): Change[] {
  const change = (
    id: ChangeId,
    description: string,
    edit: (n: bigint, args: readonly PyValue[]) => bigint,
  ): Change => ({
    id,
    description,
    apply: (value, args) => (value.t === "int" ? intValue(edit(BigInt(value.v), args)) : undefined),
  });
  const near = [
    change("increment", "is 1 too high", (n) => n + 1n),
    change("decrement", "is 1 too low", (n) => n - 1n),
  ];
  if (depth > 1) return near;
  const shifted = params.flatMap(({ name, type }, index) => {
    const amount = (args: readonly PyValue[]): bigint => BigInt((args[index] as { v: string }).v);
    if (type.t !== "int" || depth > 0) return [];
    return [
      change(`shift/+${name}`, `has \`${name}\` added`, (n, args) => n + amount(args)),
      change(`shift/-${name}`, `has \`${name}\` taken off`, (n, args) => n - amount(args)),
    ];
  });
  return [
    ...near,
    change("zero", "is 0", () => 0n),
    change("negate", "is negated", (n) => -n),
    change("scale/up", "is far too high", (n) => (n < 0n ? -n : n) * 3n + 1000n),
    ...(depth > 0
      ? []
      : [change("scale/double", "is doubled", (n) => n * 2n), change("scale/half", "is halved", (n) => n / 2n)]),
    ...(depth > 0 ? [] : [change("scale/down", "is far too low", (n) => (n < 0n ? n : -n) * 3n - 1000n)]),
    ...shifted.slice(0, CHANGES.shiftsByArgument),
  ];
}

export function floatChanges(): Change[] {
  const change = (id: ChangeId, description: string, edit: (x: number) => number): Change => ({
    id,
    description,
    apply: (value) => (value.t === "float" ? { t: "float", v: String(edit(Number(value.v))) } : undefined),
  });
  return [
    change("scale/little", "is a little too high", (x) => x + 0.25 * Math.max(1, Math.abs(x))),
    change("decrement", "is 1 too low", (x) => x - 1),
    change("negate", "is negated", (x) => -x),
    change("zero", "is 0", () => 0),
  ];
}

export function characterChanges(): Change[] {
  const change = (id: ChangeId, description: string, edit: (character: string) => string): Change => ({
    id,
    description,
    apply: (value) => (value.t === "str" ? { t: "str", v: edit(value.v) } : undefined),
  });
  const flip = (c: string): string => (/[a-z]/i.test(c) ? String.fromCharCode(c.charCodeAt(0) ^ 32) : "A");
  return [
    change("character/next", "is the next character", (c) =>
      c < "~" ? String.fromCharCode(c.charCodeAt(0) + 1) : "a",
    ),
    change("character/case", "has the other case", flip),
    change("character/space", "is a space", () => " "),
  ];
}
