import type { Means, Summary } from "../run/summary.ts";
import type { JobSummary } from "../run/work.ts";
import { columns, count, figure, oneLine } from "../support/terminal.ts";
import { agentLabel, datasetLabel, HEADINGS, judgeLabel, partlyMissing, SHOWN } from "./labels.ts";

/** The factor table: a row for each family, the headline, and `industry` apart. */
export function summaryText(summary: Summary): string {
  const row = (name: string, means: Means): string[] => [
    name,
    `${means.n}`,
    `${means.unscored}`,
    ...SHOWN.map((key) => figure(means[key])),
  ];
  const apart = summary.scope === "industry" ? null : summary.industry;
  const families = summary.families.filter(({ family }) => !apart || family !== "industry");
  const table = columns([
    ["family", "n", "unscored", ...Object.values(HEADINGS)],
    ...families.map((means) => row(means.family, means)),
    ...(families.length > 1 ? [row(apart ? "core" : "all", summary)] : []),
    ...(apart ? [row("industry (apart)", apart)] : []),
  ]);
  return [table, "", headline(summary), ...notes(summary)].join("\n");
}

/** A job's table, with what was run and what it took. */
export function jobText(summary: JobSummary): string {
  const { agent, dataset, protocol, toolchain, usage, outcomes, faults, pending } = summary;
  const spent = [
    ...Object.entries(outcomes).map(([outcome, trials]) => `${trials} ${outcome}`),
    `${summary.agentSeconds} s`,
    ...(usage.steps > 0 ? [count(usage.steps, "model call")] : []),
    ...(usage.inputTokens === undefined ? [] : [`${usage.inputTokens} tokens in and ${usage.outputTokens ?? 0} out`]),
    ...(usage.costUsd === undefined ? [] : [`$${usage.costUsd.toFixed(2)}`]),
  ];
  return [
    oneLine(`${agentLabel(agent)} on ${datasetLabel(dataset)}, protocol ${protocol}, Lean ${toolchain}`),
    "",
    summaryText(summary),
    `agent: ${spent.join(", ")}`,
    ...(faults > 0 ? [`${count(faults, "trial")} met a fault: the same command tries again`] : []),
    ...(pending > 0 ? [`${count(pending, "trial")} not run yet`] : []),
    oneLine(`results: ${summary.job}`),
  ].join("\n");
}

function headline({ scsc, skill, n, scope }: Summary): string {
  const over = `over ${count(n, "result")}${scope === "industry" ? " of the industry family" : ""}`;
  return `${scsc === null ? "" : `SCSC ${figure(scsc)}, `}skill ${figure(skill)} ${over}`;
}

function notes(summary: Summary): string[] {
  const { passAtK, industry, unscored, judge } = summary;
  const ks = Object.keys(passAtK).filter((k, i, all) => i === all.length - 1 || Number.isInteger(Math.log2(Number(k))));
  const lacking = partlyMissing(summary);
  return [
    ...(ks.length > 1 ? [ks.map((k) => `pass@${k} ${figure(passAtK[k] ?? null)}`).join("  ")] : []),
    ...(judge ? [oneLine(judgeLabel(judge))] : []),
    ...(industry ? [`industry compile rate ${figure(industry.compileRate)}`] : []),
    ...(unscored > 0 ? [`${unscored} unscored, left out of the means`] : []),
    ...(lacking.length > 0 ? [`no value, so left out of that mean: ${lacking.join(", ")}`] : []),
  ];
}
