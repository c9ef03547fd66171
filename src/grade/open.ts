import type { Gold } from "./coverage/gold.ts";

/**
 * The gold, for a file that was shown its statements. The rule on restatements keeps code from passing for a
 * specification. Here the specification is given, and code that follows it word for word has met it.
 */
export function admittingRestatements({ source, analysis }: Gold): Gold {
  const obligations = analysis.obligations.map((it): typeof it => ({ ...it, admits: ["recurrence", "program"] }));
  return { source, analysis: { ...analysis, obligations } };
}
