// What the worker is told about goals. The Lean side of each type is in lean/Veribench/Prove.

/** The namespace of the goals, but for those of a task's further golds. */
export const ROUND_NAMESPACE = "Round2";

export type Distinct = "items" | "keys";

export type Source =
  | { variable: { id: number } }
  | { field: { index: number; of: Source } }
  | { item: { index: number; length: number; of: Source } };

export type Conversion =
  | { number: { of: Source } }
  | { literal: { digits: string } }
  | { each: { of: Source; variable: number; body: Conversion; distinct: Distinct | null } }
  | { list: { items: Conversion[] } }
  | { make: { tag: number; fields: Conversion[] } }
  | { cases: { of: Source; branches: [variables: number[], body: Conversion][] } }
  | { ifEqual: { of: Source; constant: Conversion; yes: Conversion; no: Conversion } }
  | { apply: { converter: number; of: Source } }
  | { same: { of: Source } }
  | { call: { entry: number; arguments: Conversion[]; variable: number; body: Conversion } }
  | { fold: { of: Source; item: number; state: number; start: Conversion; step: Conversion; last: Conversion } }
  | { arithmetic: { operator: Operator; left: Conversion; right: Conversion } }
  | { atMost: { small: Conversion; large: Conversion; body: Conversion } }
  | "impossible";

export type Operator = "plus" | "minus" | "times" | "over" | "modulo";

export interface Converter {
  variable: number;
  body: Conversion;
  isAlike: boolean;
}

export type Meaning =
  | "exact"
  | "byte"
  | "codePoint"
  | "ignored"
  | { state: { name: string } }
  | { sequence: { item: Meaning; distinct: Distinct | null; length: number | null } }
  | { data: { constructors: (Meaning[] | null)[] } };

export interface AdapterRequest {
  arguments: Conversion[];
  result: Conversion;
}

export interface EntryRequest {
  name: string;
  versions: number[];
  adapter: AdapterRequest | null;
  params: Meaning[];
  result: Meaning;
}

export interface PremiseRequest {
  theorem: number;
  clauses: number[];
  isWhole: boolean;
  group: number | null;
  repeatsMethod: boolean;
}

export interface GoalRequest {
  clause: number;
  theorem: number;
  name: string;
  groups: number[];
}

export interface RoundRequest {
  entries: EntryRequest[];
  converters: Converter[];
  premises: PremiseRequest[];
  goals: GoalRequest[] | null;
  premisesHold: boolean;
  isUnfinished: boolean;
  settled: number[];
  readsProofs: boolean;
  prints: boolean;
  root: string;
}

export interface GoalOutcome {
  name: string;
  provedBy: number[] | null;
  isAnswered: boolean;
  gap: string | null;
  objection: string | null;
  assumes: string;
}

export interface ExportRequest {
  entries: [versions: number[], params: Meaning[]][];
  clauses: number[];
  source: string;
}
