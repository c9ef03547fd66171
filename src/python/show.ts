import { type NameOf, showSequence } from "./show-history.ts";
import { className, showFunction, showStandard } from "./show-standard.ts";
import { isFunction, isStandard } from "./standard.ts";
import type { Call, Entry, Outcome, PyField, PyModule, PyType, PyValue } from "./types.ts";

type Records = PyModule["records"];

const NAMED_ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };
const NAMED_FLOATS: Record<string, string> = {
  NaN: "float('nan')",
  Infinity: "float('inf')",
  "-Infinity": "float('-inf')",
};

/** In Python's syntax. With `records`, fields are named. With `type`, a `deque` or the like is written as one. */
export function showValue(value: PyValue, records?: Records, type?: PyType, nameOf?: NameOf): string {
  const variable = nameOf?.(value);
  if (variable) return variable;
  const tags = [value.t, value.t === "tuple" && "tuples"];
  const own = (type?.t === "union" ? type.of : [type]).find((option) => option && tags.includes(option.t as "tuples"));
  const text = showPlain(value, records, own, nameOf);
  if (!own || !("class" in own)) return text;
  const factory = own.class === "defaultdict" && own.t === "dict" ? `${showType(own.value).split("[")[0]}, ` : "";
  return `${own.class}(${factory}${text === "set()" ? "" : text})`;
}

function showPlain(value: PyValue, records: Records | undefined, type: PyType | undefined, nameOf?: NameOf): string {
  const types = type?.t === "dict" ? [type.key, type.value] : type && "of" in type ? [type.of].flat() : [];
  const show = (part: PyValue, index: number): string => showValue(part, records, types[index] ?? types[0], nameOf);
  switch (value.t) {
    case "none":
      return "None";
    case "bool":
      return value.v ? "True" : "False";
    case "int":
      return value.v;
    case "float":
      return NAMED_FLOATS[value.v] ?? (/[.e]/.test(value.v) ? value.v : `${value.v}.0`);
    case "str":
      return quote(value.v);
    case "bytes":
      return `b${quote(value.v.map((byte) => String.fromCharCode(byte)).join("")).replace(/[^ -~]/g, escapeChar)}`;
    case "list":
      return `[${value.v.map(show).join(", ")}]`;
    case "tuple":
      return `(${value.v.map(show).join(", ")}${value.v.length === 1 ? "," : ""})`;
    case "set":
      return value.v.length === 0 ? "set()" : `{${value.v.map(show).join(", ")}}`;
    case "dict":
      return `{${value.v.map(([key, held]) => `${show(key, 0)}: ${show(held, 1)}`).join(", ")}}`;
    case "record":
      return showRecord(value, records, nameOf);
    case "enum":
      return escapeControls(`${value.name}.${value.v}`);
  }
}

function showRecord(value: PyValue & { t: "record" }, records: Records | undefined, nameOf?: NameOf): string {
  if (isStandard(value.name)) return showStandard(value);
  if (isFunction(value.name)) return showFunction(value, (part) => showValue(part, records));
  const fields = records?.[value.name] ?? [];
  const shown = value.v.flatMap((part, index) => {
    const field = fields[index];
    if (!field?.key) return `${field ? `${field.name}=` : ""}${showValue(part, records, field?.type, nameOf)}`;
    if (field.key !== "required" && part.t === "none") return [];
    const held = field.key === "nullable" && part.t === "tuple" ? (part.v[0] as PyValue) : part;
    return `${quote(field.name)}: ${showValue(held, records, field.type)}`;
  });
  return fields[0]?.key ? `{${shown.join(", ")}}` : `${className(value.name)}(${shown.join(", ")})`;
}

function showArgument(
  value: PyValue,
  records: Records | undefined,
  param: PyField | undefined,
  nameOf: NameOf,
): string[] {
  if (param?.passed === "spread" && param.type.t === "tuples" && value.t === "tuple") {
    const { of } = param.type;
    return value.v.map((item) => showValue(item, records, of, nameOf));
  }
  return [`${param?.passed === "keyword" ? `${param.name}=` : ""}${showValue(value, records, param?.type, nameOf)}`];
}

/** With its `entry`, each argument is passed as that takes it. Lines that make its objects come first. */
export function showCall(call: Call, records?: Records, entry?: Entry): string {
  return showSequence(call, (arg, param, nameOf) => showArgument(arg, records, param, nameOf), records, entry);
}

export function showOutcome(outcome: Outcome, records?: Records, entry?: Entry): string {
  switch (outcome.kind) {
    case "value":
      return entry?.makes ? "an object" : showValue(outcome.value, records, entry?.returns);
    case "raise":
      return `raise ${escapeControls(outcome.error)}`;
    case "invalid":
      return "invalid input";
    case "unknown":
      return `unknown (${escapeControls(outcome.why)})`;
  }
}

function showType(type: PyType): string {
  switch (type.t) {
    case "none":
      return "None";
    case "str":
      return type.choices ? `Literal[${type.choices.map(quote).join(", ")}]` : "str";
    case "int":
      return type.choices ? `Literal[${type.choices.join(", ")}]` : "int";
    case "bytes":
      return type.class ?? "bytes";
    case "list":
    case "set": {
      const parts = type.class === "OrderedDict" && type.of.t === "tuple" ? type.of.of : [type.of];
      return `${type.class ?? type.t}[${parts.map(showType).join(", ")}]`;
    }
    case "tuples":
      return `tuple[${showType(type.of)}, ...]`;
    case "tuple":
      return `tuple[${type.of.map(showType).join(", ") || "()"}]`;
    case "dict":
      if (type.class === "Counter") return `Counter[${showType(type.key)}]`;
      return `${type.class ?? "dict"}[${showType(type.key)}, ${showType(type.value)}]`;
    case "union":
      return type.of.map(showType).join(" | ");
    case "record":
      return type.name.replaceAll(/\b(decimal|fractions|datetime)\./g, "");
    case "enum":
      return type.name;
    default:
      return type.t === "unsupported" ? "?" : type.t;
  }
}

/** As it was understood, from annotations and tests. */
export function showSignature({ name, params, returns, makes, form }: Entry): string {
  const shown = params.map(({ name, type, passed }, index) => {
    if (passed === "spread" && type.t === "tuples") return `*${name}: ${showType(type.of)}`;
    return `${passed && !params[index - 1]?.passed ? "*, " : ""}${name}: ${showType(type)}`;
  });
  return `${name}(${shown.join(", ")}) -> ${makes && form !== "constructor" ? makes : showType(returns)}`;
}

/** Escapes what Python's `repr` does: control, format and unassigned characters, and every space but the plain one. */
export function escapeControls(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, escapeChar);
}

function quote(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  return mark + escapeControls(text.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`)) + mark;
}

function escapeChar(char: string): string {
  const code = char.codePointAt(0) ?? 0;
  const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return NAMED_ESCAPES[char] ?? `\\${letter}${code.toString(16).padStart(width, "0")}`;
}
