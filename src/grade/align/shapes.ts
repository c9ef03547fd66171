import type { Shape } from "../probe/protocol.ts";

/** These shapes and all that their values can hold, but for the `sealed` ones and what only those hold. */
export function shapesWithin(
  shapes: readonly Shape[],
  roots: readonly number[],
  sealed: readonly number[] = [],
): Shape[] {
  const ids = new Set(roots);
  const found: Shape[] = [];
  for (const id of ids) {
    const shape = shapes[id];
    if (!shape || sealed.includes(id)) continue;
    found.push(shape);
    for (const part of partsOf(shape)) ids.add(part);
  }
  return found;
}

function partsOf(shape: Shape): number[] {
  if (shape.form === "list") return [shape.item];
  if (shape.form === "function") return [...shape.params, shape.result];
  return shape.form === "data" ? shape.constructors.flatMap(({ fields }) => fields.map((field) => field.shape)) : [];
}
