import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { Reward, RewardRequest, ScoreRequest } from "../../src/serve/schemas.ts";
import { type ServerOptions, startServer } from "../../src/serve/server.ts";
import { packagePath } from "../../src/support/paths.ts";
import { datasetOf } from "../../src/task/dataset.ts";
import { submissionFromText } from "../../src/task/submission.ts";
import { makeTask } from "../../src/task/task.ts";
import { sharedGrader } from "../agent/rig.ts";
import { start } from "../cli/cli.ts";
import { BY_STEPS, PROOF, triangle } from "../run/triangle.ts";
import { ENDLESS } from "../serve/rig.ts";
import { folderWith } from "../task/folder.ts";
import { CODE, fact, facts, filesOf, GOLD, larger, STATEMENTS } from "./rig.ts";

const broken = makeTask({ ...larger, id: "easy/broken", split: "test", gold: "def t := secretOfTheGold" });
const absent = makeTask({ ...larger, id: "easy/absent", split: "test", gold: "import SecretOfTheGold" });
const goldless = makeTask({ ...larger, id: "easy/goldless", split: "test", gold: null });
const ONE_PROVED = CODE + fact("left", STATEMENTS.left);
const PATIENCE = { timeout: 120_000, interval: 10 };

async function serve(options: Partial<ServerOptions> = {}) {
  const dataset = datasetOf("test", [larger, broken, absent, goldless]);
  const { url, close } = await startServer({ dataset, port: 0, grader: await sharedGrader(), ...options });
  onTestFinished(close);
  const post = async (path: string, body: unknown, signal?: AbortSignal) => {
    const headers = { "content-type": "application/json" };
    return (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body), signal })).json();
  };
  return { url, post, get: async (path: string) => (await fetch(url + path)).text() };
}

/** Runs Python with the examples at hand and `given` as a variable. `value` is the JSON that it prints. */
async function python(url: string, script: string, given: object, { path = "", ...env }: Record<string, string> = {}) {
  const code = `import json, sys, reward\ngiven = json.load(sys.stdin)\n${script}`;
  const { stdout, stderr } = await execa("python3", ["-B", "-S", "-c", code], {
    cwd: packagePath("examples"),
    input: JSON.stringify(given),
    env: { VERIBENCH_URL: url, VERIBENCH_TOKEN: "", no_proxy: "127.0.0.1", PYTHONPATH: path, ...env },
    reject: false,
  });
  return { value: stdout ? JSON.parse(stdout) : undefined, stderr };
}

/** As GRPOTrainer calls a reward function: by keyword, with every column of the dataset and some arguments of its own. */
const trl = (url: string, columns: object, env = {}, name = "veribench_reward") =>
  python(
    url,
    `print(json.dumps(reward.${name}(prompts=[], completion_ids=[], trainer_state=None, **given)))`,
    columns,
    env,
  );

test("the shaped reward ranks the stages, and one proof outweighs all that is unconfirmed", async () => {
  const { post } = await serve();
  const wrong = "def larger (a b : Int) : Int := a + b\n#guard larger 0 2 = 2\n";
  const texts = ["No idea.", wrong, CODE, CODE + facts("sorry"), ONE_PROVED, GOLD];
  const { results } = await post("/v1/reward/batch", {
    items: texts.map((lean) => ({ lean, task: "larger", shaped: true })),
  });
  expect(results.map(({ reward }) => reward)).toEqual([0, 0, 0, 0, 1 / 3, 1]);
  const inObligations = [0, 0.2, 0.5, 0.9, 1.5 + 0.4 / 3, 3];
  expect(results.map(({ shaped }) => 3 * shaped)).toEqual(inObligations.map((value) => expect.closeTo(value, 9)));
  for (const result of results) expect(Reward.parse(result)).toEqual(result);

  const scoring = vi.spyOn(await sharedGrader(), "score");
  onTestFinished(() => scoring.mockRestore());
  const { shaped: _, ...plain } = results[4];
  expect(await post("/v1/reward", { lean: ONE_PROVED, task: "larger" })).toEqual(plain);
  for (const lean of ["No idea.", wrong, GOLD]) await post("/v1/reward", { lean, task: "larger", shaped: true });
  expect(scoring).not.toHaveBeenCalled();
});

test("a reward whose probe outlasts the clock is graded again", async () => {
  const { post } = await serve();
  const grader = await sharedGrader();
  const lean = `${GOLD}-- ${crypto.randomUUID()}`;
  await grader.check(submissionFromText(lean));
  await post("/v1/reward", { lean: "", task: "larger" });
  const reward = grader.reward.bind(grader);
  const rewarding = vi.spyOn(grader, "reward");
  onTestFinished(() => rewarding.mockRestore());
  rewarding.mockImplementationOnce((file, task) => reward(file, task, { timeoutSeconds: 0.001 }));
  expect(await post("/v1/reward", { lean, task: "larger" })).toMatchObject({ reward: 1, verified: true });
  expect(rewarding.mock.settledResults[0].value).toMatchObject({ reward: 0, interrupted: expect.any(String) });
});

test.each([ScoreRequest, RewardRequest])("an open prompt takes no second round (%#)", (schema) => {
  const request = { lean: CODE, task: larger.id, proofs: "" };
  expect(schema.safeParse(request).success).toBe(true);
  expect(schema.safeParse({ ...request, open: true }).error?.message).toContain("has no second round");
});

test("a null reward says why, and quotes no gold", async () => {
  const { post } = await serve();
  const items = ["broken", "absent", "goldless"].map((task) => ({ lean: CODE, task }));
  const { results } = await post("/v1/reward/batch", { items: items.map((item) => ({ ...item, shaped: true })) });
  expect(results.map(({ reward, shaped, noReward }) => [reward, shaped, noReward])).toEqual([
    [null, null, "the gold does not compile"],
    [null, null, "the gold cannot be checked here"],
    [null, null, "it has no gold"],
  ]);
  expect(JSON.stringify([results, await post("/v1/score", items[1])])).not.toMatch(/secretOfTheGold/i);
  expect((await post("/v1/reward", { ...items[0], proofs: "" })).error).toContain("--goals");
});

test("TRL's text and chat completions are rewarded, through a server of one split", async () => {
  const root = folderWith({ ...filesOf("easy/larger", "train"), ...filesOf("easy/held", "test") });
  const env = { VERIBENCH_TOKEN: "t0ken" };
  const server = start(["serve", "-d", root, "--split", "train", "--port", "0", "--json"], { env });
  onTestFinished(() => void server.kill("SIGKILL"));
  const { url } = JSON.parse((await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next()).value);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const chat = [{ role: "assistant", content: `My answer:\n\`\`\`lean\n${GOLD}\`\`\`` }];
  const completions = [ONE_PROVED, ...Array(64).fill(""), chat];
  const columns = { completions, task: completions.map(() => "easy/larger") };
  expect(await trl(url, columns, env)).toEqual({ value: [1 / 3, ...Array(64).fill(0), 1], stderr: "" });
  const shaped = await trl(url, { completions: [CODE], task: ["easy/larger"] }, env, "shaped_reward");
  expect(shaped.value).toEqual([0.5 / 3]);
  expect((await trl(url, columns)).stderr).toContain("veribench answered 401");
  expect((await trl(url, { completions: [""], task: ["easy/held"] }, env)).stderr).toContain("answered 404");
  server.kill("SIGTERM");
  expect((await server).exitCode).toBe(0);
});

test("a null reward is None only for a TRL that leaves it out, and raises otherwise", async () => {
  const { url } = await serve();
  const columns = { completions: [GOLD, ""], task: ["easy/broken", "easy/larger"] };
  const installed = (version) => ({
    path: folderWith({ [`trl-${version}.dist-info/METADATA`]: `Name: trl\nVersion: ${version}\n` }),
  });
  const cause = "easy/broken has no reward: the gold does not compile";
  expect(await trl(url, columns, installed("1.10.0"))).toEqual({
    value: [null, 0],
    stderr: expect.stringContaining(cause),
  });
  for (const env of [installed("0.25.1"), {}]) {
    expect(await trl(url, columns, env)).toEqual({ stderr: expect.stringContaining(`RuntimeError: ${cause}`) });
  }
});

test("verl's compute_score gives both figures, and raises on a null reward", async () => {
  const { url } = await serve();
  const verl = (solution_str, ground_truth) =>
    python(url, "print(json.dumps(reward.compute_score(**given)))", {
      data_source: "veribench",
      solution_str,
      ground_truth,
      extra_info: {},
      reward_router_address: null,
    });
  expect((await verl(CODE, "easy/larger")).value).toEqual({ score: 0.5 / 3, acc: 0 });
  expect((await verl(CODE, "easy/goldless")).stderr).toContain("easy/goldless has no reward: it has no gold");
});

test("the environment for verifiers plays both rounds, on the train split", async () => {
  const dataset = datasetOf("test", [broken, { ...triangle, split: "train" }]);
  const { url, get } = await serve({ goals: true, dataset });
  const script = `
import asyncio, re, verifiers.v1 as vf, veribench_env as env
(task,) = env.VeribenchTaskset(config=env.VeribenchConfig(task=None)).load()
def play(file, proof):
    def reply(prompt):
        blocks = re.findall(r"^\`\`\`lean\\n(.*?)^\`\`\`$", prompt, re.S | re.M)
        return blocks[1].replace("\\n  sorry", "\\n  " + proof) if blocks else file
    agent = vf.ScriptedAgent(reply)
    asyncio.run(env.VeribenchEnv().run(task, vf.Agents(agent=agent)))
    return {"reward": agent.reward, **agent.trace.metrics}
print(json.dumps([play(given["file"], given["proof"]), play("No idea.", "")]))`;
  const path = packagePath("test/train/stand-ins");
  expect(await python(url, script, { file: BY_STEPS, proof: PROOF }, { path })).toEqual({
    value: [
      { reward: 1, kernel_reward: 1, turns: 2 },
      { reward: 0, kernel_reward: 0, turns: 1 },
    ],
    stderr: "",
  });
  expect(await get("/v1/tasks?split=dev")).toMatch(/"error":"split: /);
  expect(JSON.parse(await get("/v1/tasks?difficulty=easy")).tasks).toMatchObject([{ id: broken.id, split: "test" }]);
});

test("a request waits out a full queue, for no longer than its timeout", async () => {
  const { url, post, get } = await serve({ maxQueue: 1 });
  const stop = new AbortController();
  post("/v1/check", { lean: ENDLESS }, stop.signal).catch(() => {});
  await vi.waitFor(async () => expect(await get("/health")).toContain('"running":1'), PATIENCE);
  const columns = { completions: [""], task: ["easy/larger"] };
  const waiting = trl(url, columns);
  await vi.waitFor(async () => expect(await get("/metrics")).toContain('code="429"'), PATIENCE);
  expect((await trl(url, columns, { VERIBENCH_REQUEST_TIMEOUT: "0.2" })).stderr).toContain("gave no result in 0.2 s");
  stop.abort();
  expect((await waiting).value).toEqual([0]);
});

test("a request outlives a restart of the server", async () => {
  const dying = createServer((socket) => socket.once("data", () => socket.destroy()));
  await once(dying.listen(0, "127.0.0.1"), "listening");
  const { port } = dying.address() as { port: number };
  const rewards = trl(`http://127.0.0.1:${port}`, { completions: [GOLD], task: ["easy/larger"] });
  await once(dying, "connection");
  await once(dying.close(), "close");
  await serve({ port });
  expect(await rewards).toEqual({ value: [1], stderr: "" });
});
