import { extname, join, resolve } from "node:path";
import { UsageError } from "../errors.ts";
import { REPORT_FILES } from "../run/store.ts";
import { writeFileAtomic } from "../support/files.ts";
import { isFolder } from "../task/walk.ts";
import { reportCsv, trialsCsv } from "./csv.ts";
import { reportMarkdown } from "./documents.ts";
import { reportHtml } from "./page/html.ts";
import type { Report } from "./report.ts";

export interface WriteOptions {
  withGolds: boolean;
}

type Render = (report: Report, options: WriteOptions) => string | Promise<string>;

/** Excel needs this mark to read a CSV file as UTF-8. */
const BOM = "\ufeff";

const FILES: Record<(typeof REPORT_FILES)[number], Render> = {
  "report.md": reportMarkdown,
  "report.csv": (report) => BOM + reportCsv(report),
  "trials.csv": (report) => BOM + trialsCsv(report),
  "report.html": reportHtml,
};

/** Writes one file, by its extension, or every format into a folder. Returns the paths, with the page's last. */
export async function writeReport(report: Report, output: string, options: WriteOptions): Promise<string[]> {
  const extension = isFolder(output) || output.endsWith("/") ? "" : extname(output).toLowerCase();
  const single = REPORT_FILES.find((name) => name === `report${extension}`);
  if (!single && /^\.[a-z]+$/.test(extension)) {
    throw new UsageError(`Cannot write ${output}: give a folder, or a file that ends in .html, .md or .csv`);
  }
  const files = single
    ? [{ path: output, render: FILES[single] }]
    : REPORT_FILES.map((name) => ({ path: join(output, name), render: FILES[name] }));
  for (const { path, render } of files) await writeFileAtomic(path, await render(report, options));
  return files.map(({ path }) => resolve(path));
}
