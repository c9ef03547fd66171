import type { HttpBindings } from "@hono/node-server";
import { OpenAPIHono, type z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { messageOf, UsageError } from "../errors.ts";
import type { CheckResult, Goals } from "../grade/types.ts";
import { graderVersion } from "../grade/version.ts";
import { ModelUnusable } from "../model/failure.ts";
import { type Dataset, datasetInfo } from "../task/dataset.ts";
import { findTask } from "../task/select.ts";
import { submissionFromText } from "../task/submission.ts";
import type { Submission, Task } from "../task/types.ts";
import { VERSION } from "../version.ts";
import { requireAccess } from "./access.ts";
import { Backlog, BacklogFull } from "./backlog.ts";
import {
  type ClientReward,
  type ClientScore,
  checkForClient,
  type Grading,
  goalsForClient,
  inlineTask,
  rewardForClient,
  scoreForClient,
} from "./grading.ts";
import { lingerOnEarlyAnswer } from "./linger.ts";
import { metricsFor } from "./metrics.ts";
import * as routes from "./routes.ts";
import type { CheckRequest, RewardRequest, ScoreRequest } from "./schemas.ts";
import { taskLister } from "./tasks.ts";

const DEFAULT_CAPACITY = 1024;
const DEFAULT_BODY_MB = 32;
const SHOWN_ISSUES = 5;
const CLIENT_GONE = 499 as ContentfulStatusCode;

export interface AppOptions extends Grading {
  dataset: Dataset;
  token?: string | undefined;
  /** The most submissions running and waiting together. */
  maxQueue?: number | undefined;
  maxBodyMb?: number | undefined;
  /** Offers the second round. Its goals reveal the golds' statements to every client. */
  goals?: boolean | undefined;
}

type Env = { Bindings: HttpBindings };
type ScoreItem = z.infer<typeof ScoreRequest>;

export function createApp(options: AppOptions): OpenAPIHono<Env> {
  const { grader, dataset, token, goals = false, maxQueue = DEFAULT_CAPACITY, maxBodyMb = DEFAULT_BODY_MB } = options;
  const { toolchain, sandbox } = grader.runtime;
  const backlog = new Backlog(grader.jobs, maxQueue);
  const metrics = metricsFor(backlog);

  function grade<Item, Result extends { file: string; status?: string }>(
    c: Context<Env>,
    operation: string,
    items: readonly Item[],
    work: (item: Item, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result[]> {
    if (items.length > maxQueue) refuse(413, `A batch may hold ${maxQueue} items, and this holds ${items.length}`);
    return backlog.all(items, hangUpSignal(c), async (item, signal) => {
      const record = metrics.seconds.startTimer({ operation });
      const result = await work(item, signal);
      record();
      metrics.results.inc({ operation, status: result.status ?? "ok" });
      return result;
    });
  }
  const requireGoals = (): void => {
    if (!goals) refuse(403, "This server has no second round, whose goals reveal the golds. Start it with --goals");
  };
  const check = (c: Context<Env>, items: z.infer<typeof CheckRequest>[]): Promise<CheckResult[]> => {
    if (items.some(({ proofs }) => proofs !== undefined)) requireGoals();
    return grade(c, "check", items, ({ lean, file, proofs }, signal) =>
      checkForClient(options, submissionFromText(lean, file), signal, proofsFrom(proofs)),
    );
  };
  const score = (c: Context<Env>, items: ScoreItem[]): Promise<ClientScore[]> => {
    if (items.some(({ proofs }) => proofs !== undefined)) requireGoals();
    const paired = items.map((item) => ({ ...item, task: taskFor(item, dataset) }));
    return grade(c, "score", paired, ({ lean, file, task, proofs }, signal) =>
      scoreForClient(options, submissionFromText(lean, file), task, signal, proofsFrom(proofs)),
    );
  };
  const reward = (c: Context<Env>, items: z.infer<typeof RewardRequest>[]): Promise<ClientReward[]> => {
    if (items.some(({ proofs }) => proofs !== undefined)) requireGoals();
    const paired = items.map((item) => ({ ...item, task: taskFor(item, dataset) }));
    return grade(c, "reward", paired, ({ lean, file, task, proofs, shaped }, signal) =>
      rewardForClient(options, submissionFromText(lean, file), task, { signal, proofs: proofsFrom(proofs), shaped }),
    );
  };
  const obligations = (c: Context<Env>, item: ScoreItem): Promise<Goals[]> => {
    requireGoals();
    return grade(c, "obligations", [taskFor(item, dataset)], (task, signal) =>
      goalsForClient(options, submissionFromText(item.lean, item.file), task, signal),
    );
  };

  const app = new OpenAPIHono<Env>({
    defaultHook: (result): undefined => (result.success ? undefined : refuse(400, issuesText(result.error))),
  });
  const paths = new Set<string>([...Object.values(routes).map(({ path }) => path), "/openapi.json"]);
  app.use(lingerOnEarlyAnswer);
  app.use(async (c, next) => {
    await next();
    metrics.requests.inc({ route: paths.has(c.req.path) ? c.req.path : "other", code: c.res.status });
  });
  const about = { grader: graderVersion(), toolchain: toolchain.version, protocol: grader.protocol };
  // Before the token is asked for: a load balancer has none.
  app.openapi(routes.healthRoute, (c) => {
    const load = { jobs: grader.jobs, running: backlog.running, waiting: backlog.waiting, capacity: maxQueue };
    return c.json(
      { status: "ok" as const, ...about, sandboxed: sandbox.isolated, dataset: datasetInfo(dataset), ...load },
      200,
    );
  });
  app.use(requireAccess(token));
  app.post("*", async (c, next) => {
    // A web page cannot send this type to another origin without asking first.
    if (!/^application\/json\s*(?:;|$)/i.test(c.req.header("content-type") ?? "")) {
      refuse(415, "Send JSON, with the header `Content-Type: application/json`");
    }
    await next();
  });
  app.use(bodyLimit({ maxSize: maxBodyMb * 2 ** 20, onError: () => refuse(413, `The body is over ${maxBodyMb} MB`) }));

  app.openapi(routes.checkRoute, async (c) => c.json((await check(c, [c.req.valid("json")]))[0] as CheckResult, 200));
  app.openapi(routes.scoreRoute, async (c) => c.json((await score(c, [c.req.valid("json")]))[0] as ClientScore, 200));
  app.openapi(routes.checkBatchRoute, async (c) => c.json({ results: await check(c, c.req.valid("json").items) }, 200));
  app.openapi(routes.scoreBatchRoute, async (c) => c.json({ results: await score(c, c.req.valid("json").items) }, 200));
  app.openapi(routes.rewardRoute, async (c) =>
    c.json((await reward(c, [c.req.valid("json")]))[0] as ClientReward, 200),
  );
  app.openapi(routes.rewardBatchRoute, async (c) =>
    c.json({ results: await reward(c, c.req.valid("json").items) }, 200),
  );
  app.openapi(routes.obligationsRoute, async (c) =>
    c.json((await obligations(c, c.req.valid("json")))[0] as Goals, 200),
  );
  const tasks = taskLister(dataset, grader, goals);
  app.openapi(routes.tasksRoute, async (c) => c.json({ tasks: await tasks(c.req.valid("query")) }, 200));
  app.openapi(routes.metricsRoute, async (c) =>
    c.text(await metrics.registry.metrics(), 200, { "content-type": metrics.registry.contentType }),
  );
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  app.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "veribench", version: VERSION, description: "Grades Lean 4 translations of Python programs." },
    security: token === undefined ? [] : [{ token: [] }],
  });

  app.notFound((c) => {
    const method = Object.values(routes)
      .find(({ path }) => path === c.req.path)
      ?.method.toUpperCase();
    if (method) return c.json({ error: `${c.req.path} takes ${method}` }, 405, { allow: method });
    return c.json({ error: "There is no such path: /openapi.json lists them" }, 404);
  });
  app.onError((error, c) => {
    if (c.env.outgoing.destroyed) return c.json({ error: "The client hung up" }, CLIENT_GONE);
    if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
    if (error instanceof BacklogFull) return c.json({ error: error.message }, 429, { "retry-after": "1" });
    const isJudge = error instanceof ModelUnusable;
    options.onFault?.(isJudge ? error.message : (error.stack ?? error.message));
    return c.json({ error: `The ${isJudge ? "judge" : "server"} failed: see the server's log` }, isJudge ? 502 : 500);
  });
  return app;
}

function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

function proofsFrom(text: string | undefined): Submission | undefined {
  return text === undefined ? undefined : submissionFromText(text, "proofs");
}

function taskFor({ task, python, entries, gold, open }: ScoreItem, dataset: Dataset): Task {
  try {
    const found = python === undefined ? findTask(dataset, task ?? "") : inlineTask({ python, entries, gold });
    return open ? { ...found, open } : found;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return refuse(python === undefined ? 404 : 400, messageOf(error));
  }
}

function hangUpSignal({ env: { outgoing } }: Context<Env>): AbortSignal {
  const gone = new AbortController();
  if (outgoing.destroyed) gone.abort();
  else outgoing.once("close", () => gone.abort());
  return gone.signal;
}

function issuesText({ issues }: z.ZodError): string {
  return issues
    .slice(0, SHOWN_ISSUES)
    .map(({ path, message }) => `${path.join(".") || "body"}: ${message.slice(0, 200)}`)
    .join("; ");
}
