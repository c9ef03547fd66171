import { JobStopped, type StopCause, type Zygote } from "../../lean/worker/zygote.ts";
import type { Diagnostic } from "../types.ts";

const PROGRESS_FILE = "progress.jsonl";
/** Room for a few hundred thousand commands. */
const MAX_PROGRESS_BYTES = 64 * 1024 * 1024;

/** A line that the elaborator writes before each piece of work. */
interface Progress {
  /** Those since the last line. */
  diagnostics: Diagnostic[];
  /** Absent once the whole file is elaborated. */
  line?: number;
  /** Absent while the command is parsed. */
  command?: string;
}

/** A stop, with the messages that Lean had by then. */
export class CheckStopped extends JobStopped {
  readonly diagnostics: Diagnostic[];

  constructor(cause: StopCause, message: string, diagnostics: Diagnostic[]) {
    super(cause, message);
    this.diagnostics = diagnostics;
  }
}

/** Adds where the elaborator was. Only the wording depends on it. Call it before the worker is released. */
export async function withProgress({ cause, message }: JobStopped, zygote: Zygote): Promise<CheckStopped> {
  const text = (await zygote.scratch.read(PROGRESS_FILE, MAX_PROGRESS_BYTES))?.toString() ?? "";
  const entries = text.split("\n").flatMap(entryOf);
  const earlier = entries.flatMap(({ diagnostics }) => diagnostics);
  const { line, command } = entries.at(-1) ?? {};
  if (line === undefined) return new CheckStopped(cause, message, earlier);
  const what = command ?? "a command that it was still parsing";
  const here: Diagnostic = { severity: "error", line, column: 1, message: `Lean was stopped at ${what}` };
  return new CheckStopped(cause, `${message}: it was on line ${line}, at ${what}`, [...earlier, here]);
}

/** The last line may be cut short. */
function entryOf(line: string): Progress[] {
  try {
    const entry: Progress = JSON.parse(line);
    return entry.diagnostics.every(({ message }) => typeof message === "string") ? [entry] : [];
  } catch {
    return [];
  }
}
