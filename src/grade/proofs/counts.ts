import type { Count } from "../align/views.ts";
import type { Conversion, Operator } from "../probe/goals.ts";

function apply(operator: Operator, left: Conversion, right: bigint): Conversion {
  return { arithmetic: { operator, left, right: { literal: { digits: String(right) } } } };
}

/** The same date, time or duration, counted in another unit or from another start. */
export function recounted(number: Conversion, from: Count, to: Count): Conversion {
  const [ours, theirs] = [BigInt(from.tick), BigInt(to.tick)];
  const tick = ours < theirs ? ours : theirs;
  const [scale, shift, divisor] = [ours / tick, (BigInt(from.zero) - BigInt(to.zero)) / tick, theirs / tick];
  const scaled = scale === 1n ? number : apply("times", number, scale);
  const moved = shift === 0n ? scaled : shift > 0n ? apply("plus", scaled, shift) : apply("minus", scaled, -shift);
  if (divisor === 1n) return moved;
  const [small, large] = [apply("modulo", moved, divisor), { literal: { digits: "0" } }];
  return { atMost: { small, large, body: apply("over", moved, divisor) } };
}
