import { setTimeout as sleep } from "node:timers/promises";
import type { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import { UsageError } from "../../errors.ts";
import { anySignal, unlessAborted } from "../../support/stop.ts";
import { count } from "../../support/terminal.ts";
import { digestOf } from "../../task/task.ts";
import { type Dispatch, runJob } from "../job.ts";
import { conditionsOf, type JobOptions } from "../plan.ts";
import { blankResult, type TrialResult, type TrialSpec } from "../trial.ts";
import { type JobServices, type JobSummary, noteTo } from "../work.ts";
import { briefly, type Connection, connect } from "./connection.ts";
import { type Delivery, differences, type Order, PREFIX, queueName, type Setup, setupOf } from "./protocol.ts";
import { liveWorkers } from "./roster.ts";

const DEFAULT_QUEUED = 1000;
const ROSTER_MS = 1000;
/** Redis trims old events, so each trial is also looked up this often. */
const LOOK_AGAIN_MS = 30_000;
/** For results that no coordinator came back for. */
const KEPT = { age: 14 * 24 * 3600 };

/** `runJob`, with every trial run by the workers of a Redis or Valkey server. Only this process writes the folder. */
export async function runJobOnQueue(url: string, options: JobOptions, services: JobServices): Promise<JobSummary> {
  const onNote = noteTo(services);
  const connection = await connect(url, onNote);
  const setup = setupOf(options.dataset, conditionsOf(options), services);
  const stop = new AbortController();
  const signal = anySignal(stop.signal, services.signal);
  const coordinator = new Coordinator(connection, setup);
  let isWatching = false;
  try {
    return await runJob(options, {
      ...services,
      signal,
      concurrency: services.concurrency ?? DEFAULT_QUEUED,
      dispatch: (spec, dispatch) => {
        // A job with nothing left to run needs no worker.
        if (!isWatching) watchWorkers(connection, setup, onNote, signal).catch((error: unknown) => stop.abort(error));
        isWatching = true;
        return coordinator.run(spec, dispatch);
      },
    });
  } finally {
    stop.abort();
    await coordinator.close();
  }
}

class Coordinator {
  readonly #redis: Redis;
  readonly #queue: Queue<Order, Delivery>;
  readonly #events: QueueEvents;
  readonly #wakers = new Map<string, () => void>();
  readonly #stages = new Map<string, Dispatch["onStage"]>();

  constructor({ bullmq, redis }: Connection, setup: Setup) {
    const options = { connection: redis, prefix: PREFIX };
    this.#redis = redis;
    // A lost connection is reported where it is made, and a failed command by its caller.
    this.#queue = new bullmq.Queue<Order, Delivery>(queueName(setup), options).on("error", () => {});
    // From the start of the stream, or a trial that ends while this connects would go unheard.
    this.#events = new bullmq.QueueEvents(queueName(setup), { ...options, lastEventId: "0" }).on("error", () => {});
    const wake = ({ jobId }: { jobId: string }): void => this.#wakers.get(jobId)?.();
    this.#events.on("completed", wake).on("failed", wake);
    this.#events.on("progress", ({ jobId, data }) => this.#stages.get(jobId)?.(data === "agent" ? data : "verifier"));
    // A server that restarted may have forgotten its trials.
    redis.on("ready", () => {
      for (const waker of this.#wakers.values()) waker();
    });
  }

  async run(spec: TrialSpec, { job, done, signal, onStage, onAttempt }: Dispatch): Promise<TrialResult> {
    const {
      task,
      attempt,
      budgets,
      rounds,
      earlier,
      access: { hidden },
    } = spec;
    const order: Order = {
      task: task.id,
      attempt,
      budgets,
      rounds,
      earlier,
      hidden,
      agentVersion: job.agentVersion,
      done,
    };
    // The same trial gets the same id after a restart, and so is found and not run again.
    const id = `trial-${digestOf([job.createdAt, order])}`;
    this.#stages.set(id, onStage);
    try {
      const delivery = await unlessAborted(this.#deliver(id, order, spec, signal), signal);
      for (const round of [delivery.attempt, delivery.second]) if (round) await onAttempt(round);
      await briefly(this.#queue.remove(id));
      if ("stop" in delivery) throw new UsageError(`${delivery.stop} (on worker ${delivery.worker})`);
      // These two name the folder that it is written to, so they are not taken from Redis.
      return { ...delivery.result, task: task.id, attempt };
    } catch (error) {
      // What has started is left to finish, for the next run to collect.
      if (signal.aborted) await briefly(this.#withdraw(id));
      throw error;
    } finally {
      this.#stages.delete(id);
      this.#wakers.delete(id);
    }
  }

  async close(): Promise<void> {
    await briefly(Promise.all([this.#events.close(), this.#queue.close()]));
    this.#redis.disconnect();
  }

  async #deliver(id: string, order: Order, spec: TrialSpec, signal: AbortSignal): Promise<Delivery> {
    for (let isFirstLook = true; ; isFirstLook = false) {
      signal.throwIfAborted();
      const woken = new Promise<void>((resolve) => {
        this.#wakers.set(id, resolve);
        setTimeout(resolve, LOOK_AGAIN_MS).unref();
      });
      const state = await this.#queue.getJobState(id);
      const isOver = state === "completed" || state === "failed";
      if (isOver) {
        const job = await this.#queue.getJob(id);
        const delivery = job?.returnvalue ?? abandoned(spec, job?.data ?? order);
        // What stopped an earlier run may have been mended since.
        if (!isFirstLook || "result" in delivery) return delivery;
        await this.#queue.remove(id);
      }
      signal.throwIfAborted();
      if (isOver || state === "unknown") {
        await this.#queue.add("trial", order, { jobId: id, removeOnComplete: KEPT, removeOnFail: KEPT });
      }
      await woken;
    }
  }

  async #withdraw(id: string): Promise<void> {
    if ((await this.#queue.getJobState(id)) !== "waiting") return;
    const { saved, savedSecond } = (await this.#queue.getJob(id))?.data ?? {};
    if (!saved && !savedSecond) await this.#queue.remove(id);
  }
}

/** For a trial that the queue gave up on. Whatever the agent had finished is kept. */
function abandoned(spec: TrialSpec, { saved, savedSecond, done }: Order): Delivery {
  const agent = (saved ?? done)?.report ?? null;
  const fault = { stage: agent ? "verifier" : "agent", message: "every worker that took it was lost" } as const;
  return { result: { ...blankResult(spec), agent, fault }, attempt: saved ?? null, second: savedSecond };
}

/** Says who takes the trials and who refuses them. It throws if only workers that refuse have ever been seen. */
async function watchWorkers(
  { redis, label }: Connection,
  setup: Setup,
  onNote: (message: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const told = new Set<string>();
  let [before, hasMatched] = [-1, false];
  for (;;) {
    const workers = await liveWorkers(redis);
    const refusals = workers
      .filter((worker) => queueName(worker.setup) !== queueName(setup))
      .map((worker) => `Worker ${worker.name} refuses this job (${differences(worker.setup, setup).join("; ")})`);
    const willing = workers.length - refusals.length;
    hasMatched ||= willing > 0;
    if (!hasMatched && refusals.length > 0) {
      throw new UsageError(
        `${refusals.join("\n")}\nStart workers with this veribench, and the same agent, dataset and grading flags`,
      );
    }
    for (const refusal of refusals.filter((text) => !told.has(text))) {
      told.add(refusal);
      onNote(refusal);
    }
    const waiting = `Waiting for a worker at ${label}: start one with \`veribench worker\` and this agent's flags`;
    if (willing !== before) onNote(willing > 0 ? `${count(willing, "worker")} at ${label}` : waiting);
    before = willing;
    await sleep(ROSTER_MS, undefined, { signal });
  }
}
