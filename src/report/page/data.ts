import type { AgentReport } from "../../agent/attempt.ts";
import type { Obligation, ProofsCheck } from "../../grade/types.ts";
import type { Absent } from "../../run/view.ts";
import type { Outcome } from "../funnel.ts";
import type { PublicScore } from "../redact.ts";
import type { Section } from "../sections.ts";
import type { Standing } from "../standing.ts";

// What the page's writer and its script agree on.

/** What is packed of each trial, and unpacked only when it is opened. */
export interface Packed {
  detail: TrialDetail;
  steps: ShownStep[] | Absent;
}

export const CHUNK_TRIALS = 16;

/** The element that holds this part of the trial at `index`. */
export function chunkId(kind: keyof Packed, index: number): string {
  return `${kind}-${Math.floor(index / CHUNK_TRIALS)}`;
}

/** All that the page needs in order to open. */
export interface PageData {
  withGolds: boolean;
  sections: Section[];
  method: string;
  runs: Pick<Standing, "name" | "scope" | "families" | "funnel">[];
  /** In the order of their details. */
  trials: TrialRow[];
}

export interface TrialRow {
  run: string;
  task: string;
  title: string;
  family: string;
  split?: string | undefined;
  difficulty?: string | undefined;
  domain?: string | undefined;
  twin?: string | undefined;
  attempt: number;
  outcome: Outcome;
  ic1: number | null;
  ic2: number | null;
  te1: number | null;
  fidelity: number | null;
  reward: number | null;
}

/** A file's text, or why the page lacks it. */
export type Source = { text: string } | Absent;

export interface ShownScore extends Omit<PublicScore, "te1" | "judge"> {
  te1: Omit<PublicScore["te1"], "obligations"> & {
    /** `line` is that of its theorem in the gold. */
    obligations: (Omit<Obligation, "statement"> & { statement?: string; line?: number })[];
  };
  judge?: Omit<NonNullable<PublicScore["judge"]>, "opinions"> & { opinions: { score: number; analysis?: string }[] };
}

export interface ShownStep {
  heading: string;
  parts: { label: string; text: string }[];
}

export interface ShownSecondRound {
  goals: number;
  /** Null where the first round left no budget. */
  agent: Pick<AgentReport, "outcome" | "reason" | "seconds"> | null;
  outdated: boolean;
  proofs: Source;
  check?: ProofsCheck | undefined;
}

export interface TrialDetail {
  python: Source;
  submission: Source;
  gold: Source;
  score: ShownScore | null;
  secondRound?: ShownSecondRound;
  fault: string | null;
  agent: (Pick<AgentReport, "outcome" | "reason" | "seconds"> & { tokens: number | null }) | null;
}
