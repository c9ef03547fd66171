import type { Entry } from "../../python/types.ts";
import type { Definition } from "../probe/protocol.ts";
import { plainName } from "./scalars.ts";

/** Whether a definition is called what the entry is, whatever the case and the namespace. A constructor is `new`. */
export function hasName({ name }: Definition, entry: Entry): boolean {
  const [own, owner = ""] = entry.name.split(".").reverse() as [string, string?];
  const word = own === "__init__" ? "new" : own;
  const spellings = [word, owner + word, word + owner].map(plainName);
  return spellings.includes(plainName(name.split(".").at(-1) as string));
}

export function haveSameType(a: Definition, b: Definition): boolean {
  const typeOf = ({ params, result }: Definition): string => String([...params.map(({ shape }) => shape), result]);
  return typeOf(a) === typeOf(b);
}
