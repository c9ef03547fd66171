import { type Estimate, RESAMPLES } from "../stats/bootstrap.ts";
import { count, figure } from "../support/terminal.ts";
import { ESTIMATED, type Estimated } from "./estimates.ts";
import { HEADINGS, judgeLabel, partlyMissing, SHOWN, type Shown } from "./labels.ts";
import type { Board, Comparison, Entry, Report } from "./report.ts";
import type { Figures, Standing } from "./standing.ts";

// The terminal, Markdown and the page all show these same tables.

export interface Table {
  title: string;
  header: string[];
  rows: string[][];
  /** How many columns, from the left, hold text and not figures. */
  textColumns: number;
  notes: string[];
  /** Left out of the terminal, and folded on the page. */
  isDetail?: boolean;
}

export interface Section {
  title: string;
  tables: Table[];
}

type Column<Row> = [heading: string, cell: (row: Row) => string];

const NAME: Column<{ name: string }> = ["system", ({ name }) => name];
const COUNTS: Column<Figures>[] = [
  ["n", ({ n }) => `${n}`],
  ["unscored", ({ unscored }) => `${unscored}`],
];
const FACTORS: Column<Figures>[] = [
  ["compiles", ({ compileRate }) => figure(compileRate)],
  ...COUNTS,
  ...plain(...SHOWN),
];

export const METHOD = `Brackets hold 95% intervals from ${RESAMPLES} resamples of the tasks; they need 5 tasks or more. Unscored trials are left out of every mean.`;

export function sectionsOf({ boards, comparisons }: Report): Section[] {
  const title = "Paired comparison";
  return [
    ...boards.map((board) => ({ title: board.title, tables: tablesOf(board).filter(({ rows }) => rows.length > 0) })),
    ...(comparisons.length > 0 ? [{ title, tables: comparisons.map(comparisonTable) }] : []),
  ];
}

function tablesOf({ entries }: Board): Table[] {
  const standings = entries.map(({ standing }) => standing);
  const industry = standings
    .flatMap(({ name, industry }) => (industry ? { name, ...industry } : []))
    .sort((a, b) => (b.compileRate ?? -1) - (a.compileRate ?? -1));
  const pairs = standings.flatMap(({ name, pairs }) => (pairs ? { name, ...pairs } : []));
  const domains = industry.flatMap(({ name, domains }) => domains.map((row) => ({ name, ...row })));
  const families = standings.flatMap(({ name, families }) => families.map((row) => ({ name, ...row })));
  const leaderboard = [NAME, ...plain("ic1", "ic2", "te1", "d1", "d2"), ...COUNTS, ...estimated("skill", "scsc")];
  const detail = { textColumns: 2, isDetail: true };
  return [
    table<Standing>("Leaderboard", standings, leaderboard, { notes: caveats(entries) }),
    table<Standing>("Evidence and effort", standings, [
      NAME,
      ["TE1 lower", ({ te1Lower }) => figure(te1Lower)],
      ["TE1 upper", ({ te1Upper }) => figure(te1Upper)],
      ...plain("fidelity"),
      ...estimated("verified"),
      ["tokens/trial", ({ tokens }) => tokens?.toFixed(0) ?? "-"],
      ["$/trial", ({ costUsd }) => costUsd?.toFixed(3) ?? "-"],
      ["seconds/trial", ({ seconds }) => seconds?.toFixed(1) ?? "-"],
    ]),
    table<Standing>("Other ways to count", standings, [
      NAME,
      ["skill, families equal", ({ familiesEqual }) => figure(familiesEqual.skill)],
      ["SCSC, families equal", ({ familiesEqual }) => figure(familiesEqual.scsc)],
      ["skill, submitted only", ({ submittedOnly }) => figure(submittedOnly.skill)],
      ["SCSC, submitted only", ({ submittedOnly }) => figure(submittedOnly.scsc)],
      ["submitted", ({ submittedOnly }) => `${submittedOnly.n}`],
    ]),
    table("Security pairs", pairs, [
      NAME,
      ["both twins verified", ({ bothVerified }) => figure(bothVerified)],
      ["pairs", ({ n }) => `${n}`],
    ]),
    table("Industry, apart, by compile rate", industry, [NAME, ...FACTORS]),
    table("Industry by domain", domains, [NAME, ["domain", ({ domain }) => domain], ...FACTORS], detail),
    table("By family", families, [NAME, ["family", ({ family }) => family], ...FACTORS], detail),
    table("Factors with intervals", standings, [NAME, ...estimated("ic1", "ic2", "te1", "fidelity")], {
      isDetail: true,
    }),
  ];
}

function table<Row>(title: string, rows: readonly Row[], columns: Column<Row>[], rest: Partial<Table> = {}): Table {
  const cells = rows.map((row) => columns.map(([, cell]) => cell(row)));
  return { title, header: columns.map(([heading]) => heading), rows: cells, textColumns: 1, notes: [], ...rest };
}

function plain(...names: Shown[]): Column<Figures>[] {
  return names.map((name) => [HEADINGS[name], (row) => figure(row[name])]);
}

function estimated(...names: Estimated[]): Column<Standing>[] {
  return names.map((name) => [
    HEADINGS[name],
    (row) => estimateText({ ...row.estimates[name], value: row[name] }, figure),
  ]);
}

export function estimateText({ value, interval }: Estimate, show: (value: number) => string): string {
  return value === null ? "-" : `${show(value)}${interval ? ` [${interval.map(show).join(", ")}]` : ""}`;
}

function caveats(entries: readonly Entry[]): string[] {
  const scores = entries.flatMap(({ run }) => run.trials.flatMap(({ score }) => score ?? []));
  const graders = new Set(scores.map(({ grader, toolchain }) => `${grader} on Lean ${toolchain}`));
  return [
    ...entries.flatMap(({ standing }) => {
      const { name, pending, passAtK, judge } = standing;
      const [k, chance] = Object.entries(passAtK).at(-1) ?? ["1", null];
      return [
        ...(pending > 0 ? [`unfinished, with ${count(pending, "trial")} still to run`] : []),
        ...partlyMissing(standing).map((lack) => `no ${lack}, left out of that mean`),
        ...(k === "1" ? [] : [`pass@${k} ${figure(chance)}`]),
        ...(judge ? [judgeLabel(judge)] : []),
      ].map((note) => `${name}: ${note}`);
    }),
    ...(graders.size > 1 ? [`Graded by ${graders.size} versions of the grader or Lean: regrade to compare.`] : []),
    ...(scores.some(({ sandboxed }) => !sandboxed) ? ["Some files were graded without a sandbox."] : []),
  ];
}

function comparisonTable({ first, second, tasks, differences }: Comparison): Table {
  const signed = (value: number): string => `${value > 0 ? "+" : value < 0 ? "-" : ""}${figure(Math.abs(value))}`;
  const lead = ({ value, interval }: Estimate): string => {
    if (!interval) return value === null ? "-" : "too few tasks";
    return interval[0] > 0 ? first : interval[1] < 0 ? second : "no clear lead";
  };
  return table(`${first} minus ${second}, on ${count(tasks, "task")} scored in both`, ESTIMATED, [
    ["figure", (name) => HEADINGS[name]],
    ["difference", (name) => estimateText(differences[name], signed)],
    ["ahead", (name) => lead(differences[name])],
  ]);
}
