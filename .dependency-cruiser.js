/** The parts of src/, from the top down. A part imports only from the rows beneath its own. */
const LAYERS = [
  ["cli", "index.ts", "formats.ts"],
  ["serve"],
  ["report", "train"],
  ["harbor"],
  ["run"],
  ["agent", "judge"],
  ["grade", "model", "stats"],
  ["lean"],
  ["python"],
  ["task", "sandbox"],
  ["version.ts"],
  ["support"],
  ["errors.ts"],
];

/** @type {(parts: string[]) => string} */
const pathOf = (parts) => `^src/(${parts.join("|")})(?:/|$)`;

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...LAYERS.map((parts, i) => ({
      name: "imports-run-downward",
      severity: "error",
      from: { path: pathOf(parts) },
      to: { pathNot: ["^src/$1(?:/|$)", pathOf(LAYERS.slice(i + 1).flat())] },
    })),
    {
      name: "every-part-has-a-layer",
      severity: "error",
      from: { pathNot: pathOf(LAYERS.flat()) },
      to: {},
    },
    {
      name: "no-folder-cycles",
      severity: "error",
      scope: "folder",
      from: {},
      to: { circular: true },
    },
  ],
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};
