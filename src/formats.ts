import type { ScoreResult } from "./grade/types.ts";
import type { DatasetInfo } from "./task/dataset.ts";

// The types that schemas/ is generated from.

export type { AuditResult, CheckResult, Inspection } from "./grade/types.ts";
export type { HarborVerdict } from "./harbor/layout.ts";
export type { ModuleReport } from "./run/saved/report.ts";
export type { JobRecord, StoredAttempt, StoredResult } from "./run/store.ts";
export type { JobSummary } from "./run/work.ts";

/** A score. The `score` command adds the dataset. */
export interface ScoreLine extends ScoreResult {
  dataset?: DatasetInfo;
}
