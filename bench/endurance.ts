// Sends mixed reward requests to `serve` while killing its workers, and holds each answer to the figures that it has alone.
// Usage: npx tsx bench/endurance.ts [REQUESTS=20000] [JOBS=1] [TIMEOUT_SECONDS=30]
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { execa } from "execa";
import type { RewardResult } from "../src/grade/types.ts";
import { prepareRuntime } from "../src/lean/runtime.ts";
import { packagePath } from "../src/support/paths.ts";
import { makeTempFolder } from "../src/support/temp.ts";
import { columns } from "../src/support/terminal.ts";
import { CpuMeter, memoryMb, processTree, programOf } from "./endurance/processes.ts";
import { SAMPLES, type Sample } from "./endurance/samples.ts";

const [requests = 20_000, jobs = 1, timeout = 30] = process.argv.slice(2).map(Number);
const KILL_EVERY = 15;
/** Small, so that a short run fills it. */
const CACHE_MB = 32;
const MIX = SAMPLES.flatMap((sample) => Array<Sample>(sample.weight).fill(sample));
/** Coprime to the mix's length, so each sample comes as often as its weight says, and the kinds are interleaved. */
const STRIDE = 77;

const { toolchain, worker } = await prepareRuntime({});
const cache = makeTempFolder("endurance");
const flags = ["--port", "0", "--json", "-n", `${jobs}`, "--timeout", `${timeout}`, "--lean", toolchain.prefix];
const server = execa(process.execPath, ["--import", "tsx", packagePath("src/cli/main.ts"), "serve", ...flags], {
  env: {
    VERIBENCH_CACHE: cache,
    VERIBENCH_CACHE_MB: `${CACHE_MB}`,
    VERIBENCH_WORKER: worker.path,
    VERIBENCH_TOKEN: "",
  },
  stderr: "inherit",
  reject: false,
});
const root = server.pid as number;
const { url } = JSON.parse((await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next()).value);

/** The label makes each text new to the cache. */
async function figuresOf({ task, lean }: Sample, label: string): Promise<unknown> {
  const body = JSON.stringify({ task, lean: `${lean}\n-- ${label}\n` });
  const response = await fetch(`${url}/v1/reward`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  if (!response.ok) return `${response.status} ${await response.text()}`;
  const { status, ic1, ic2, fidelity, reward, verified, interrupted } = (await response.json()) as RewardResult;
  return { status, ic1, ic2, fidelity: fidelity.value, reward, verified, interrupted };
}

function cacheMb(): number {
  const files = readdirSync(cache, { recursive: true, encoding: "utf8" }).filter((name) => name.startsWith("results"));
  const blocks = files.map((name) => statSync(join(cache, name), { throwIfNoEntry: false })?.blocks ?? 0);
  return blocks.reduce((sum, count) => sum + count, 0) / 2048;
}

try {
  const alone = new Map<Sample, unknown>();
  for (const sample of SAMPLES) {
    alone.set(sample, await figuresOf(sample, "alone"));
    console.log(`alone, ${sample.kind}: ${JSON.stringify(alone.get(sample))}`);
  }
  const meter = new CpuMeter(root);
  const timer = setInterval(() => meter.sample(), 500).unref();
  const rows = [["answered", "killed", "CPU s", "server MB", "workers MB", "processes", "cache MB"]];
  let [sent, answered, killed, differing] = [0, 0, 0, 0];

  const killWorker = async (turn: number): Promise<void> => {
    await sleep((turn * 37) % 400);
    meter.sample();
    // Busy forks, their parents and idle workers, in turn.
    const workers = processTree(root).filter((pid) => programOf(pid) === worker.path);
    const victim = workers[turn % workers.length];
    if (victim !== undefined && process.kill(victim, "SIGKILL")) killed++;
  };
  const record = (): void => {
    meter.sample();
    const others = processTree(root).slice(1);
    const workersMb = others.reduce((sum, pid) => sum + memoryMb(pid), 0);
    const row = [answered, killed, meter.seconds, memoryMb(root), workersMb, others.length].map((it) => it.toFixed(0));
    rows.push([...row, cacheMb().toFixed(1)]);
    console.error(rows.at(-1)?.join(" "));
  };
  const client = async (): Promise<void> => {
    while (sent < requests) {
      const index = sent++;
      const sample = MIX[(index * STRIDE) % MIX.length] as Sample;
      const figures = await figuresOf(sample, `${index}`);
      if (!isDeepStrictEqual(figures, alone.get(sample))) {
        differing++;
        console.log(`request ${index}, ${sample.kind}, differs: ${JSON.stringify(figures)}`);
      }
      if (++answered % Math.ceil(requests / 10) === 0) record();
      // The victim may have ended by itself.
      if (answered % KILL_EVERY === 0) await killWorker(answered / KILL_EVERY).catch(() => {});
    }
  };
  await Promise.all(Array.from({ length: 2 * jobs + 1 }, client));
  clearInterval(timer);
  meter.sample();
  console.log(`\n${columns(rows, 0)}\n`);
  console.log(
    `${answered} of ${requests} answered, ${differing} with other figures than alone, ${killed} workers killed`,
  );
  console.log(
    `${meter.seconds.toFixed(0)} s of CPU: ${((3600 * answered) / meter.seconds).toFixed(0)} samples per core-hour`,
  );
  if (differing > 0) process.exitCode = 1;
} finally {
  server.kill();
  await server;
  rmSync(cache, { recursive: true, force: true });
}
