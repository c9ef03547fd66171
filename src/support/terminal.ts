/** Control characters, line separators and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Someone else's text as one line that cannot steer a terminal or pass for a line of ours. */
export function oneLine(text: string): string {
  return text.replace(/\r?\n/g, "\\n").replaceAll("\t", " ").replace(UNSAFE, escaped);
}

/** The same, keeping its line breaks. */
export function plainLines(text: string): string[] {
  return text.split("\n").map(oneLine);
}

/** One word of a POSIX shell's command line. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, escaped);
}

/** Three decimals, never rounded to a perfect 1 or to 0. */
export function figure(value: number | null): string {
  if (value === null) return "-";
  return (value > 0 && value < 1 ? Math.min(0.999, Math.max(0.001, value)) : value).toFixed(3);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Aligned columns. The first `textColumns` are set left, and the rest right. */
export function columns(rows: readonly (readonly string[])[], textColumns = 1): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = (cells[0] ?? []).map((_, i) => Math.max(...cells.map((row) => row[i]?.length ?? 0)));
  const pad = (cell: string, i: number): string => cell[i < textColumns ? "padEnd" : "padStart"](widths[i] ?? 0);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
