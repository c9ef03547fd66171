import { constants, realpathSync, rmSync } from "node:fs";
import { open, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { makeTempFolder } from "../../support/temp.ts";

const MAX_STORED_BYTES = 256 * 1024 * 1024;
const live = new Set<Scratch>();

process.once("exit", () => {
  for (const scratch of live) scratch.remove();
});

/** The one folder that a worker can write. It is emptied between jobs, and whatever a job left there is distrusted. */
export class Scratch {
  readonly folder: string = realpathSync(makeTempFolder("worker"));

  constructor() {
    live.add(this);
  }

  async reset(files: Readonly<Record<string, Uint8Array>>): Promise<void> {
    for (const name of await readdir(this.folder)) await rm(join(this.folder, name), { recursive: true, force: true });
    for (const [name, data] of Object.entries(files)) await writeFile(join(this.folder, name), data, { flag: "wx" });
  }

  /** The last `limit` bytes of a plain file. Links and pipes give null. */
  async read(name: string, limit: number = MAX_STORED_BYTES): Promise<Buffer | null> {
    const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
    const file = await open(join(this.folder, name), flags).catch(() => null);
    if (!file) return null;
    try {
      const stats = await file.stat();
      if (!stats.isFile()) return null;
      const data = Buffer.alloc(Math.min(stats.size, limit));
      await file.read(data, 0, data.length, stats.size - data.length);
      return data;
    } finally {
      await file.close();
    }
  }

  /** Reads a file and removes it, so that a job that goes on cannot be taken to have written it twice. */
  async take(name: string): Promise<Buffer | null> {
    const data = await this.read(name);
    await rm(join(this.folder, name), { recursive: true, force: true });
    return data;
  }

  /** Lean lists the whole stack after saying that it overflowed, so this can be long. */
  async errorTail(): Promise<string> {
    return (await this.read("stderr.txt", 32 * 1024 * 1024))?.toString() ?? "";
  }

  remove(): void {
    live.delete(this);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
