import { hasName } from "../grade/align/names.ts";
import type { ScoreResult } from "../grade/types.ts";
import { columns, figure } from "../support/terminal.ts";

/** A table of each entry's figures. For a single entry, only the definition that stood for it, if its name does not say. */
export function entryLines({ fidelity, te1, goals }: ScoreResult): string[] {
  const { entries = [], alignment } = fidelity;
  if (entries.length < 2) {
    return alignment.flatMap(({ entry, definition }) =>
      definition === null || hasName({ name: definition }, { name: entry })
        ? []
        : [`\`${definition}\` was graded as the Lean for \`${entry}\``],
    );
  }
  const unique = goals?.[0]?.entries;
  const rows = entries.map(({ name, value, inputs }) => {
    const isUnique = unique?.find((it) => it.name === name)?.proved;
    return [
      name,
      alignment.find(({ entry }) => entry === name)?.definition ?? "-",
      `${inputs}`,
      figure(value),
      figure(te1.entries?.find((it) => it.name === name)?.value ?? null),
      ...(unique ? [isUnique === undefined ? "-" : isUnique ? "yes" : "no"] : []),
    ];
  });
  return columns([["entry", "in Lean", "inputs", "fidelity", "TE1", ...(unique ? ["unique"] : [])], ...rows], 2).split(
    "\n",
  );
}
