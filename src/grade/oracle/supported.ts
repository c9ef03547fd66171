import type { Case, Entry, PyModule } from "../../python/types.ts";
import { examplesOf } from "../values.ts";

/** An entry that no Lean can be compared with. */
export interface Unsupported {
  name: string;
  /** A whole sentence. */
  reason: string;
  /** Its types are supported, but no valid input was found. */
  lacksInputs: boolean;
}

function whyUnsupported({ name, returns }: Entry, cases: readonly Case[]): Unsupported[] {
  if (returns.t === "unsupported")
    return [{ name, reason: `\`${name}\` is not supported: ${returns.why}`, lacksInputs: false }];
  if (examplesOf(cases, name).length > 0) return [];
  return [{ name, reason: `no valid input was found for \`${name}\``, lacksInputs: true }];
}

/** Takes out the entries that cannot be compared, so that they cost the others nothing. */
export function supportedPart(
  whole: PyModule,
  cases: readonly Case[],
): { module: PyModule; unsupported: Unsupported[] } {
  const unsupported = whole.entries.flatMap((entry) => whyUnsupported(entry, cases));
  const isKept = (name: string): boolean => !unsupported.some((it) => it.name === name);
  const entries = whole.entries
    .filter(({ name }) => isKept(name))
    .map((it) => ({ ...it, calls: it.calls.filter(isKept) }));
  return {
    module: { ...whole, entries },
    unsupported: unsupported.toSorted((a, b) => Number(a.lacksInputs) - Number(b.lacksInputs)),
  };
}
