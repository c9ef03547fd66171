import { randomUUID } from "node:crypto";
import { mkdir, readdir, rename, rm, rmdir, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "./files.ts";
import { isGone, processSpace, startTime } from "./processes.ts";

// A lock is a folder with one file, named after its holder. Renaming a folder onto it succeeds only while it is
// absent or empty, and a dead holder is evicted by its own unique name, so two contenders can never both win.

const POLL_MS = 100;
const HEARTBEAT_MS = 5_000;
const SILENCE_MS = 60_000;

export type Release = () => Promise<void>;

/** Takes the lock at `path`, or returns null if a living process holds it. */
export async function tryLock(path: string): Promise<Release | null> {
  if (await evictDeadHolders(path)) return null;
  const holder = [processSpace(), process.pid, startTime(process.pid) ?? "", randomUUID()].join("_");
  const draft = `${path}.${randomUUID()}`;
  await mkdir(draft, { recursive: true });
  try {
    await writeFile(join(draft, holder), "");
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    if (errorCode(error) === "ENOTEMPTY" || errorCode(error) === "EEXIST") return null;
    throw error;
  }
  const file = join(path, holder);
  const heartbeat = setInterval(() => utimes(file, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  return async (): Promise<void> => {
    clearInterval(heartbeat);
    await rm(file, { force: true });
    // Fails, rightly, if the next holder has already moved in.
    await rmdir(path).catch(() => {});
  };
}

/** Runs `work` while no other process or caller does. `onWait` is called once if it has to wait. */
export async function withLock<T>(path: string, work: () => Promise<T>, onWait?: () => void): Promise<T> {
  let release = await tryLock(path);
  if (!release) onWait?.();
  while (!release) {
    await sleep(POLL_MS);
    release = await tryLock(path);
  }
  try {
    return await work();
  } finally {
    await release();
  }
}

/** Returns whether a living holder remains. */
async function evictDeadHolders(path: string): Promise<boolean> {
  try {
    for (const holder of await readdir(path)) {
      if (await isAlive(path, holder)) return true;
      await rm(join(path, holder), { force: true });
    }
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
  return false;
}

async function isAlive(path: string, holder: string): Promise<boolean> {
  const [space, pid, started] = holder.split("_");
  if (space === processSpace()) {
    if (started) return startTime(Number(pid)) === started;
    if (isGone(Number(pid))) return false;
  }
  // On another machine or in another container, only the heartbeat tells.
  return Date.now() - (await stat(join(path, holder))).mtimeMs < SILENCE_MS;
}
