import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { familyOf } from "../../run/summary.ts";
import type { TrialResult } from "../../run/trial.ts";
import { groupBy } from "../../support/group.ts";
import { outcomeOf } from "../funnel.ts";
import { type Entry, entriesOf, type Report } from "../report.ts";
import { METHOD, sectionsOf } from "../sections.ts";
import { pageAssets } from "./assets.ts";
import { CHUNK_TRIALS, chunkId, type Packed, type PageData, type TrialRow } from "./data.ts";
import { contentOf } from "./detail.ts";

/** Shared among all of a page's trajectories, so that a long job still gives a file that opens. */
const TRAJECTORY_CHARACTERS = 100_000_000;

type Located = Entry & { trial: TrialResult };

/** One file that asks nothing of the network. Others' text enters it only as JSON, never as markup. */
export async function reportHtml(report: Report, { withGolds }: { withGolds: boolean }): Promise<string> {
  const entries = entriesOf(report);
  const all = entries.flatMap((entry) => entry.run.trials.map((trial): Located => ({ ...entry, trial })));
  const trials = [...groupBy(all, ({ trial }) => trial.task).values()].flat();
  const data: PageData = {
    withGolds,
    sections: sectionsOf(report),
    method: METHOD,
    runs: entries.map(({ standing: { name, scope, families, funnel } }) => ({ name, scope, families, funnel })),
    trials: trials.map(rowOf),
  };
  const { script, style } = await pageAssets();
  const digest = createHash("sha256").update(script).digest("base64");
  // The script comes before the details, so that the page shows while they are still being read.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>veribench report</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. The same tables are in report.md.</noscript>
<div id="app"></div>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
${await packedDetails(trials, withGolds)}
</body>
</html>
`;
}

async function packedDetails(trials: readonly Located[], withGolds: boolean): Promise<string> {
  const options = { withGolds, trajectoryCharacters: Math.max(4000, TRAJECTORY_CHARACTERS / trials.length) };
  const chunks: Record<keyof Packed, string[]> = { detail: [], steps: [] };
  for (let start = 0; start < trials.length; start += CHUNK_TRIALS) {
    const members = trials.slice(start, start + CHUNK_TRIALS);
    const contents = await Promise.all(members.map(({ run, trial }) => contentOf(run, trial, options)));
    for (const kind of ["detail", "steps"] as const) {
      const packed = gzipSync(JSON.stringify(contents.map((content) => content[kind]))).toString("base64");
      // Chromium reads plain text faster than a script's.
      chunks[kind].push(`<div hidden id="${chunkId(kind, start)}">${packed}</div>`);
    }
  }
  // The trajectories are most of the file. With them last, a link to a task need not wait for them.
  return [...chunks.detail, ...chunks.steps].join("\n");
}

function rowOf({ run, standing, trial: { task, family, attempt, score } }: Located): TrialRow {
  const { title = "", split, difficulty, domain, twin } = run.tasks.get(task) ?? {};
  return {
    run: standing.name,
    task,
    title,
    family: familyOf({ family, task }),
    split,
    difficulty,
    domain,
    twin,
    attempt,
    outcome: outcomeOf(score),
    ic1: score?.ic1 ?? null,
    ic2: score?.ic2 ?? null,
    te1: score?.te1.value ?? null,
    fidelity: score?.fidelity.value ?? null,
    reward: score?.reward ?? null,
  };
}
