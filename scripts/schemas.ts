// Writes schemas/ from the source's types: `npm run schemas`.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGenerator } from "ts-json-schema-generator";
import { FORMAT_VERSION } from "../src/run/store.ts";
import { packagePath } from "../src/support/paths.ts";

const FORMATS = {
  check: "CheckResult",
  score: "ScoreLine",
  audit: "AuditResult",
  inspect: "Inspection",
  verify: "ModuleReport",
  job: "JobRecord",
  attempt: "StoredAttempt",
  trial: "StoredResult",
  summary: "JobSummary",
  harbor: "HarborVerdict",
};

/** Each schema by its name. These refuse a field that the types lack. */
export function generateSchemas(): Record<string, object> {
  const generator = createGenerator({
    path: packagePath("src/formats.ts"),
    tsconfig: packagePath("tsconfig.json"),
    skipTypeCheck: true,
    topRef: false,
    jsDoc: "extended",
  });
  return Object.fromEntries(
    Object.entries(FORMATS).map(([name, title]) => [
      name,
      { $id: `urn:veribench:${name}:v${FORMAT_VERSION}`, title, ...generator.createSchema(title) },
    ]),
  );
}

/** The shipped schemas allow unknown fields, since fields may be added within a version. */
export function shippedText(schema: object): string {
  const open = (key: string, value: unknown): unknown =>
    key === "additionalProperties" && value === false ? undefined : value;
  return `${JSON.stringify(schema, open, 2)}\n`;
}

export function schemaPath(name: string): string {
  return packagePath("schemas", `${name}.v${FORMAT_VERSION}.json`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, schema] of Object.entries(generateSchemas())) {
    writeFileSync(schemaPath(name), shippedText(schema));
  }
}
