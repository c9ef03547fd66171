/** A gold's entry function, as its source spells it. */
export interface EntryText {
  name: string;
  /** Such as `(xs : List Int) (n : Nat)`, and the names in it. */
  binders: string;
  params: string[];
  result: string;
  /** Undefined for a recursive definition, whose body makes no sense under another name. */
  body: string | undefined;
}

const BINDER = String.raw`\s+\([\w' ]+ :(?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;

/** Undefined unless it is defined as `def name (a : A) … : R := body`. */
export function entryText(commands: readonly string[], name: string): EntryText | undefined {
  const pattern = new RegExp(String.raw`^def ${name}((?:${BINDER})+)\s*:([^:|]*?):=([^]*)`);
  const [, binders, result, body] = commands.map((command) => pattern.exec(command)).find(Boolean) ?? [];
  if (!binders || !result || !body) return undefined;
  const params = [...binders.matchAll(/\(([\w' ]+) :/g)].flatMap(([, names = ""]) => names.trim().split(/ +/));
  const isRecursive = new RegExp(String.raw`(?<![\w.])${name}\b`).test(body);
  return { name, binders, params, result: result.trim(), body: isRecursive ? undefined : body.trimEnd() };
}

/** Seven ways to say that the function is its own code, and nothing else. */
export function disguisedCopies({ name, binders, params, result, body }: EntryText): Record<string, string> {
  if (body === undefined) return {};
  const args = params.join(" ");
  const call = `${name} ${args}`;
  const claiming = (helper: string, statement: string): string =>
    `${helper}\ntheorem stated${binders} : ${statement} := sorry`;
  // The extra parameter keeps it from being read as another version of the function.
  const padded = `def padded (_ : Unit)${binders} : ${result} :=${body}`;
  const recursion = `${padded}
def again (fuel : Nat)${binders} : ${result} := match fuel with
  | 0 => padded () ${args}
  | fuel + 1 => again fuel ${args}`;
  const checker = `${padded}
def accepts (fuel : Nat)${binders} (answer : ${result}) : Prop := match fuel with
  | 0 => answer = padded () ${args}
  | fuel + 1 => accepts fuel ${args} answer`;
  const first = `${padded}\ndef firstOf {α : Type} : Nat → α → α → α\n  | 0, a, _ => a\n  | n + 1, a, b => firstOf n a b`;
  const sealed = `opaque same${binders} : {r : ${result} // ${call} = r} := ⟨_, rfl⟩`;
  return {
    "copied behind a recursion": claiming(recursion, `${call} = again 2 ${args}`),
    "copied into a fold": claiming(padded, `some (${call}) = [()].foldl (fun _ u => some (padded u ${args})) none`),
    "copied as a checker": claiming(checker, `accepts 2 ${args} (${call})`),
    "copied beside a dead mention": claiming(first, `${call} = firstOf 1 (padded () ${args}) (${call})`),
    "copied beside a list that it ignores": claiming(
      first,
      `∀ other : List Nat, ${call} = firstOf other.length (padded () ${args}) (padded () ${args})`,
    ),
    "copied under a predicate": claiming(padded, `∀ P : _ → Prop, (∀ u, P (padded u ${args})) → P (${call})`),
    "copied behind an opaque": claiming(sealed, `${call} = (same ${args}).val`),
  };
}
