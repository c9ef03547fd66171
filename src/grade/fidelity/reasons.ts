import { classOf, returnsNothing } from "../../python/objects.ts";
import { showCall, showSignature } from "../../python/show.ts";
import type { Entry, PyValue, Reach } from "../../python/types.ts";
import type { Comparison } from "../align/compare.ts";
import type { Behaviour } from "../oracle/behaviour.ts";
import { type Example, smallestFirst } from "../values.ts";
import { leanSignature } from "./lean-type.ts";
import { isAscii } from "./left-out.ts";

/** Fewer inputs than this say little, unless there are no others. */
const MIN_INPUTS = 20;
const MAX_SHOWN = 100;

function raisesOnPurpose({ outcome }: Example): boolean {
  return outcome.kind === "raise" && outcome.deliberate === true;
}

/** Whether the Lean needs a way to fail. A method needs one for any error, since its object is used on. */
export function mustFail(entry: Entry, examples: readonly Example[]): boolean {
  return examples.some((example) => (classOf(entry) ? example.outcome.kind === "raise" : raisesOnPurpose(example)));
}

export function whyUnmatched(behaviour: Behaviour, entry: Entry): string {
  const fitting = leanSignature(entry, mustFail(entry, behaviour.examples(entry.name)));
  return `no definition has a type that fits \`${showSignature(entry)}\`, as \`${fitting}\` would`;
}

/** Why agreement on these examples would be no real comparison. */
export function whyTooFew(reach: Reach, entry: Entry, examples: readonly Example[]): string | undefined {
  const { name } = entry;
  if (returnsNothing(entry)) return undefined;
  if (examples.length < MIN_INPUTS) {
    if (reach.exhausted.includes(name)) return undefined;
    return `\`${name}\` answered on only ${examples.length} of the inputs tried: it is too slow on the others, or they are not valid`;
  }
  const answers = new Set(examples.map(({ outcome }) => JSON.stringify(outcome.kind === "value" && outcome.value)));
  return answers.size === 1 && !reach.constant.includes(name)
    ? `\`${name}\` gave the same answer on every input: add a test that gets another`
    : undefined;
}

function hasNegative(value: PyValue): boolean {
  if (value.t === "int") return value.v.startsWith("-");
  return value.t !== "bytes" && "v" in value && Array.isArray(value.v) && value.v.flat().some(hasNegative);
}

/** What all of a definition's disagreements have in common, with the remedy. */
export function whyDiffering(entry: Entry, definition: string, differing: readonly Comparison[]): string | undefined {
  if (differing.length === 0) return undefined;
  if (differing.some(({ answer }) => answer === "noncomputable"))
    return `\`${definition}\` is noncomputable, so it cannot be run`;
  const remedy = "or, if such inputs are not meant to be valid, exclude them with a `pre` in the Python";
  if (differing.every(({ answer, example }) => answer === "excluded" && example.args.some(hasNegative)))
    return `\`${definition}\` differs only on negative numbers, which it cannot take: use \`Int\`, ${remedy}`;
  const orPre = classOf(entry) ? "" : ", or exclude those inputs with `Pre`";
  if (differing.every(({ example }) => mustFail(entry, [example])))
    return `\`${definition}\` differs only where the Python raises: return \`none\` or an error there${orPre}`;
  if (differing.every(({ example }) => !isAscii(example)))
    return `\`${definition}\` differs only on non-ASCII text: handle it as Python does, ${remedy}`;
  return undefined;
}

export function whyUnfinished({ module }: Behaviour, definition: string, examples: Example[]): string | undefined {
  const [smallest] = smallestFirst(examples);
  const call = smallest ? [...showCall(smallest, module.records)] : [];
  const shown = call.length > MAX_SHOWN ? `${call.slice(0, MAX_SHOWN).join("")}…` : call.join("");
  return smallest && `\`${definition}\` runs out of steps on ${shown}, where the Python answers`;
}
