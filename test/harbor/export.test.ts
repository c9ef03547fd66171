import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { allowedHosts, harborToml } from "../../src/harbor/config.ts";
import { exportToHarbor } from "../../src/harbor/export.ts";
import { rewardOf } from "../../src/harbor/layout.ts";
import { runHost } from "../../src/sandbox/index.ts";
import { datasetOf, loadDataset } from "../../src/task/dataset.ts";
import { findTask, selectTasks } from "../../src/task/select.ts";
import { listFiles } from "../../src/task/walk.ts";
import { veribench } from "../cli/cli.ts";
import { folderWith } from "../task/folder.ts";
import { readJson } from "./rig.ts";

const dataset = loadDataset();
const gcd = findTask(dataset, "easy/gcd");
const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const contentOf = (folder: string) => listFiles(folder).map((file) => [file, read(folder, file)]);

test("every task is exported, and an agent's side tells nothing of it but its Python", async () => {
  // Entries that are listed spare loading the Python, which is slow for so many.
  const tasks = selectTasks(dataset).map((task, i) =>
    i % 40 === 0 ? task : { ...task, python: { ...task.python, entries: ["listed"] } },
  );
  const { tasks: exported } = await exportToHarbor({ folder: join(folderWith(), "out"), dataset, tasks });
  expect(exported.map(({ id }) => id)).toEqual(tasks.map(({ id }) => id));
  expect(tasks.some(({ twin }) => twin)).toBe(true);

  const image = contentOf(join(exported[0].folder, "environment"));
  const imageText = image.flat().join("\n");
  expect(image.map(([file]) => file.split("/", 2).join("/")).filter((it, i, all) => all.indexOf(it) === i)).toEqual([
    "Dockerfile",
    "check",
    ...["LICENSE", "dist", "lean", "package.json"].map((name) => `veribench/${name}`),
  ]);
  for (const [i, task] of tasks.entries()) {
    const { folder } = exported[i];
    const instruction = read(folder, "instruction.md");
    expect(instruction).toContain(task.python.source.trimEnd());
    const [, entry] = /^Translate `(?:\w+\.)?(\w+)`/m.exec(instruction);
    expect(i % 40 === 0 ? task.python.source : "def listed(").toContain(`def ${entry}(`);
    expect(instruction).not.toContain("second round");
    expect(instruction).toContain("/logs/artifacts/solution.lean");
    for (const secret of [task.id, task.gold, task.digest, task.twin?.id ?? []].flat()) {
      expect(instruction.includes(secret) || imageText.includes(secret), `${task.id}: ${secret}`).toBe(false);
    }
    expect(instruction.replace(task.python.source.trimEnd(), "")).not.toMatch(/twin|vulnerable|\brole\b/i);
    expect(basename(folder)).toMatch(/^task-[\da-f]{12}$/);
    if (i % 40 === 1) expect(contentOf(join(folder, "environment"))).toEqual(image);
    expect(readJson(folder, "tests/assignment.json").task).toEqual(task);
    expect(z.parse(harborToml, parse(read(folder, "task.toml")))).toMatchObject({
      metadata: { id: task.id },
      agent: { timeout_sec: 3600 },
      verifier: { timeout_sec: 3600, environment: { build_timeout_sec: 3600 } },
      environment: { build_timeout_sec: 3600 },
    });
  }
});

test("the schema refuses a misplaced key, which Harbor would ignore", async () => {
  const [{ folder }] = (await exportToHarbor({ folder: folderWith(), dataset, tasks: [gcd] })).tasks;
  const text = read(folder, "task.toml").replace("[verifier]\n", '[verifier]\nartifacts = ["/app"]\n');
  expect(z.safeParse(harborToml, parse(text)).error.issues).toMatchObject([{ code: "unrecognized_keys" }]);
});

test("the command takes a selection, a reward and hosts, and never overwrites", async () => {
  const root = folderWith();
  const args = ["harbor", "export", "out", "-i", "gcd", "--reward", "reward", "--allow-host", "*.Example.org"];
  const { lines, exitCode } = await veribench([...args, "--json"], { cwd: root });
  expect([exitCode, lines]).toMatchObject([0, [{ id: "easy/gcd" }]]);
  expect(readJson(root, lines[0].folder, "tests/assignment.json").rewardKind).toBe("reward");
  expect(parse(read(root, lines[0].folder, "task.toml")).agent.allowed_hosts).toEqual(["*.example.org"]);
  expect(await veribench(args, { cwd: root })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("out is not an empty folder"),
  });
  expect(readdirSync(join(root, "out"))).toEqual(["harbor.yaml", "metric.py", basename(lines[0].folder)]);
  expect(readJson(root, "out/harbor.yaml")).toEqual({
    datasets: [{ path: join(realpathSync(root), "out") }],
    metrics: [{ type: "uv-script", kwargs: { script_path: join(realpathSync(root), "out/metric.py") } }],
  });
});

test.each([
  ["github.com", "copies of the golds"],
  ["raw.githubusercontent.com", "copies of the golds"],
  ["*.com", "copies of the golds"],
  ["*", "Harbor takes a host"],
  ["example.org:443", "with no port"],
  ["https://example.org", "is not a host"],
])("the host %s is refused", (host, why) => {
  expect(() => allowedHosts([host])).toThrow(why);
});

test("odd ids get names that Harbor takes, and tasks with no Python are named", async () => {
  const write = (...tasks: object[]) => {
    const all = tasks.map((changes) => ({ ...gcd, ...changes }));
    return exportToHarbor({ folder: folderWith(), dataset: datasetOf("odd", all), tasks: all });
  };
  const { tasks, skipped } = await write({ id: "../é b..c", title: '"\n[agent]' }, { id: "easy/bare", python: null });
  expect(skipped).toEqual(["easy/bare"]);
  expect(parse(read(tasks[0].folder, "task.toml")).task.description).toBe('"\n[agent]');
  await expect(write({ id: "a/b c" }, { id: "a/b+c" })).rejects.toThrow("would have the same name");
});

test("a task with no gold has no `reward` to export", async () => {
  const options = { folder: folderWith(), dataset, tasks: [{ ...gcd, gold: null }], reward: "reward" as const };
  await expect(exportToHarbor(options)).rejects.toThrow("easy/gcd has no gold");
});

test("`covered` needs all four figures to be 1, and is null for want of any", () => {
  const covered = (ic1, ic2, te1, fidelity) => {
    const score = { ic1, ic2, te1: { value: te1 }, fidelity: { value: fidelity }, verified: false, reward: 0.5 };
    return rewardOf({ rewardKind: "covered", score });
  };
  const withOne = (figure) => [0, 1, 2, 3].map((i) => covered(...[1, 1, 1, 1].with(i, figure)));
  expect([covered(1, 1, 1, 1), withOne(0.99), withOne(null)]).toEqual([1, [0, 0, 0, 0], [null, null, null, null]]);
});

test("metric.py leaves a trial with no reward out of the mean", async () => {
  const cwd = folderWith({ "in.jsonl": '{"reward": 1}\nnull\n{"reward": 0}\n', "none.jsonl": "null\n" });
  await exportToHarbor({ folder: join(cwd, "out"), dataset, tasks: [gcd] });
  const metric = async (input: string) => {
    await runHost("python3", ["out/metric.py", "-i", input, "-o", "metric.json"], { cwd });
    return readJson(cwd, "metric.json");
  };
  expect(await metric("in.jsonl")).toEqual({ mean: 0.5, n: 2, unscored: 1 });
  expect(await metric("none.jsonl")).toEqual({ n: 0, unscored: 1 });
});
