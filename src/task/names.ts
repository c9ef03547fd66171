import type { PythonProgram } from "./types.ts";

/** Keywords, and namespaces of Lean's own in which a file's definitions could clash with the library's. */
const TAKEN =
  /^(?:Type|Sort|Prop|Lean|Std|Init|List|Array|String|Char|Nat|Int|Bool|Option|Except|Fin|Float|Prod|Sum|Id|Max|Min|Add|Sub|Mul|Div|Mod|Pow|Neg|And|Or|Not|Xor|Eq|Ord|Task|Function|Vector|Stream|Append|Insert|Union|Inter|Repr|Set|Rat)$/;

/** Ever looser ways to compare stems: as they are, in snake_case, and without case or underscores. */
export const STEM_KEYS: readonly ((stem: string) => string)[] = [
  (stem) => stem,
  (stem) => stem.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase(),
  (stem) => stem.replaceAll("_", "").toLowerCase(),
];

/** A name without its family. */
export function stemOf(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

/** A valid Lean namespace in CamelCase, whatever `name` holds. */
export function leanName(name: string): string {
  const words =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .match(/[A-Za-z\d]+/g) ?? [];
  const camel = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
  if (!/^[A-Z]/.test(camel)) return `Program${camel}`;
  return TAKEN.test(camel) ? `${camel}Program` : camel;
}

/** A guess at the main function, good enough to name a namespace after. */
export function mainFunctionName({ source, entries }: PythonProgram): string {
  const defined = definedNames(source);
  const checked = [...source.matchAll(/(?<!def )\bcheck\(\s*([\p{L}\p{N}_]+)/gu)].map(([, name]) => name ?? "");
  const isMain = (name: string): boolean => !/^(?:_|(?:pre|check|test|main)(?:_|$))/.test(name);
  const isFunction = (name: string): boolean => isMain(name) && source.includes(`def ${name}`);
  return (
    entries?.[0] ??
    checked.find((name) => defined.includes(name)) ??
    defined.find(isFunction) ??
    // A module's errors and small types come before its main class.
    defined.findLast(isMain) ??
    ""
  );
}

/** The functions and classes at the top level of a Python module. */
export function definedNames(source: string): string[] {
  return [...source.matchAll(/^(?:async )?(?:def|class) +([\p{L}\p{N}_]+)/gmu)].flatMap(([, name]) => name ?? []);
}

/** All that could be a name in a Python text. */
export function wordsIn(source: string): Set<string> {
  return new Set(source.match(/[\p{L}\p{N}_]+/gu));
}
