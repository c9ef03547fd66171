import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { errorCode } from "./files.ts";
import { sha256 } from "./hash.ts";

/** Names the set of processes in which our process id means something. */
export function processSpace(): string {
  try {
    return sha256(readFileSync("/proc/sys/kernel/random/boot_id") + readlinkSync("/proc/self/ns/pid")).slice(0, 12);
  } catch {
    return sha256(hostname()).slice(0, 12);
  }
}

/** Tells a process from a later one with the same id. Undefined once it is dead, and without /proc. */
export function startTime(pid: number): string | undefined {
  try {
    const status = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = status.slice(status.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ESRCH") return undefined;
    throw error;
  }
}

/** True only if no process has this id. */
export function isGone(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}
