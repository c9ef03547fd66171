import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Grader } from "../../src/grade/grader.ts";
import { withoutGold } from "../../src/report/redact.ts";
import { addressFor } from "../../src/serve/access.ts";
import { Check, Goals, Score } from "../../src/serve/schemas.ts";
import { type ServerOptions, startServer } from "../../src/serve/server.ts";
import { datasetOf, loadDataset } from "../../src/task/dataset.ts";
import { scaffoldTask } from "../../src/task/scaffold.ts";
import { findTask } from "../../src/task/select.ts";
import { submissionFromText } from "../../src/task/submission.ts";
import { makeTask } from "../../src/task/task.ts";
import { PYTHON, SOLUTION, sharedGrader } from "../agent/rig.ts";
import { veribench } from "../cli/cli.ts";
import { BY_STEPS, proved, triangle } from "../run/triangle.ts";
import { ENDLESS, ownLeanWorkers } from "./rig.ts";

const root = mkdtempSync(join(tmpdir(), "veribench-serve-"));
afterAll(() => rmSync(root, { recursive: true }));
const GOLD = readFileSync(join(scaffoldTask(root, "easy/share"), "gold.lean"), "utf8");
const share = findTask(loadDataset(root), "easy/share");
const broken = makeTask({ ...share, id: "easy/broken", gold: "def t := secretOfTheGold" });
const dataset = datasetOf("test", [share, broken]);
const PARTIAL = `def halves (n : Nat) : Nat × Nat := (n - n / 2, n / 2)
#guard halves 7 = (4, 3)
theorem adds_up (n : Nat) : (halves n).1 + (halves n).2 = n := by simp only [halves]; omega
`;
const PATIENCE = { timeout: 120_000, interval: 10 };

function client(url: string) {
  const send = async (path: string, init: RequestInit = {}) => {
    const response = await fetch(url + path, init);
    const text = await response.text();
    const body = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, body };
  };
  const post = (path: string, body: unknown, { headers, ...init }: RequestInit = {}) =>
    send(path, {
      method: "POST",
      body: typeof body === "string" ? body : JSON.stringify(body),
      headers: { "content-type": "application/json", ...headers },
      ...init,
    });
  const until = (load: object) =>
    vi.waitFor(async () => expect((await send("/health")).body).toMatchObject(load), PATIENCE);
  return { url, send, post, until };
}

async function serve(options: Partial<ServerOptions> = {}) {
  const server = await startServer({ dataset, port: 0, grader: options.grader ?? (await sharedGrader()), ...options });
  onTestFinished(() => server.close());
  return client(server.url);
}

test("check answers as the library does, singly and in a batch's order", async () => {
  const { post, send } = await serve();
  const single = await post("/v1/check", `\ufeff${JSON.stringify({ lean: SOLUTION, file: "a" })}`);
  expect(single.body).toEqual(await (await sharedGrader()).check(submissionFromText(SOLUTION, "a")));
  expect(Check.parse(single.body)).toEqual(single.body);
  const reply = `Here it is:\r\n\`\`\`lean\r\n${SOLUTION.replaceAll("\n", "\r\n")}\`\`\``;
  const texts = [reply, "", "def x : Nat := true", "unsafe def x := 1", "-".repeat(2 ** 20 + 1)];
  const { body } = await post("/v1/check/batch", { items: texts.map((lean) => ({ lean })) });
  expect(body.results.map(({ status }) => status)).toEqual(["ok", "missing", "error", "refused", "too-large"]);
  expect((await post("/v1/check/batch", { items: [] })).body).toEqual({ results: [] });
  const { text } = await send("/metrics");
  expect(text).toContain('veribench_results_total{operation="check",status="ok"} 2');
  expect(text).toContain('veribench_requests_total{route="/v1/check/batch",code="200"} 2');
  expect(text).toContain('veribench_grading_seconds_count{operation="check"} 6');
});

test("score gives the library's figures and none of the gold's text", async () => {
  const { post, send } = await serve();
  const grader = await sharedGrader();
  const items = [
    { lean: PARTIAL, task: "easy/share" },
    { lean: "", task: "share" },
    { lean: PARTIAL, task: "easy/broken" },
    { lean: SOLUTION, python: PYTHON.replaceAll("\n", "\r\n") },
  ];
  const { body, text } = await post("/v1/score/batch", { items });
  const full = await grader.score(submissionFromText(PARTIAL), share);
  expect(body.results.map(({ reward }) => reward)).toEqual([full.reward, 0, null, null]);
  expect(body.results[0].te1.obligations.map(({ verdict }) => verdict)).toEqual(["proved", "missed", "missed"]);
  expect(body.results[2].te1.reason).toBe("the gold does not compile");
  expect(body.results[3]).toMatchObject({ verified: true, te1: { method: "wrong-programs" } });
  expect((await post("/v1/score", items[0])).body).toEqual(body.results[0]);
  // Parsing drops any field that the description leaves out.
  for (const result of body.results) expect(Score.parse(result)).toEqual(result);

  const tasks = await send("/v1/tasks");
  expect(tasks.body.tasks[0]).toMatchObject({ id: "easy/share", instruction: expect.stringContaining("def share(") });
  expect(tasks.body.tasks[0].instruction).toContain("Translate `share`. ");
  expect((await grader.score(submissionFromText(PARTIAL), broken)).te1.reason).toContain("secretOfTheGold");
  for (const secret of [...full.te1.obligations.map(({ statement }) => statement), "secretOfTheGold", "shareImp"]) {
    expect(text + tasks.text).not.toContain(secret);
  }

  const quoting = withoutGold({
    ...full,
    reason: "the gold cannot be checked here: SECRET",
    te1: {
      ...full.te1,
      obligations: [{ ...full.te1.obligations[0], reason: "the gold's statement cannot be tested: SECRET" }],
      setAside: [{ file: "gold", theorem: "t", kind: "false", reason: "SECRET" }],
    },
    goals: [{ obligation: "t", status: "no-goal", reason: "no value of type SECRET is known" }],
    proofs: { file: "p", status: "error", reason: "SECRET", theorems: [], diagnostics: [] },
    judge: { model: "m", rubric: "r", status: "ok", value: 1, opinions: [{ score: 10, analysis: "SECRET" }] },
  });
  expect(JSON.stringify(quoting)).not.toContain("SECRET");
  expect(quoting.judge.opinions).toEqual([{ score: 10 }]);
});

test("the second round is refused unless the server is started to give it", async () => {
  const { post, send } = await serve();
  const item = { lean: PARTIAL, task: "easy/share" };
  const answers = [
    await post("/v1/obligations", item),
    await post("/v1/score", { ...item, proofs: "" }),
    await post("/v1/check/batch", { items: [{ lean: PARTIAL }, { lean: PARTIAL, proofs: "" }] }),
  ];
  for (const { status, body } of answers)
    expect([status, body.error]).toEqual([403, expect.stringContaining("--goals")]);
  expect((await send("/v1/tasks")).text).not.toContain("second round");
});

test("with --goals, a client gets the goals, checks its proofs and is paid for them", async () => {
  const { post, send } = await serve({ goals: true, dataset: datasetOf("test", [triangle]) });
  expect((await send("/v1/tasks")).text).toContain("second round");
  const item = { lean: BY_STEPS, task: triangle.id };
  const { body: round } = await post("/v1/obligations", item);
  expect(Goals.parse(round)).toEqual(round);
  expect(round.instruction).toContain(round.lean);
  const proofs = proved(round.lean);
  const { body: checked } = await post("/v1/check", { lean: BY_STEPS, proofs });
  expect(checked.proofs).toMatchObject({ status: "ok", theorems: [{ name: round.goals[0].name, status: "proved" }] });
  const { body } = await post("/v1/score/batch", {
    items: [
      { ...item, proofs },
      { ...item, proofs: round.lean },
    ],
  });
  expect(body.results).toMatchObject([
    { reward: 1, verified: true, proofs: { status: "ok" } },
    { reward: 0, goals: [{ status: "open", reason: expect.stringContaining("sorry") }] },
  ]);
  for (const result of body.results) expect(Score.parse(result)).toEqual(result);
  const none = await post("/v1/obligations", { ...item, lean: "" });
  expect(none.body).toMatchObject({ goals: [], lean: "", reason: expect.any(String) });
  expect((await post("/v1/score", { lean: "", proofs: "" })).body.error).toContain("either `task` or `python`");
});

test("a fault of the grader is an unscored result, and is logged", async () => {
  const grader = await Grader.open({ cache: false });
  await grader.close();
  const onFault = vi.fn();
  const { post } = await serve({ grader, onFault });
  const reason = "the grader is closed";
  expect((await post("/v1/check", { lean: SOLUTION })).body).toMatchObject({ status: "unscored", ic1: null, reason });
  expect((await post("/v1/score", { lean: GOLD, task: "share" })).body).toMatchObject({ reward: null, reason });
  expect(onFault.mock.calls).toEqual([[`submission: ${reason}`], [`submission on easy/share: ${reason}`]]);
});

test("a bad request gets the status and the cause", async () => {
  const { post, send } = await serve({ maxQueue: 2, maxBodyMb: 0.01 });
  const chunked = { body: new Blob(["x".repeat(20_000)]).stream(), duplex: "half" };
  const cases = [
    [await post("/v1/check", "{"), 400, /JSON/],
    [await post("/v1/check", ""), 400, /JSON/],
    [await post("/v1/check", { lean: 1 }), 400, /lean: .*expected string/],
    [await post("/v1/check/batch", { items: [{ lean: "", tsak: "" }] }), 400, /items.0: .*tsak/],
    [await post("/v1/score", { lean: "" }), 400, /either `task` or `python`/],
    [await post("/v1/score", { lean: "", task: "share", gold: "x" }), 400, /need `python`/],
    [await post("/v1/score", { lean: "", python: " " }), 400, /python is empty/],
    [await post("/v1/score", { lean: "", task: "easy/shar" }), 404, /easy\/share/],
    [await post("/v1/check", { lean: "x".repeat(20_000) }), 413, /over 0.01 MB/],
    [await post("/v1/check", "", chunked), 413, /over 0.01 MB/],
    [await post("/v1/check/batch", { items: Array(3).fill({ lean: "" }) }), 413, /may hold 2/],
    [await post("/v1/check", "{}", { headers: { "content-type": "text/plain" } }), 415, /application\/json/],
    [await send("/v1/check"), 405, /takes POST/],
    [await send("/nowhere"), 404, /openapi.json/],
  ] as const;
  for (const [{ status, body }, code, cause] of cases) {
    expect([status, body.error]).toEqual([code, expect.stringMatching(cause)]);
  }
});

test("a client that sends its whole body before it reads gets the refusal, and no broken pipe", async () => {
  const { url } = await serve({ maxBodyMb: 0.01, token: "right" });
  const script = `
import sys, urllib.error, urllib.request
piece = b"x" * 2**20
for path, token, body in [("check", "right", piece * 80), ("check", "right", iter([piece] * 80)), ("check", "wrong", piece * 80), ("none", "right", piece * 80)]:
    headers = {"Content-Type": "application/json", "Authorization": "Bearer " + token}
    try:
        urllib.request.urlopen(urllib.request.Request(sys.argv[1] + "/v1/" + path, body, headers))
    except urllib.error.HTTPError as error:
        print(error.code, error.read().decode()[10:33])`;
  const { stdout } = await execa("python3", ["-c", script, url], { env: { no_proxy: "127.0.0.1" } });
  const tooLarge = "413 The body is over 0.01 M";
  expect(stdout.split("\n")).toEqual([tooLarge, tooLarge, "401 Send the server's token", tooLarge]);
});

test("the description is valid OpenAPI and has every route", async () => {
  const { body } = await (await serve()).send("/openapi.json");
  expect(await new Validator().validate(structuredClone(body))).toEqual({ valid: true });
  const paths =
    "/health /metrics /v1/check /v1/check/batch /v1/obligations /v1/reward /v1/reward/batch /v1/score /v1/score/batch /v1/tasks";
  expect(Object.keys(body.paths).sort().join(" ")).toBe(paths);
});

test("any address but loopback needs a token, and then all but health ask for it", async () => {
  for (const host of ["127.0.0.1", "127.0.0.2", "::1", "[::1]"]) await addressFor(host, undefined);
  for (const host of ["0.0.0.0", "::"]) await expect(addressFor(host, undefined)).rejects.toThrow("VERIBENCH_TOKEN");
  await expect(addressFor("", undefined)).rejects.toThrow("neither an address");
  await expect(addressFor("0.0.0.0", "")).rejects.toThrow("not empty");
  expect(await addressFor("0.0.0.0", "t")).toBe("0.0.0.0");

  const { post, send } = await serve({ token: "right" });
  const status = async (authorization: string) =>
    (await post("/v1/check", { lean: "" }, { headers: { authorization } })).status;
  expect([await status(""), await status("Bearer wrong"), await status("Bearer right")]).toEqual([401, 401, 200]);
  const open = await Promise.all(["/health", "/metrics", "/v1/tasks"].map(async (path) => (await send(path)).status));
  expect(open).toEqual([200, 401, 401]);

  const { url } = await serve();
  const as = (host: string) =>
    new Promise((done) => get(`${url}/metrics`, { headers: { host } }, (reply) => done(reply.resume().statusCode)));
  expect([await as("localhost:1"), await as("page.invalid")]).toEqual([200, 403]);
});

describe("with one worker", () => {
  let grader: Grader;
  beforeAll(async () => {
    grader = await Grader.open({ jobs: 1, cache: false });
    return () => grader.close();
  });
  const jobs = () => ownLeanWorkers(grader.runtime.worker.path).filter(({ isJob }) => isJob);
  const running = () => vi.waitUntil(() => jobs()[0], PATIENCE);

  test("a full queue answers 429, and a client that hangs up frees its place and its worker", async () => {
    const { post, send, until } = await serve({ grader, maxQueue: 3 });
    const [first, second] = [new AbortController(), new AbortController()];
    const endless = ({ signal }) => post("/v1/check", { lean: ENDLESS }, { signal }).catch(({ name }) => name);
    const hung = [endless(first)];
    await running();
    hung.push(endless(second));
    await until({ running: 1, waiting: 1 });
    const full = await post("/v1/check/batch", { items: [{ lean: SOLUTION }, { lean: SOLUTION }] });
    expect([full.status, full.headers.get("retry-after")]).toEqual([429, "1"]);
    const patient = post("/v1/check", { lean: SOLUTION });
    await until({ running: 1, waiting: 2 });
    second.abort();
    await until({ running: 1, waiting: 1 });
    first.abort();
    expect((await patient).body).toMatchObject({ status: "ok", ic2: 1 });
    expect(await Promise.all(hung)).toEqual(["AbortError", "AbortError"]);
    await until({ running: 0, waiting: 0 });
    expect(jobs()).toEqual([]);
    expect((await send("/metrics")).text).toContain('veribench_requests_total{route="/v1/check",code="499"} 2');
  });

  test("a worker that is killed in mid-request is replaced, and no request is lost", async () => {
    const { post } = await serve({ grader });
    const slow = `${SOLUTION}#guard (List.range 3000).all fun i => (List.range 1000).all fun j => i + j < 4000\n`;
    await post("/v1/check", { lean: SOLUTION });
    let isAnswered = false;
    const batch = post("/v1/check/batch", { items: [{ lean: slow }, { lean: SOLUTION }] }).finally(() => {
      isAnswered = true;
    });
    const job = await running();
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect([isAnswered, jobs()[0]]).toEqual([false, job]);
    process.kill(job.pid, "SIGKILL");
    expect((await batch).body.results).toMatchObject(Array(2).fill({ status: "ok", ic1: 1, ic2: 1 }));
  });
});

test("closing answers the requests in hand, and a port in use is named", async () => {
  const grader = await sharedGrader();
  const server = await startServer({ grader, dataset, port: 0 });
  const { port } = new URL(server.url);
  const second = await veribench(["serve", "-d", root, "--port", port]);
  expect([second.exitCode, second.stderr]).toEqual([2, expect.stringContaining("it is in use")]);
  const checking = vi.spyOn(grader, "check");
  const answer = client(server.url).post("/v1/check", { lean: `${SOLUTION}-- ${crypto.randomUUID()}` });
  await vi.waitFor(() => expect(checking).toHaveBeenCalled(), PATIENCE);
  await server.close();
  expect((await answer).body.status).toBe("ok");
});
