import { createRoute, z } from "@hono/zod-openapi";
import {
  Check,
  CheckRequest,
  Goals,
  GoalsRequest,
  Health,
  Problem,
  Reward,
  RewardRequest,
  Score,
  ScoreRequest,
  Tasks,
  TasksQuery,
} from "./schemas.ts";

interface Json<Schema> {
  description: string;
  content: { "application/json": { schema: Schema } };
}

function json<Schema extends z.ZodType>(description: string, schema: Schema): Json<Schema> {
  return { description, content: { "application/json": { schema } } };
}

const DENIED = {
  401: json("The server has a token, and the request lacks it.", Problem),
  403: json("The server has no token, and the Host header is not a loopback name.", Problem),
};

const REFUSED = {
  ...DENIED,
  403: json(`${DENIED[403].description} Or the request needs a server started with --goals.`, Problem),
  400: json("The body is not the JSON that is expected.", Problem),
  413: json("The body is too large, or the batch would not fit an empty queue.", Problem),
  415: json("The content type is not application/json.", Problem),
  429: json("The queue is full. Nothing was graded: send it again after Retry-After seconds.", Problem),
};

const NOT_SCORED = {
  ...REFUSED,
  404: json("The dataset has no such task, or cannot read it. Nothing was graded.", Problem),
  502: json("The judge's provider rejects the server's key or model.", Problem),
};

interface Grades<Request, Result> {
  method: "post";
  request: { body: Json<Request> & { required: true } };
  responses: { 200: Json<Result> } & typeof REFUSED;
}

type List<Key extends string, Item extends z.ZodType> = z.ZodObject<Record<Key, z.ZodArray<Item>>>;

function grades<Request extends z.ZodType, Result extends z.ZodType>(
  sent: Json<Request>,
  answered: Json<Result>,
  failures: typeof REFUSED,
): Grades<Request, Result> {
  return { method: "post", request: { body: { ...sent, required: true } }, responses: { 200: answered, ...failures } };
}

function itemsOf<Item extends z.ZodType>(description: string, item: Item): Json<List<"items", Item>> {
  return json(description, z.strictObject({ items: z.array(item) }));
}

function resultsOf<Item extends z.ZodType>(item: Item): Json<List<"results", Item>> {
  return json("A result for each item, in order.", z.object({ results: z.array(item) }));
}

const GRADED = "Graded, whatever the score.";

export const checkRoute = createRoute({
  path: "/v1/check",
  operationId: "check",
  summary: "IC1, IC2, each theorem's status and Lean's diagnostics",
  ...grades(json("A submission.", CheckRequest), json(GRADED, Check), REFUSED),
});

export const checkBatchRoute = createRoute({
  path: "/v1/check/batch",
  operationId: "checkBatch",
  summary: "Check many submissions",
  ...grades(itemsOf("Submissions.", CheckRequest), resultsOf(Check), REFUSED),
});

export const scoreRoute = createRoute({
  path: "/v1/score",
  operationId: "score",
  summary: "Every factor, and the reward",
  ...grades(json("A submission and its task.", ScoreRequest), json(GRADED, Score), NOT_SCORED),
});

export const scoreBatchRoute = createRoute({
  path: "/v1/score/batch",
  operationId: "scoreBatch",
  summary: "Score many submissions",
  ...grades(itemsOf("Submissions and their tasks.", ScoreRequest), resultsOf(Score), NOT_SCORED),
});

const NO_TASK = { ...REFUSED, 404: NOT_SCORED[404] };

export const rewardRoute = createRoute({
  path: "/v1/reward",
  operationId: "reward",
  summary: "The reward alone, sooner than a score",
  ...grades(json("A submission and its task.", RewardRequest), json(GRADED, Reward), NO_TASK),
});

export const rewardBatchRoute = createRoute({
  path: "/v1/reward/batch",
  operationId: "rewardBatch",
  summary: "The rewards of many submissions",
  ...grades(itemsOf("Submissions and their tasks.", RewardRequest), resultsOf(Reward), NO_TASK),
});

const NO_GOALS = {
  ...NO_TASK,
  500: json("The grader broke, or the task's Python cannot be used.", Problem),
};

export const obligationsRoute = createRoute({
  path: "/v1/obligations",
  operationId: "obligations",
  summary: "The goals of a file's second round, which reveal the gold's statements. Needs --goals",
  ...grades(json("A submission and its task.", GoalsRequest), json("Its goals, which may be none.", Goals), NO_GOALS),
});

export const tasksRoute = createRoute({
  method: "get",
  path: "/v1/tasks",
  operationId: "tasks",
  summary: "The dataset's tasks, each with the instruction for a model",
  request: { query: TasksQuery },
  responses: {
    200: json("Those that have Python.", Tasks),
    400: json("There is no such split or difficulty.", Problem),
    ...DENIED,
  },
});

export const healthRoute = createRoute({
  method: "get",
  path: "/health",
  operationId: "health",
  summary: "Versions and load",
  security: [],
  responses: { 200: json("The server takes requests.", Health) },
});

export const metricsRoute = createRoute({
  method: "get",
  path: "/metrics",
  operationId: "metrics",
  summary: "Counters, gauges and histograms",
  responses: {
    200: { description: "In Prometheus's text format.", content: { "text/plain": { schema: z.string() } } },
    ...DENIED,
  },
});
