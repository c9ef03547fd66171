import type { Command } from "commander";
import { addAudit } from "./audit.ts";
import { addCalibrate } from "./calibrate.ts";
import { addCheck } from "./check.ts";
import { addDoctor } from "./doctor.ts";
import { addExport } from "./export.ts";
import { addHarbor } from "./harbor.ts";
import { addInspect } from "./inspect.ts";
import { addMcp } from "./mcp.ts";
import { addNew } from "./new.ts";
import { addObligations } from "./obligations.ts";
import { addRegrade } from "./regrade.ts";
import { addReport } from "./report.ts";
import { addRun } from "./run.ts";
import { addScore } from "./score.ts";
import { addServe } from "./serve.ts";
import { addTasks } from "./tasks.ts";
import { addVerify } from "./verify.ts";
import { addWorker } from "./worker.ts";

/** In the order of `--help`. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addRun,
  addCheck,
  addScore,
  addObligations,
  addInspect,
  addVerify,
  addReport,
  addRegrade,
  addCalibrate,
  addExport,
  addServe,
  addMcp,
  addWorker,
  addHarbor,
  addTasks,
  addAudit,
  addNew,
  addDoctor,
];
