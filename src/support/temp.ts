import { mkdtempSync } from "node:fs";
import { lstat, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isGone, processSpace } from "./processes.ts";

// A temporary folder is named after its process, so that a later one can remove what `kill -9` left.

const NAME = /^veribench-[a-z]+-([\da-f]{12})-(\d+)-\w{6}$/;
/** A Unix socket's whole path must fit in 107 bytes, with a trial's folder in it. */
const LONGEST_TMPDIR = 44;

/** `kind` is one word in lower case. */
export function makeTempFolder(kind: string, base: string = tmpdir()): string {
  return mkdtempSync(join(base, `veribench-${kind}-${processSpace()}-${process.pid}-`));
}

/** Where a temporary folder can hold a socket. */
export function shortTmpdir(): string {
  return Buffer.byteLength(tmpdir()) > LONGEST_TMPDIR ? "/tmp" : tmpdir();
}

/** Removes this user's folders whose process is dead. Of another machine's or container's, that cannot be known. */
export async function sweepTempFolders(): Promise<void> {
  const ours = processSpace();
  for (const base of new Set([tmpdir(), shortTmpdir()])) {
    for (const name of await readdir(base).catch(() => [])) {
      const [, space, pid] = NAME.exec(name) ?? [];
      // Another run may be sweeping too, and what cannot be removed is no reason to stop.
      if (space === ours && isGone(Number(pid))) await removeIfOwn(join(base, name)).catch(() => {});
    }
  }
}

async function removeIfOwn(folder: string): Promise<void> {
  if ((await lstat(folder)).uid === process.getuid?.()) await rm(folder, { recursive: true, force: true });
}
