/** Just enough of Lean's lexical rules to take a chat reply apart. No verdict rests on this. */

const MODIFIERS = String.raw`(?:(?:@\[[^\]\n]*\]|private|protected|public|noncomputable|partial|unsafe|nonrec|local|scoped)\s+)*`;
const DECLARATIONS = "def|abbrev|theorem|lemma|structure|inductive|class|opaque|axiom";
const OTHER_COMMANDS =
  "import|module|prelude|namespace|section|end|open|export|variable|universe|set_option|attribute|instance|example|" +
  "mutual|notation|infix[lr]?|prefix|postfix|macro|macro_rules|syntax|elab|deriving instance";
const COMMAND = new RegExp(String.raw`^${MODIFIERS}(?:(?:${DECLARATIONS}|${OTHER_COMMANDS})(?:\s|$)|#[a-z]|@\[)`);
const DECLARATION = new RegExp(
  String.raw`^(?:(?:open|set_option) [^:]*? in )?${MODIFIERS}(?:${DECLARATIONS}) ([^\s:({[]+)`,
);
const LEADS_ON = /^@\[.*\]\s*$|\sin\s*$/;
const TOKEN = /--[^\n]*|\/-|(?<![\w'])'(?:\\[^\n]|[^\\'\n])'|(?<![\w'])r#{0,8}"|"|«[^»\n]{0,200}»/g;

/** Where the comments and literals are. One that never ends is taken for code. */
function* hiddenRanges(text: string, literals: boolean): Generator<[start: number, end: number], undefined> {
  const token = new RegExp(TOKEN);
  const endless = new Set<string>();
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [opener] = match;
    const isComment = opener === "/-" || opener.startsWith("--");
    if ((!isComment && !literals) || opener.startsWith("«") || endless.has(opener)) continue;
    const end = endOf(text, opener, token.lastIndex);
    if (end < 0) endless.add(opener);
    else {
      token.lastIndex = end;
      yield [match.index, end];
    }
  }
}

/** The text with comments and literals blanked, line for line. */
export function maskLean(text: string, literals = true): string {
  let masked = "";
  for (const [start, end] of hiddenRanges(text, literals)) {
    masked += text.slice(masked.length, start) + text.slice(start, end).replace(/[^\n]/g, " ");
  }
  return masked + text.slice(masked.length);
}

/** Where the comments are, by the lexical rules alone. */
export function commentRanges(text: string): [start: number, end: number][] {
  return [...hiddenRanges(text, true)].filter(([start]) => text[start] === "-" || text[start] === "/");
}

/** The first match of a global pattern outside comments and literals. It reads no further than it must. */
export function firstInCode(text: string, pattern: RegExp): number {
  const ranges = hiddenRanges(text, true);
  let range = ranges.next().value;
  for (const { index } of text.matchAll(pattern)) {
    while (range && range[1] <= index) range = ranges.next().value;
    if (!range || index < range[0]) return index;
  }
  return -1;
}

function endOf(text: string, opener: string, from: number): number {
  if (opener.startsWith("r")) {
    const closer = `"${opener.slice(1, -1)}`;
    const at = text.indexOf(closer, from);
    return at < 0 ? -1 : at + closer.length;
  }
  if (opener !== '"' && opener !== "/-") return from;
  const marks = opener === '"' ? /\\[\s\S]|"/g : /\/-|-\//g;
  marks.lastIndex = from;
  let depth = 1;
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    if (match[0] === "/-") depth++;
    else if (!match[0].startsWith("\\") && --depth === 0) return marks.lastIndex;
  }
  return -1;
}

export function beginsLikeLean(text: string): boolean {
  const start = text.trimStart();
  return /^(?:--(?!-+\s*\n)|\/-)/.test(start) || COMMAND.test(start.slice(0, 1000));
}

export interface Command {
  /** With the comments above it. */
  text: string;
  /** Without comments, literals or layout. */
  code: string;
  /** What it declares. */
  name: string | undefined;
}

/** Splits where a line begins with a command. */
export function splitCommands(text: string): Command[] {
  const lines = text.split("\n");
  const masked = maskLean(text).split("\n");
  const starts = [0];
  let lastCode = -1;
  for (const [i, line] of masked.entries()) {
    if (lastCode >= 0 && COMMAND.test(line.slice(0, 1000)) && !LEADS_ON.test(masked[lastCode]?.slice(0, 1000) ?? "")) {
      let start = lastCode + 1;
      // A string that ends a command is blank here too, but is indented.
      while (start < i && /^\s+\S/.test(lines[start] ?? "")) start++;
      starts.push(start);
    }
    if (line.trim() !== "") lastCode = i;
  }
  return starts.map((start, i) => {
    const code = masked
      .slice(start, starts[i + 1])
      .join(" ")
      .replace(/\s+/g, " ")
      .trim();
    return {
      text: lines.slice(start, starts[i + 1]).join("\n"),
      code,
      name: DECLARATION.exec(code.slice(0, 1000))?.[1],
    };
  });
}

/** In a masked declaration. Its signature may hold `:=` and `|` of its own: in brackets, after `let`, or after `match`. */
export function bodyStart(code: string): number | undefined {
  let [depth, bindings, hasMatch] = [0, 0, false];
  const tokens = /[([{⟨⦃]|[)\]}⟩⦄]|:=|(?<=\s)\|(?=\s)|(?<![\w.'])(?:let|have|match|where)(?![\w'])/g;
  for (const { 0: token, index } of code.matchAll(tokens)) {
    if ("([{⟨⦃".includes(token)) depth++;
    else if (")]}⟩⦄".includes(token)) depth--;
    else if (depth > 0) continue;
    else if (token === "let" || token === "have") bindings++;
    else if (token === "match") hasMatch = true;
    else if (token === ":=" ? bindings-- === 0 : token === "where" || !hasMatch) return index;
  }
  return undefined;
}

/** A Lean name without its namespaces. */
export function shortName(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}
