import type { Call } from "../../python/types.ts";
import type { Behaviour } from "../oracle/behaviour.ts";
import { stringsIn } from "../values.ts";

/** What agreement on every input would still not vouch for. It depends on the Python alone. */
export function leftOutOf({
  module,
  unsupported,
  reach,
}: Pick<Behaviour, "module" | "unsupported" | "reach">): string[] {
  const { entries, skipped, tests } = module;
  return [
    ...(tests.failure === null ? [] : [`the Python's own tests fail: ${tests.failure}`]),
    ...(tests.unrun ? [tests.unrun] : []),
    ...unsupported.map(({ reason }) => `${reason}. Mend that, or name the other entries with --entry`),
    ...skipped
      .filter(({ tested }) => tested)
      .map(({ name, reason }) => `\`${name}\` is tested, but was not compared: ${reason}`),
    ...entries.flatMap((entry) =>
      entry.omitted.map(({ name, reason }) => `\`${entry.name}\` was never given its \`${name}\`: ${reason}`),
    ),
    ...reach.missed,
  ];
}

export function isAscii({ args }: Call): boolean {
  return args.flatMap(stringsIn).every((text) => /^\p{ASCII}*$/u.test(text));
}

export function isAsciiOnly(calls: readonly Call[]): boolean {
  return calls.some(({ args }) => args.flatMap(stringsIn).length > 0) && calls.every(isAscii);
}
