import { readdirSync, readFileSync } from "node:fs";

/** Linux's USER_HZ. */
const TICKS_PER_SECOND = 100;

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    // The process has ended.
    return "";
  }
}

function threadsOf(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`);
  } catch {
    return [];
  }
}

/** A process and all that descend from it. */
export function processTree(pid: number): number[] {
  const children = threadsOf(pid).flatMap((thread) => read(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? []);
  return [pid, ...children.map(Number).flatMap(processTree)];
}

export function programOf(pid: number): string {
  return read(`/proc/${pid}/cmdline`).split("\0")[0] ?? "";
}

/** What it has written to memory, with pages that forks share counted once over all of them. */
export function memoryMb(pid: number): number {
  return Number(/^Pss_Anon:\s*(\d+)/m.exec(read(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0) / 1024;
}

/** The CPU time of a process tree. A killed sandbox takes its own count with it, so `sample` must be called often. */
export class CpuMeter {
  seconds = 0;
  readonly #root: number;
  #last: number;

  constructor(root: number) {
    this.#root = root;
    this.#last = this.#total();
  }

  sample(): void {
    const total = this.#total();
    this.seconds += Math.max(0, total - this.#last);
    this.#last = total;
  }

  /** User and system time, of each process and of the children that it has waited for. */
  #total(): number {
    const ticks = processTree(this.#root).flatMap((pid) =>
      (read(`/proc/${pid}/stat`).split(") ").at(-1) ?? "").split(" ").slice(11, 15),
    );
    return ticks.reduce((sum, field) => sum + Number(field), 0) / TICKS_PER_SECOND;
  }
}
