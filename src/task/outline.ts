import { bodyStart, type Command, commentRanges, maskLean, shortName, splitCommands } from "./lean-text.ts";

const SCOPE = /^(?:import|namespace|section|end|open|universe|set_option|mutual)(?: |$)/;
/** These declare no name that a statement would show. They are kept if all that they speak of is. */
const SUPPORT = /^(?:(?:private|local|scoped) )*(?:instance|deriving|variable|notation|infix[lr]?|prefix|postfix)\b/;
const THEOREM = /^[^:]*?\b(?:theorem|lemma) /;
const PRECONDITION = /(?:^|[._])[Pp]re(?![a-z])|[a-z\d]Pre(?![a-z])/;
const EMPTY_BLOCK = /^(?:mutual|section\b.*)\n\nend\b.*\n\n/gm;

interface Part {
  command: Command;
  /** With `sorry` for its body, where that is not to be shown. */
  text: string;
  isCut: boolean;
}

/** A gold's chosen theorems without proofs, the signatures of its implementation, and the definitions that those need. */
export class Outline {
  readonly #parts: Part[];
  readonly #roots: Part[];

  /** All are full names. `entries` has the versions of each entry function. */
  constructor(gold: string, names: { theorems: readonly string[]; entries: readonly (readonly string[])[] }) {
    this.#parts = splitCommands(gold).map((command) => {
      const isCut = THEOREM.test(command.code) || names.entries.flat().some((name) => declares(command, name));
      return { command, isCut, text: isCut ? withSorry(command) : withoutComments(command.text, true) };
    });
    const stated = this.#parts.filter(({ command }) => names.theorems.some((name) => declares(command, name)));
    const preconditions = this.#parts.filter(({ command, isCut }) => !isCut && PRECONDITION.test(command.name ?? ""));
    this.#roots = [...stated, ...preconditions];
    // An entry of which nothing is stated is still compared with the Python.
    for (const versions of names.entries) {
      const own = this.#parts.filter(({ command }) => versions.some((name) => declares(command, name)));
      const shown = this.#shown([]);
      this.#roots.push(
        ...own
          .filter((part) => shown.has(part))
          .concat(own)
          .slice(0, 1),
      );
    }
  }

  declares(name: string): boolean {
    return this.#parts.some(({ command }) => declares(command, name));
  }

  /**
   * What is shown because its name occurs, each before those that it can use.
   * The name may be a bound variable's, which only Lean can tell.
   */
  helpers(without: readonly string[]): string[] {
    const shown = this.#shown(without);
    const helpers = this.#parts.filter((part) => shown.has(part) && !this.#roots.includes(part));
    return helpers.flatMap(({ command }) => command.name ?? []).reverse();
  }

  text(without: readonly string[]): string {
    const shown = this.#shown(without);
    const isKept = (part: Part): boolean => {
      const { code } = part.command;
      if (SCOPE.test(code)) return true;
      if (!SUPPORT.test(code)) return shown.has(part);
      return this.#mentioned(part.text).every((other) => shown.has(other) && !other.isCut);
    };
    // What follows a command of one line, unrecognised, could be any part of the gold.
    const textOf = ({ command, text }: Part): string =>
      SCOPE.test(command.code) ? (withoutComments(text, false).split("\n")[0] as string) : text;
    return `${this.#parts.filter(isKept).map(textOf).join("\n\n")}\n\n`.replace(EMPTY_BLOCK, "").trim();
  }

  #shown(without: readonly string[]): Set<Part> {
    // A Set's iterator also visits what is added on the way.
    const found = new Set(this.#roots);
    for (const { text } of found) {
      for (const other of this.#mentioned(text)) if (!without.includes(other.command.name ?? "")) found.add(other);
    }
    return found;
  }

  #mentioned(text: string): Part[] {
    const words = new Set(maskLean(text).match(/[\p{L}_][\p{L}\p{N}_'?!]*/gu));
    return this.#parts.filter(({ command: { name } }) => name && words.has(shortName(name)));
  }
}

function declares({ name }: Command, fullName: string): boolean {
  return name !== undefined && `.${fullName}`.endsWith(`.${name}`);
}

function withoutComments(text: string, keepsDocs: boolean): string {
  const ranges = commentRanges(text).filter(([start]) => !(keepsDocs && text.startsWith("/--", start)));
  return ranges
    .reduceRight((rest, [start, end]) => rest.slice(0, start) + rest.slice(end), text)
    .replace(/\s+$/gm, "")
    .trim();
}

function withSorry({ text, code }: Command): string {
  const plain = withoutComments(text, false);
  // Where no body is found, nothing of it is safe to show.
  const signature = plain.slice(0, bodyStart(maskLean(plain)) ?? 0).trimEnd();
  return `${signature} :=${THEOREM.test(code) ? " by" : ""}\n  sorry`;
}
