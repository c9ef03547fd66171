import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { writeFileAtomic, writeJsonAtomic } from "../../src/support/files.ts";
import { tryLock, withLock } from "../../src/support/lock.ts";
import { cachePath, isWithin } from "../../src/support/paths.ts";
import { processSpace } from "../../src/support/processes.ts";
import { makeTempFolder, sweepTempFolders } from "../../src/support/temp.ts";
import { bareMachine, PATIENT, scratch, startScript, writeFiles } from "../setup/machine.ts";

test("the cache follows VERIBENCH_CACHE, then an absolute XDG_CACHE_HOME, then the home folder", () => {
  const { cache } = bareMachine();
  vi.stubEnv("XDG_CACHE_HOME", "/xdg");
  expect(cachePath("a")).toBe(join(cache, "a"));
  vi.stubEnv("VERIBENCH_CACHE", "");
  expect(cachePath("a")).toBe("/xdg/veribench/a");
  vi.stubEnv("XDG_CACHE_HOME", "relative");
  expect(cachePath()).toBe(join(homedir(), ".cache/veribench"));
});

test("a path is within a folder by its parts, not its letters", () => {
  const paths = ["/a/b", "/a/b/c", "/a/b/..c", "/a/bc", "/a", "/a/b/../c"];
  expect(paths.filter((path) => isWithin(path, "/a/b"))).toEqual(["/a/b", "/a/b/c", "/a/b/..c"]);
});

test("racing writes leave one whole file, and a failed write leaves no draft", async () => {
  const folder = join(scratch(), "new");
  const texts = ["a", "b", "c"].map((letter) => letter.repeat(2e6));
  await Promise.all(texts.map((text) => writeJsonAtomic(join(folder, "file"), text)));
  expect(texts.includes(JSON.parse(readFileSync(join(folder, "file"), "utf8")))).toBe(true);
  mkdirSync(join(folder, "taken"));
  await expect(writeFileAtomic(join(folder, "taken"), "")).rejects.toThrow("EISDIR");
  expect(readdirSync(folder).sort()).toEqual(["file", "taken"]);
});

test("a lock is held against other processes until its holder is killed, and then has one holder at a time", async () => {
  const folder = writeFiles(scratch(), { count: "" });
  const lock = join(folder, "lock");
  const holder = startScript(`
    import { withLock } from "./src/support/lock.ts";
    await withLock(${JSON.stringify(lock)}, () => new Promise((resolve) => setTimeout(resolve, 600_000)));`);
  await vi.waitFor(() => expect(existsSync(lock)).toBe(true), PATIENT);
  expect(await tryLock(lock)).toBeNull();
  holder.kill("SIGKILL");

  const count = join(folder, "count");
  const add = async () => writeFile(count, `${await readFile(count, "utf8")}x`);
  await Promise.all(Array.from({ length: 8 }, () => withLock(lock, add)));
  expect(readFileSync(count, "utf8")).toBe("xxxxxxxx");
  expect(readdirSync(folder)).toEqual(["count"]);
});

test("a holder on another machine keeps the lock until its heartbeat stops", async () => {
  const lock = writeFiles(join(scratch(), "lock"), { elsewhere_1_1_x: "" });
  expect(await tryLock(lock)).toBeNull();
  utimesSync(join(lock, "elsewhere_1_1_x"), 0, 0);
  await expect(withLock(lock, () => Promise.reject(new Error("failed inside")))).rejects.toThrow("failed inside");
  expect(existsSync(lock)).toBe(false);
});

test("a sweep removes a dead process's temporary folders, and no others", async () => {
  const base = scratch();
  vi.stubEnv("TMPDIR", base);
  const { stdout: dead } = await startScript(`
    import { makeTempFolder } from "./src/support/temp.ts";
    console.log(makeTempFolder("trial"));`);
  writeFiles(dead, { "work/solution.lean": "" });
  const elsewhere = dead.replace(processSpace(), "0".repeat(12));
  const kept = [makeTempFolder("trial"), ...[elsewhere, `${dead}.saved`].map((path) => writeFiles(path, { a: "" }))];
  await sweepTempFolders();
  expect([dead, ...kept].filter((path) => existsSync(path))).toEqual(kept);
});
