// What the worker says about a stored file. The Lean side of each type is in lean/Veribench/Search.

import type { ExportRequest, GoalOutcome, RoundRequest } from "./goals.ts";

/** An integer is a string of digits, a character its code point, and any sequence an array. */
export type LeanValue = string | number | LeanValue[] | { bits: string } | Built | LeanTable | Handle;
export interface Built {
  tag: number;
  fields: LeanValue[];
}

/** A function, by its result for each of some lists of arguments and for all others. */
export interface LeanTable {
  arguments: LeanValue[][];
  results: LeanValue[];
  otherwise: LeanValue;
}

/** A function that Lean code made. It can be passed back to the same probe, and nothing else is known of it. */
export interface Handle {
  handle: number;
}

export interface LeanField {
  name: string;
  /** An index into `Inventory.shapes`. */
  shape: number;
}

export interface LeanConstructor {
  name: string;
  fields: LeanField[];
}

/** With `assumesProof`, its values are made without a proof that they should hold, since Lean cannot decide it. */
export type Shape = { type: string; assumesProof?: boolean } & (
  | { form: "int"; low: string | null; high: string | null }
  | { form: "char" | "float" }
  | { form: "list"; item: number }
  | { form: "data"; constructors: LeanConstructor[] }
  | { form: "function"; params: number[]; result: number }
);

export interface Definition {
  name: string;
  isPrivate: boolean;
  /** The types, instances and default values that it is read with. */
  chosen: string;
  params: LeanField[];
  result: number;
  theorems: number[];
  assumesProof: boolean;
  /** Added by the host: the class of the module whose namespace it is in. */
  owner?: string | undefined;
}

export interface Inventory {
  definitions: Definition[];
  shapes: Shape[];
  constants: LeanValue[];
  /** The definitions with an argument that a call leaves to a tactic or to an instance, and that we cannot fill in. */
  hidingArguments: string[];
}

export interface LeanCall {
  definition: number;
  args: LeanValue[];
  /** The shapes in its result that are to be given as handles. */
  kept?: readonly number[] | null;
}

export type Answer = { value: LeanValue } | "panic" | "excluded" | "unfinished" | "noncomputable";

/** How one comparison of integers in the file's code came out during one call. */
export interface SiteTrace {
  site: number;
  held: boolean;
  failed: boolean;
  /** The left side less the right, where they came closest. */
  gap: string;
}

export interface ClauseFacts {
  theorem: number;
  text: string;
  /** The definitions under test that it speaks of, those whose loops it has in it, and those of which it is an equation. */
  hooks: number[];
  sharesCode: number[];
  repeatsEquation: number[];
  /** The real code is still behind it, as behind an `opaque`. */
  reachesCode: boolean;
  /** Its form could not be analysed, so it may be a copy of the code. */
  isUnread: boolean;
  relatesCalls: boolean;
  /** A guessed witness has several ways to do, of which one may be out of every guess's reach. */
  hasAlternatives: boolean;
  /** Equal numbers mean equal propositions, up to names. */
  conclusion: number;
  premises: number[];
  recurrence: boolean;
  /** It equates the answer, or a field of it, with a term that runs a loop of its file on the inputs. */
  givesAnswerByLoop: boolean;
  equates: [number, number] | null;
  /** It says that whatever meets some conditions is the answer. */
  statesUniqueness: boolean;
  existential: boolean;
  searchesOpenly: boolean;
  ground: boolean;
  hypotheses: { text: string; generates: boolean; sizeLimit: string | null }[];
  gap: string | null;
}

export const TRUTH = { no: 0, likelyNo: 1, unknown: 2, likelyYes: 3, yes: 4 } as const;

/** A copy of the code, with a loop of the file's own or with none; or no copy. */
export type Likeness = "program" | "expression" | "different";

export interface Survey {
  truths: number[];
  counterexample: string | null;
  falsified: [hypothesis: number, focus: number][];
  held: number[];
  asked: LeanCall[];
}

/** Adds to what the probe knows of a mutant. */
export interface MutantAnswers {
  mutant: number;
  /** The definitions on which it may be wrong anywhere, so that the probe must ask for each answer. */
  everywhere: number[];
  /** Its answers are left open wherever this call's function has a larger input than here. */
  openAbove?: LeanCall;
  wrong: [LeanCall, LeanValue][];
  right: LeanCall[];
}

export interface Trial {
  mutant: number;
  clauses: [id: number, reach: number][];
  foci: LeanCall[];
  thorough: boolean;
  whole: boolean;
  /** Indexes into `foci`: where it gives no answer, which the result type cannot say. */
  unanswered: number[];
}

export interface TrialOutcome {
  rejection: [clause: number, focus: number] | null;
  falseAnyway: string | null;
  involved: LeanCall[];
  unsure: number[];
  sampled: number[];
  missing: LeanCall[];
}

export interface Operations {
  open: [{ theorems: number[]; declaredAxioms: number[]; runsCode: boolean }, null];
  inventory: [object, Inventory];
  call: [{ calls: LeanCall[] }, Answer[]];
  /** With more steps. Stops at the first call that still does not finish. */
  retry: [{ calls: LeanCall[] }, Answer[]];
  /** One call within `fuel` steps, and how many it took if it finished. */
  steps: [{ call: LeanCall; fuel: number }, { answer: Answer; steps: number }];
  trace: [{ calls: LeanCall[] }, SiteTrace[][]];
  /** Whether the definition's `Pre` holds of each row of arguments. Null where that cannot be evaluated. */
  admits: [{ definition: number; args: LeanValue[][] }, (boolean | null)[]];
  correct: [{ answers: [LeanCall, LeanValue][] }, null];
  witnesses: [{ calls: LeanCall[] }, null];
  prepare: [
    { tested: [definition: number, entry: number][]; theorems: number[]; unproved: number[] },
    { clauses: ClauseFacts[]; versions: { definition: number; formula: boolean }[] },
  ];
  survey: [
    { foci: LeanCall[]; clauses: [id: number, foci: number[]][] },
    { surveys: Survey[]; weights: number[]; small: number },
  ];
  copies: [{ foci: LeanCall[]; clauses: [id: number, foci: number[]][] }, Likeness[]];
  derive: [
    { providers: number[]; consumers: number[] },
    { id: number; provider: number; consumer: number; hooks: number[] }[],
  ];
  suggest: [
    { clauses: number[]; queries: [mutant: number, call: LeanCall][] },
    { answers: LeanValue[]; numbers: string[] }[],
  ];
  gaps: [{ clauses: number[]; calls: LeanCall[] }, SiteTrace[][]];
  try: [{ mutants: MutantAnswers[]; trials: Trial[] }, TrialOutcome[]];
  export: [ExportRequest, null];
  round: [RoundRequest, { goals: GoalOutcome[]; text: string; leftOut: [theorem: number, why: string][] }];
  contradiction: [{ views: number[][]; clauses: number[] }, number[] | null];
  /** Whether the kernel accepts that the clause holds of this answer to this call, or that it does not. */
  instance: [{ clause: number; call: LeanCall; answer: LeanValue }, boolean | null];
  redundant: [{ clause: number; hypothesis: number }, boolean];
}
