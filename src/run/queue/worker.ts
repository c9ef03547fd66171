import { setMaxListeners } from "node:events";
import { hostname } from "node:os";
import type { Job } from "bullmq";
import type { Attempt } from "../../agent/attempt.ts";
import { prepareAgent } from "../../agent/registry.ts";
import type { ReadyAgent } from "../../agent/types.ts";
import { messageOf, UsageError } from "../../errors.ts";
import { sweepTempFolders } from "../../support/temp.ts";
import { datasetInfo } from "../../task/dataset.ts";
import { taskOf } from "../../task/select.ts";
import { type AgentOptions, conditionsOf, type JobOptions } from "../plan.ts";
import type { SecondAttempt } from "../second-round.ts";
import { finishTrial, runTrial, type TrialOutput, type TrialSpec } from "../trial.ts";
import { type JobServices, noteTo } from "../work.ts";
import { briefly, connect } from "./connection.ts";
import { type Delivery, type Order, PREFIX, queueName, setupOf } from "./protocol.ts";
import { announce, withdraw } from "./roster.ts";

const DEFAULT_LEASE_SECONDS = 30;
/** A trial that outlives this many more workers may be what kills them. */
const MAX_TAKEOVERS = 3;

export interface WorkerOptions extends AgentOptions, Pick<JobOptions, "dataset" | "module"> {
  /** How long a worker may be silent before its trials go to another. */
  leaseSeconds?: number | undefined;
}

type WorkerServices = JobServices & { signal: AbortSignal };

/** Runs trials from a queue until the signal is aborted, and then hands back those that it holds. */
export async function runWorker(url: string, options: WorkerOptions, services: WorkerServices): Promise<void> {
  const { signal, grader, concurrency = grader.jobs } = services;
  if (!options.agent) throw new UsageError("A worker needs its own `agent`: it takes none from the queue");
  const conditions = conditionsOf({ ...options, tasks: [] });
  setMaxListeners(0, signal);
  await sweepTempFolders();
  const onNote = noteTo(services);
  const { bullmq, redis, label } = await connect(url, onNote);
  const name = `${hostname()}:${process.pid}`;
  const setup = setupOf(options.dataset, conditions, services);
  const leaseMs = Math.ceil((options.leaseSeconds ?? DEFAULT_LEASE_SECONDS) * 1000);
  const trials = new Trials(options, services);

  const take = async (job: Job<Order>, token?: string): Promise<Delivery> => {
    try {
      return await trials.run(job);
    } catch (error) {
      if (signal.aborted) {
        await briefly(job.moveToWait(token));
        throw new bullmq.WaitingError();
      }
      onNote(`${job.data.task}: ${messageOf(error)}`);
      return { stop: messageOf(error), worker: name, attempt: job.data.saved ?? null, second: job.data.savedSecond };
    }
  };
  const onError = (error: unknown): void => {
    if (redis.status === "ready" && !signal.aborted) onNote(`queue: ${messageOf(error)}`);
  };
  const worker = new bullmq.Worker<Order, Delivery>(queueName(setup), take, {
    connection: redis,
    prefix: PREFIX,
    concurrency,
    lockDuration: leaseMs,
    stalledInterval: Math.ceil(leaseMs / 2),
    maxStalledCount: MAX_TAKEOVERS,
  }).on("error", onError);
  const beat = async (): Promise<void> => {
    if (redis.status === "ready") await announce(redis, name, setup, leaseMs).catch(onError);
  };
  const heartbeat = setInterval(beat, leaseMs / 3);
  await beat();
  onNote(`Worker ${name} takes trials of ${options.dataset.name} from ${label}, ${concurrency} at a time`);

  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
  clearInterval(heartbeat);
  await briefly(Promise.all([worker.close(), withdraw(redis, name)]));
  await briefly(worker.disconnect());
  redis.disconnect();
}

/** Turns orders into trials on this machine. */
class Trials {
  readonly #options: WorkerOptions;
  readonly #services: WorkerServices;
  #agent: Promise<ReadyAgent> | undefined;

  constructor(options: WorkerOptions, services: WorkerServices) {
    this.#options = options;
    this.#services = services;
  }

  async run(job: Job<Order>): Promise<Delivery> {
    const { done, saved, savedSecond } = job.data;
    const { onEvent } = this.#services;
    const spec = this.#specOf(job.data);
    const enter = (stage: "agent" | "verifier"): Promise<void> => {
      onEvent?.({ type: "stage", id: { task: spec.task.id, attempt: spec.attempt }, stage });
      return briefly(job.updateProgress(stage));
    };
    const save =
      (key: "saved" | "savedSecond") =>
      async (attempt: Attempt | SecondAttempt): Promise<void> => {
        if (attempt.report.outcome !== "interrupted") await briefly(job.updateData({ ...job.data, [key]: attempt }));
        await enter("verifier");
      };
    const services = {
      ...this.#services,
      onAttempt: save("saved"),
      onSecondRound: (): void => void enter("agent"),
      onSecondAttempt: save("savedSecond"),
    };
    const work = saved ?? done;
    await enter(work ? "verifier" : "agent");
    let delivery: TrialOutput;
    if (work) {
      const agent = work.report.hasSecondRound && (await this.#agentFor(spec, job.data));
      const rounds = { ...work, second: savedSecond ?? done?.second };
      const { result, second = savedSecond } = await finishTrial(spec, rounds, { ...services, agent });
      delivery = { result, attempt: saved ?? null, second };
    } else {
      delivery = await runTrial(spec, { ...services, agent: await this.#agentFor(spec, job.data) });
    }
    onEvent?.({ type: "result", result: delivery.result });
    return delivery;
  }

  #specOf({ task, attempt, budgets, rounds, earlier, hidden }: Order): TrialSpec {
    const { dataset } = this.#options;
    const entry = dataset.entries.find(({ id }) => id === task);
    if (!entry) throw new UsageError(`The dataset ${dataset.name} has no task ${task}`);
    const own = conditionsOf({ ...this.#options, tasks: [], budgets });
    const access = { ...own.access, hidden: [...new Set([...own.access.hidden, ...hidden])] };
    return { ...own, access, rounds, earlier, attempt, task: taskOf(entry), dataset: datasetInfo(dataset) };
  }

  async #agentFor({ agent: settings, budgets }: TrialSpec, { agentVersion }: Order): Promise<ReadyAgent> {
    const setup = { onProgress: noteTo(this.#services), signal: this.#services.signal, seconds: budgets.setupSeconds };
    this.#agent ??= prepareAgent(settings, setup);
    try {
      const agent = await this.#agent;
      if (agent.version === agentVersion) return agent;
      const name = settings.command ?? settings.name;
      throw new UsageError(`The job needs version ${agentVersion} of ${name}, and the worker has ${agent.version}`);
    } catch (error) {
      // The agent may have been mended or replaced by the next trial.
      this.#agent = undefined;
      throw error;
    }
  }
}
