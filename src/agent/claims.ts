import type { Theorem } from "../grade/types.ts";
import { bodyStart, commentRanges, maskLean, shortName } from "../task/lean-text.ts";

/** How an agent marks a theorem that shows a docstring to be false. */
export const REFUTES = "refutes_";

/** A theorem as its author wrote it. It is read from the text, for people: no figure rests on it. */
export interface Claim extends Theorem {
  statement: string;
  /** Its doc comment. */
  description?: string;
}

const KEYWORD = /\b(?:theorem|lemma)\s+(?:«[^»]*»|[^\s:({[⦃])+/;
const MODIFIERS = /^\s*(?:(?:@\[[^\]]*\]|private|protected|public|nonrec)\s*)*$/;

export function claimsOf(text: string, theorems: readonly Theorem[]): Claim[] {
  const code = maskLean(text);
  const comments = commentRanges(text).filter(([start]) => text.startsWith("/--", start));
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return theorems.map((theorem) => {
    const lineStart = lineStarts[theorem.line - 1] ?? text.length;
    const keyword = KEYWORD.exec(code.slice(lineStart, lineStarts[theorem.line]));
    // As for a theorem that a macro states.
    if (!keyword) return { ...theorem, statement: "" };
    const start = lineStart + keyword.index;
    const from = start + keyword[0].length;
    const statement = oneSpaced(text.slice(from, endOfStatement(code, from))).replace(/^: /, "");
    const [open, close] = comments.findLast(([, end]) => end <= start) ?? [];
    if (open === undefined || close === undefined || !MODIFIERS.test(code.slice(close, start)))
      return { ...theorem, statement };
    return { ...theorem, statement, description: oneSpaced(text.slice(open + 3, close - 2)) };
  });
}

export function isRefutation({ name }: Theorem): boolean {
  return shortName(name).startsWith(REFUTES);
}

export function oneSpaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Where the proof begins, or else the next line that is not indented. */
function endOfStatement(code: string, from: number): number {
  const [declaration = ""] = code.slice(from).split(/\n(?=\S)/, 1);
  return from + (bodyStart(declaration) ?? declaration.length);
}
