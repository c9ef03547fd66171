import type { Reading } from "../align/reading.ts";
import { shapesWithin } from "../align/shapes.ts";
import type { View } from "../coverage/types.ts";
import type { Definition } from "../probe/protocol.ts";

/**
 * Why there is no goal, if a definition asks for a proof that Lean cannot decide. It is run without one, and the claim
 * may be false, so that nothing can call it. With a gold, `Fits` asks for that proof, except inside a class's history.
 */
export function whyUncallable({ inventory }: Reading, view: View, hasGold: boolean): string | undefined {
  for (const { adapter } of view.flatMap((versions) => versions.slice(0, 1))) {
    if (hasGold && !adapter.method) continue;
    const { name, params, assumesProof } = inventory.definitions[adapter.definition] as Definition;
    const given = params.map(({ shape }) => shape);
    // A state comes from the file's own code, with its proofs.
    const shapes = shapesWithin(inventory.shapes, given, adapter.method?.replay.states.shapes);
    const type = shapes.find((shape) => shape.assumesProof)?.type;
    if (assumesProof || type)
      return `\`${type ?? name}\` asks for a proof that Lean cannot decide: give its claim a \`Decidable\` instance`;
  }
  return undefined;
}
