import { historyOf } from "./objects.ts";
import type { Call, Entry, PyField, PyModule, PyValue } from "./types.ts";

type Records = PyModule["records"];

/** An argument as it is passed: none or several for `*args`. */
export type ShowArgument = (value: PyValue, param: PyField | undefined, nameOf: NameOf) => string[];
/** The variable that holds an object, or undefined for any other value. */
export type NameOf = (value: PyValue) => string | undefined;

const OPERATORS: Record<string, string> = {
  ...{ eq: "==", ne: "!=", lt: "<", le: "<=", gt: ">", ge: ">=", add: "+", sub: "-", mul: "*", matmul: "@" },
  ...{ truediv: "/", floordiv: "//", mod: "%", pow: "**", and: "&", or: "|", xor: "^", lshift: "<<", rshift: ">>" },
};
/** `$0` is `self`. */
const FORMS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(OPERATORS).map(([name, sign]) => [`__${name}__/2`, `$0 ${sign} $1`])),
  ...Object.fromEntries(["len", "bool", "str", "int", "float", "abs", "next"].map((f) => [`__${f}__/1`, `${f}($0)`])),
  "__iter__/1": "list($0)",
  "__reversed__/1": "list(reversed($0))",
  "__neg__/1": "-$0",
  "__invert__/1": "~$0",
  "__contains__/2": "$1 in $0",
  "__getitem__/2": "$0[$1]",
  "__delitem__/2": "del $0[$1]",
  "__setitem__/3": "$0[$1] = $2",
};

/** Whether it is an object's value. Without `records`, only one that its own class made is recognised. */
export function isHistory(value: PyValue, records?: Records): boolean {
  if (value.t !== "record") return false;
  const [created, calls] = value.v;
  if (created?.t !== "record" || calls?.t !== "list") return false;
  return records ? records[value.name]?.[1]?.methods !== undefined : created.name.startsWith(`${value.name}.`);
}

function written(name: string, form: Entry["form"], args: string[]): string {
  const [owner, attribute] = name.split(".");
  const [self, ...rest] = args;
  if (attribute === "__init__") return `${owner}(${args.join(", ")})`;
  if (form === "getter") return `${self}.${attribute}`;
  if (form === "setter") return `${self}.${attribute} = ${rest[0]}`;
  if (form !== "method") return `${name}(${args.join(", ")})`;
  if (attribute === "__call__") return `${self}(${rest.join(", ")})`;
  const operator = FORMS[`${attribute}/${args.length}`];
  return (
    operator?.replace(/\$(\d)/g, (_, i) => args[Number(i)] as string) ?? `${self}.${attribute}(${rest.join(", ")})`
  );
}

/** The lines that make the call's objects, and then the call. */
export function showSequence(call: Call, show: ShowArgument, records?: Records, entry?: Entry): string {
  const lines: string[] = [];
  const variables = new Map<string, number>();

  const roleOf = (name: string, args: PyValue[]): Pick<Entry, "form" | "receiver"> => {
    const owner = name.split(".")[0] as string;
    const known = records?.[owner]?.[1]?.methods?.[name];
    const [first] = args;
    return known ?? { form: !records && first?.t === "record" && first.name === owner ? "method" : undefined };
  };
  const shown = (args: PyValue[], params: PyField[] | undefined): string[] =>
    args.flatMap((arg, index) => show(arg, params?.[index], nameOf));

  const nameOf: NameOf = (value) => {
    if (value.t !== "record" || !isHistory(value, records)) return undefined;
    const { created, calls } = historyOf(value);
    const made = written(created.name, roleOf(created.name, created.v).form, shown(created.v, records?.[created.name]));
    // The initial of the class's last word, as in `c = LRUCache(2)`.
    const initial = (/([A-Z])[^A-Z]*$/.exec(value.name)?.[1] ?? "x").toLowerCase();
    variables.set(initial, (variables.get(initial) ?? 0) + 1);
    const variable = variables.get(initial) === 1 ? initial : `${initial}${variables.get(initial)}`;
    lines.push(`${variable} = ${made}`);
    for (const { name, v } of calls) {
      const { form, receiver = 0 } = records?.[value.name]?.[1]?.methods?.[name] ?? roleOf(name, [value]);
      lines.push(written(name, form, shown(v, records?.[name]).toSpliced(receiver, 0, variable)));
    }
    return variable;
  };

  const last = written(call.entry, (entry ?? roleOf(call.entry, call.args)).form, shown(call.args, entry?.params));
  return [...lines, last].join("\n");
}
