import type { Entry } from "../../python/types.ts";
import type { Definition, Inventory } from "../probe/protocol.ts";
import { plainName } from "./scalars.ts";

/** The class that an entry is a member of, if any, and what it is called in Lean: `new` for a constructor, `setX` for a setter. */
function partsOf({ name }: Pick<Entry, "name">): { owner: string; word: string } {
  const [first = "", member, setter] = name.split(".");
  if (member === undefined) return { owner: "", word: first };
  return { owner: first, word: member === "__init__" ? "new" : setter ? `set${member}` : member };
}

/** Notes each definition that is in the namespace of one of the module's classes, and so is no other's namesake. */
export function withOwners(inventory: Inventory, entries: readonly Entry[]): Inventory {
  const owners = entries.map((entry) => partsOf(entry).owner).filter(Boolean);
  const ownerOf = ({ name }: Definition): string | undefined =>
    owners.find((owner) => plainName(owner) === plainName(name.split(".").at(-2) ?? ""));
  const definitions = inventory.definitions.map((definition) => ({ ...definition, owner: ownerOf(definition) }));
  return { ...inventory, definitions };
}

/** Whether a definition is called what the entry is, whatever its case and underscores. */
export function hasName(definition: Pick<Definition, "name" | "owner">, entry: Pick<Entry, "name">): boolean {
  const { owner, word } = partsOf(entry);
  const spellings = [word, owner + word, word + owner].map(plainName);
  const isElsewhere = owner !== "" && (definition.owner ?? owner) !== owner;
  return !isElsewhere && spellings.includes(plainName(definition.name.split(".").at(-1) as string));
}

/**
 * Of the definitions with a function's name, people will run a public one, the outermost, and then the one that is spelt like it.
 * It is 0 without the name, and the same for every namesake of a method.
 */
export function prominence(definition: Definition, entry: Entry): number {
  if (!hasName(definition, entry)) return 0;
  const { owner, word } = partsOf(entry);
  if (owner !== "") return 1;
  const path = definition.name.split(".");
  const camelCase = word.replace(/(?<=[^_])_+(.)/g, (_, letter: string) => letter.toUpperCase());
  const distance = path.length + ([word, camelCase].includes(path.at(-1) as string) ? 0 : 0.5);
  return (definition.isPrivate ? 0 : 1) + 1 / (1 + distance);
}

export function haveSameType(a: Definition, b: Definition): boolean {
  const typeOf = ({ params, result }: Definition): string => String([...params.map(({ shape }) => shape), result]);
  return typeOf(a) === typeOf(b);
}
